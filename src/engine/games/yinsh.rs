//! What the modern engine knows of YINSH.

use super::Tactics;
use crate::rules::yinsh::{Move, Point};
use crate::rules::{MoveList, Yinsh};

impl Tactics for Yinsh {
    const REPEATS: bool = false;

    #[inline(always)]
    fn code(of: Move) -> u16 {
        let pair = |one: Point, other: Point| (one.index() << 7 | other.index()) as u16;
        match of {
            Move::Place(point) => pair(point, point),
            Move::Slide { from, to } => pair(from, to),
            Move::Remove { row, ring } => pair(row.first, ring),
            Move::Pass => 1,
        }
    }

    #[inline(always)]
    fn generate_scoring(&self, _moves: &mut MoveList<Move>) {}

    #[inline(always)]
    fn promise(&self, of: Move) -> i32 {
        let Move::Slide { from, to } = of else { return 0 };
        let flipped = |side: usize| (from.between(to) & self.markers[side]).count_ones() as i32;
        2_000 * (flipped(self.turn.other().index()) - flipped(self.turn.index()))
    }

    #[inline(always)]
    fn skipped(&self) -> Self {
        crate::rules::Game::after(self, Move::Pass)
    }
}
