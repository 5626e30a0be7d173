//! `abalone selfplay`: training data for the evaluation.

use std::io::Write;

use super::failure::{Done, Failure};

#[derive(clap::Args)]
pub struct Selfplay {}

impl Selfplay {
    pub fn run(self, _out: &mut dyn Write) -> Done {
        Err(Failure::input("self-play is not built yet"))
    }
}
