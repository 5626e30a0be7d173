//! What the solver may take for granted in Abalone.

use crate::engine::solver::Provable;
use crate::rules::Abalone;
use crate::rules::abalone::{CellSet, Direction};

/// A push takes one marble away from four free cells at most, and fills a fifth.
const MOST_LIBERTIES_TAKEN: u32 = 5;

impl Provable for Abalone {
    const PUZZLES: &'static str = include_str!("puzzles.tsv");

    /// The only other way to win is to leave the other side no move.
    #[inline(always)]
    fn wins_only_by_scoring(&self) -> bool {
        let beside = Direction::ALL.iter().fold(CellSet::EMPTY, |cells, way| cells | way.ahead(self.theirs));
        (beside & !(self.own | self.theirs)).count() > MOST_LIBERTIES_TAKEN
    }
}
