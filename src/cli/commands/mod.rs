//! The commands that need no screen.

use std::io::Write;

use super::failure::Done;
use super::options::StartOptions;
use crate::rules::{Game, with_game};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists the legal moves, one a line
    Moves(StartOptions),
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Done {
        match self {
            Command::Moves(options) => with_game!(options.kind(), G => {
                Ok(options.start::<G>()?.legal_moves().iter().try_for_each(|each| writeln!(out, "{each}"))?)
            }),
        }
    }
}
