//! An engine that the host runs for a seat, and that lasts from one move to the next.

use crate::prelude::*;
use crate::rules::AnyMove;
use crate::sheet::{Figures, Scoresheet};

/// Dropping it ends its search, and its program if it has one.
pub trait Guest {
    /// Asks for a move in a game that is not over.
    fn think(&mut self, sheet: &Scoresheet);

    fn poll(&mut self) -> Option<GuestAnswer>;
}

pub struct GuestAnswer {
    /// What records call it, if it has got far enough to say.
    pub name: Option<String>,
    pub choice: Choice,
}

/// What an engine has done with its turn.
pub enum Choice {
    Move(AnyMove, Figures),
    OutOfTime,
    /// The reason, and the end of its standard error.
    Forfeit(String, Vec<String>),
}
