//! `abalone moves` and `abalone perft`: what the rules allow.

use std::io::Write;

use serde_json::{Value, json};

use super::after_moves;
use crate::cli::failure::Done;
use crate::cli::options::StartOptions;
use crate::rules::{AnyMove, AnyPosition, Game, Side, perft, with_game};

/// Far beyond what any host can count, except near the end of a game.
const MAX_PERFT_DEPTH: i64 = 12;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  abalone moves --layout belgian-daisy
  abalone moves --game yinsh --moves 'f6 e5' --json")]
pub struct Moves {
    /// Moves to play from the position first, such as "a1b2 i5h5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Prints position, side and moves, each with move and the position and scores that it leads to
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartOptions,
}

impl Moves {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let list = self.moves.as_deref().unwrap_or_default();
        let position =
            with_game!(self.start.kind(), G => after_moves(self.start.start::<G>()?, list)?).position();
        if self.json {
            return Ok(writeln!(out, "{}", moves_json(position))?);
        }
        for each in position.legal_moves() {
            writeln!(out, "{each}")?;
        }
        Ok(())
    }
}

fn moves_json(position: AnyPosition) -> Value {
    let one = |legal_move: AnyMove| {
        let after = position.after(legal_move);
        let scores = json!({ "black": after.score(Side::Black), "white": after.score(Side::White) });
        json!({ "move": legal_move.to_string(), "position": after.to_string(), "scores": scores })
    };
    let moves: Value = position.legal_moves().into_iter().map(one).collect();
    json!({ "position": position.to_string(), "side": position.mover().to_string(), "moves": moves })
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Examples:\n  abalone perft 4\n  abalone perft 2 --game yinsh --divide")]
pub struct Perft {
    /// The length of the lines in plies, 0 to 12
    #[arg(value_parser = clap::value_parser!(u32).range(0..=MAX_PERFT_DEPTH))]
    depth: u32,
    /// First gives the count after each move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    start: StartOptions,
}

impl Perft {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.start.kind(), G => self.count(&self.start.start::<G>()?, out))
    }

    fn count<G: Game>(&self, position: &G, out: &mut dyn Write) -> Done {
        let mut total = 0;
        if self.divide && self.depth > 0 {
            for each in position.legal_moves() {
                let lines = perft(&position.after(each), self.depth - 1);
                writeln!(out, "{each} {lines}")?;
                total += lines;
            }
        } else {
            total = perft(position, self.depth);
        }
        Ok(writeln!(out, "{total}")?)
    }
}
