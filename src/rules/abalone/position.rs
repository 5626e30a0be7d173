//! An Abalone position, and what can be read from it.

use super::{Cell, CellSet, Move, movegen};
use crate::rules::{MoveList, Side};

/// A position of Abalone. See [`Game`](crate::rules::Game) for what it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abalone {
    /// The marbles of the side to move.
    pub(crate) own: CellSet,
    pub(crate) theirs: CellSet,
    pub(super) side: Side,
    /// The marbles that each side has pushed off.
    pub(super) scores: [u8; 2],
    pub(super) win: u8,
}

impl Abalone {
    /// Whose marble is on `cell`.
    pub fn marble(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.marbles(side).contains(cell))
    }

    #[inline(always)]
    pub(crate) fn marbles(&self, side: Side) -> CellSet {
        if side == self.side { self.own } else { self.theirs }
    }

    /// Appends the moves that eject a marble, in a game that is not over.
    #[inline(always)]
    pub(crate) fn generate_ejections(&self, moves: &mut MoveList<Move>) {
        movegen::generate_ejections(self.own, self.theirs, moves);
    }

    #[inline(always)]
    pub(super) fn is_won_on_score(&self) -> bool {
        self.scores[0].max(self.scores[1]) >= self.win
    }
}
