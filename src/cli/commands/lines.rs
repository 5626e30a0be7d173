//! `abalone moves` and `abalone perft`: what the rules allow.

use std::io::Write;

use crate::cli::failure::Done;
use crate::cli::options::StartOptions;
use crate::rules::{Game, perft, with_game};

/// Far beyond what any host can count, except near the end of a game.
const MAX_PERFT_DEPTH: i64 = 12;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  abalone moves --layout belgian-daisy\n  abalone moves --game yinsh")]
pub struct Moves {
    #[command(flatten)]
    start: StartOptions,
}

impl Moves {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.start.kind(), G => {
            Ok(self.start.start::<G>()?.legal_moves().iter().try_for_each(|each| writeln!(out, "{each}"))?)
        })
    }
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
