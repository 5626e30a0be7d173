//! One of the engine's lines, stepped through on the board before it is kept or dropped.

use super::kibitzer::BestLine;
use crate::rules::{Game, History};

pub struct Preview<G: Game> {
    /// Its place among the engine's lines, from 0.
    pub rank: usize,
    pub score: i32,
    /// From the position that is being analysed.
    pub history: History<G>,
    /// How many of its moves the board has made.
    pub plies: usize,
}

impl<G: Game> Preview<G> {
    pub fn of(position: G, rank: usize, line: &BestLine<G>) -> Self {
        let mut history = History::new(position);
        line.moves.iter().for_each(|&expected| history.play(expected));
        Preview { rank, score: line.score, history, plies: 0 }
    }

    pub fn step(&mut self, forwards: bool) {
        let plies = if forwards { self.plies + 1 } else { self.plies.saturating_sub(1) };
        self.plies = plies.min(self.history.moves().len());
    }

    /// The move that the board points out.
    pub fn next_move(&self) -> Option<G::Move> {
        self.history.moves().get(self.plies).copied()
    }
}
