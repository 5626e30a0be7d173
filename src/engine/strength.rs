//! How well the computer plays in a seat.

use core::fmt;

use super::Level;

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
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Level(level) => f.pad(level.name()),
        }
    }
}
