//! One of the engine's lines, stepped through on the board before it is kept or dropped.

use super::kibitzer::BestLine;
use crate::rules::{AnyHistory, AnyMove, AnyPosition};

pub struct Preview {
    /// Its place among the engine's lines, from 0.
    pub rank: usize,
    pub score: i32,
    /// From the position that is being analysed.
    pub history: AnyHistory,
    /// How many of its moves the board has made.
    pub plies: usize,
}

impl Preview {
    pub fn of(position: AnyPosition, rank: usize, line: &BestLine) -> Self {
        let mut history = AnyHistory::new(position);
        line.moves.iter().for_each(|&expected| history.play(expected));
        Preview { rank, score: line.score, history, plies: 0 }
    }

    pub fn step(&mut self, forwards: bool) {
        let plies = if forwards { self.plies + 1 } else { self.plies.saturating_sub(1) };
        self.plies = plies.min(self.history.plies());
    }

    /// The move that the board points out.
    pub fn next_move(&self) -> Option<AnyMove> {
        self.history.move_at(self.plies)
    }
}
