//! The player's progress in each game: results, the rating that follows from them, and solved puzzles.

mod file;
mod rating;

pub use file::ProfileError;

use crate::engine::Strength;
use crate::prelude::*;
use crate::rules::{GameKind, Outcome, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// In the order of `GameKind::ALL`.
    games: [Progress; GameKind::ALL.len()],
}

/// What the player has done in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Oldest first.
    pub results: Vec<GameResult>,
    /// Their positions in notation, which stay valid however the list of puzzles changes.
    solved: Vec<String>,
}

/// A finished game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Seconds since 1970, UTC.
    pub date: i64,
    /// The same for every save of one game.
    pub game_id: u64,
    /// The player's.
    pub side: Side,
    pub opponent: Strength,
    pub outcome: Outcome,
    /// The player's rating after it, if it counted.
    pub rating: Option<u16>,
}

impl Profile {
    pub fn of(&self, game: GameKind) -> &Progress {
        &self.games[game as usize]
    }

    pub fn of_mut(&mut self, game: GameKind) -> &mut Progress {
        &mut self.games[game as usize]
    }
}

impl Progress {
    pub fn has_solved(&self, position: &str) -> bool {
        self.solved.iter().any(|solved| solved == position)
    }

    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn add_solved(&mut self, position: &str) {
        if !self.has_solved(position) {
            self.solved.push(position.to_owned());
        }
    }
}

#[cfg(test)]
mod tests;
