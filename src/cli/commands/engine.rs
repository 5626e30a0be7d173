//! `abalone engine`: the modern engine over UGI.

use std::io::{self, Write};

use crate::arena::{limits, ugi};
use crate::cli::failure::Done;
use crate::cli::options::StartOptions;
use crate::rules::with_game;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  printf 'position startpos moves a1b2\\ngo nodes 5000\\n' | abalone engine
  abalone match --game yinsh --a 'time=10ms,ugi=abalone engine --game yinsh' --b level=easy --games 2"
)]
pub struct Engine {
    /// A game of this many plies is reported as over, and won on score
    #[arg(long, value_name = "N", default_value_t = limits::USUAL_MAX_PLIES, value_parser = limits::plies)]
    max_plies: usize,
    #[command(flatten)]
    start: StartOptions,
}

impl Engine {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.start.kind(), G => Ok(ugi::serve(self.start.start::<G>()?, self.max_plies, io::stdin(), out)?))
    }
}
