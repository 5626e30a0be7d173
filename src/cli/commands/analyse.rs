//! `abalone analyse`: what the engine makes of each move of a game.

use std::io::Write;

use serde_json::json;

use super::games::Source;
use super::score_text;
use super::terminal::{note, progress_bar, stopped_by_ctrl_c};
use crate::arena::limits;
use crate::cli::failure::Done;
use crate::engine::{Playable, Verdict, analyse_move};
use crate::rules::{History, with_game};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Scores are for the side that moves; 100 is about a marble, or a ring.

Examples:
  abalone analyse games.apgn --index 2
  echo 'a1b2 i5h5 b2c3' | abalone analyse - --nodes 100000 --json"
)]
pub struct Analyse {
    /// The positions to search for each move
    #[arg(long, value_name = "N", default_value_t = 50_000, value_parser = limits::nodes)]
    nodes: u64,
    /// Prints a list moves, each with move, side, score, best and loss
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl Analyse {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let games = self.source.open()?;
        let unchecked = games.get(self.source.index().unwrap_or(1))?;
        with_game!(unchecked.game(), G => {
            let sheet = games.check::<G>(&unchecked)?.sheet;
            if self.source.index().is_none() && games.count() > 1 {
                note(format!("analysing the first of {} games; --index picks another", games.count()));
            }
            self.analyse(sheet.history(), out)
        })
    }

    /// After Ctrl-C, the moves judged so far are printed.
    fn analyse<G: Playable>(&self, game: &History<G>, out: &mut dyn Write) -> Done {
        let (control, plies) = (stopped_by_ctrl_c(), game.moves().len());
        if !self.json {
            writeln!(
                out,
                "{:>5} {:<5} {:<12} {:>10}  {:<12} {:>4}",
                "ply", "side", "move", "score", "best", "loss"
            )?;
        }
        let bar = progress_bar(plies, "plies");
        let mut rows = Vec::new();
        for (ply, position) in game.positions().iter().enumerate() {
            let Some(Verdict { played, score, best, loss, .. }) =
                analyse_move(game, ply, self.nodes, &control)
            else {
                break;
            };
            let side = position.mover().to_string();
            if self.json {
                let (played, best) = (played.to_string(), best.to_string());
                rows.push(
                    json!({ "move": played, "side": side, "score": score, "best": best, "loss": loss }),
                );
            } else {
                let (number, score) = (ply + 1, score_text(score));
                bar.suspend(|| {
                    writeln!(out, "{number:>5} {side:<5} {played:<12} {score:>10}  {best:<12} {loss:>4}")
                })?;
            }
            bar.inc(1);
        }
        drop(bar);
        if self.json {
            writeln!(
                out,
                "{}",
                json!({ "game": G::KIND.name(), "interrupted": rows.len() < plies, "moves": rows })
            )?;
        }
        Ok(())
    }
}
