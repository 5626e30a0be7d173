//! The commands that need no screen.

mod analyse;
mod bench;
mod contest;
mod database;
mod engine;
mod games;
mod gif;
mod lines;
mod puzzles;
mod replay;
mod terminal;
mod think;

use std::io::Write;

use super::failure::{Done, Failure};
use crate::arena::move_list;
use crate::rules::{AnyPosition, Game, Outcome};
use crate::sheet::Scoresheet;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists the legal moves, one a line
    Moves(lines::Moves),
    /// Counts the lines of play of a given length
    Perft(lines::Perft),
    /// Chooses a move, at a level or within a limit on any processor
    Think(think::Think),
    /// Plays two engines against each other and tells their difference in Elo
    Match(Box<contest::Match>),
    /// Plays several engines against each other and rates them together
    Tournament(Box<contest::Tournament>),
    /// Runs the modern engine over UGI, for tournament runners
    Engine(engine::UgiEngine),
    /// Checks a save or a text record, and shows it or writes it as a GIF
    Replay(replay::Replay),
    /// Scores each move of a save or a text record
    Analyse(analyse::Analyse),
    /// Lists the games of the library or of files, by player, result, layout or position
    Games(Box<database::ListGames>),
    /// Shows the moves that those games have played in a position, and how they scored
    Explore(Box<database::Explore>),
    /// Copies games from files, folders and zips into a collection of the library
    Import(database::ImportGames),
    /// Writes the games, collections, settings and progress to one zip
    Backup(database::BackUp),
    /// Adds what a backup holds to the data folder
    Restore(database::Restore),
    /// Runs a fixed suite: the search's signature and this host's speed
    Bench(bench::Bench),
    /// Mines the engine's games against itself for puzzles, and proves them
    #[command(hide = true)]
    Puzzles(puzzles::Puzzles),
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Done {
        match self {
            Command::Moves(command) => command.run(out),
            Command::Perft(command) => command.run(out),
            Command::Think(command) => command.run(out),
            Command::Match(command) => command.run(out),
            Command::Tournament(command) => command.run(out),
            Command::Engine(command) => command.run(out),
            Command::Replay(command) => command.run(out),
            Command::Analyse(command) => command.run(out),
            Command::Games(command) => command.run(out),
            Command::Explore(command) => command.run(out),
            Command::Import(command) => command.run(out),
            Command::Backup(command) => command.run(out),
            Command::Restore(command) => command.run(out),
            Command::Bench(command) => command.run(out),
            Command::Puzzles(command) => command.run(out),
        }
    }
}

/// The game that `--moves` gives.
fn after_moves<G: Game>(start: G, list: &str) -> Result<Scoresheet, Failure> {
    let history = move_list::read(AnyPosition::of(start), list);
    Ok(Scoresheet::of_history(&history.map_err(|error| Failure::input(format!("--moves: {error}")))?))
}

/// `position`, unless no move is left to play in it.
fn unfinished<G: Game>(position: G) -> Result<G, Failure> {
    match position.outcome() {
        Some(outcome) => {
            Err(Failure::input(format!("the game is over in this position: {}", verdict(outcome))))
        }
        None => Ok(position),
    }
}

fn verdict(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("{side} wins"),
        Outcome::Draw => "a draw".to_owned(),
    }
}

/// A score as people read it: `+35`, or `win in 3` plies.
fn score_text(score: i32) -> String {
    match crate::engine::plies_to_win(score) {
        Some(plies) if score > 0 => format!("win in {plies}"),
        Some(plies) => format!("loss in {}", -plies),
        None => format!("{score:+}"),
    }
}
