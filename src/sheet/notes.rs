//! What is written beside a move.

use core::time::Duration;

use crate::prelude::*;
use crate::rules::Outcome;

/// An annotator's opinion of a move, in the order of PGN's glyphs `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    pub const ALL: [Mark; 6] =
        [Mark::Good, Mark::Mistake, Mark::Brilliant, Mark::Blunder, Mark::Interesting, Mark::Dubious];

    pub const fn symbol(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    pub fn of_symbol(symbol: &str) -> Option<Mark> {
        Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Plain text, with nothing that [steers](super::steers) a terminal.
    pub comment: String,
    pub mark: Option<Mark>,
    /// How long the move took.
    pub spent: Option<Duration>,
    /// What the mover's clock showed after it.
    pub clock: Option<Duration>,
    /// The result that a record gives for a game that stops here.
    pub declared: Option<Outcome>,
}

impl Notes {
    pub const NONE: &Notes =
        &Notes { comment: String::new(), mark: None, spent: None, clock: None, declared: None };
}
