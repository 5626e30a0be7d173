//! How well the computer plays in a seat.

use core::fmt;

use super::{Control, Level, Limits, Playable, Thought};
use crate::rules::History;

/// It is written as saves and settings keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Level(Level),
}

impl Default for Strength {
    fn default() -> Self {
        Strength::Level(Level::default())
    }
}

impl Strength {
    pub fn named(name: &str) -> Option<Strength> {
        Level::named(name).map(Strength::Level)
    }

    /// Chooses a move, and keeps within `limits` if it can. A limit of nodes makes `max` repeatable.
    pub fn think<G: Playable>(
        self,
        game: &History<G>,
        seed: u64,
        limits: Limits,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        match (self, limits.nodes) {
            (Strength::Level(Level::Max), Some(nodes)) => Level::think_as_max(game, seed, nodes, control),
            (Strength::Level(level), _) => level.think_within(game, seed, limits, control),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Level(level) => f.pad(level.name()),
        }
    }
}
