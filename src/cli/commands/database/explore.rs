//! `abalone explore`: the moves that were played in a position, and how they scored.

use std::io::Write;

use serde_json::{Value, json};

use super::filters::Filters;
use super::paths::{Paths, Refusals};
use crate::cli::commands::after_moves;
use crate::cli::failure::Done;
use crate::cli::options::StartOptions;
use crate::database::{Exploration, Tally};
use crate::rules::{Game, Side, with_game};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  abalone explore --layout belgian-daisy
  abalone explore club.apgn --layout belgian-daisy --moves 'a1b2 i5h5' --json
  abalone explore --game yinsh --player ann --side white")]
pub struct Explore {
    #[command(flatten)]
    paths: Paths,
    /// Prints games and moves, each with move, games, black, white and draws
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "The position")]
    start: StartOptions,
    /// Moves to play first, such as "a1b2 i5h5"
    #[arg(long, value_name = "LIST", default_value = "", hide_default_value = true)]
    moves: String,
    #[command(flatten)]
    filters: Filters,
}

impl Explore {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let position = with_game!(self.start.kind(), G => {
            // Games to any score count, so the moves may go as far as any of them can.
            after_moves(self.start.start_with_win_or::<G>(G::MAX_WIN)?, &self.moves)?.position()
        });
        let mut refusals = Refusals::default();
        let database = self.paths.read(&mut refusals)?;
        let found = database.explore(position, &self.filters.of(&database)?);
        if self.json {
            let mut report = as_json(found.total);
            let with_move = |(played, tally): (_, Tally)| {
                let mut entry = as_json(tally);
                entry["move"] = format!("{played}").into();
                entry
            };
            report["position"] = position.to_string().into();
            report["moves"] = found.moves.into_iter().map(with_move).collect();
            writeln!(out, "{report}")?;
        } else {
            print(&found, position.mover(), out)?;
        }
        refusals.finish()
    }
}

fn as_json(Tally { games, results: [black, white, draws] }: Tally) -> Value {
    json!({ "games": games, "black": black, "white": white, "draws": draws })
}

fn print(found: &Exploration, mover: Side, out: &mut dyn Write) -> Done {
    if found.total.games == 0 {
        return Ok(writeln!(out, "No game reaches this position.")?);
    }
    writeln!(
        out,
        "{:<12} {:>7} {:>7} {:>7} {:>7}  {mover}'s score",
        "move", "games", "black", "white", "draws"
    )?;
    let moves = found.moves.iter().map(|(played, tally)| (played.to_string(), tally));
    for (name, tally) in moves.chain([("all".to_owned(), &found.total)]) {
        let Tally { games, results: [black, white, draws] } = tally;
        let score = tally.score(mover).map_or("-".to_owned(), |score| format!("{score}%"));
        writeln!(out, "{name:<12} {games:>7} {black:>7} {white:>7} {draws:>7}  {score:>4}")?;
    }
    Ok(())
}
