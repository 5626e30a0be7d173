//! What the solver may take for granted in YINSH.

use crate::engine::solver::Provable;
use crate::rules::Yinsh;
use crate::rules::yinsh::{Direction, PointSet};

impl Provable for Yinsh {
    const PUZZLES: &'static str = include_str!("puzzles.tsv");

    /// A move that makes no row wins only if the game ends by itself, or if every reply makes the row.
    /// Neither happens while markers are left and an opposing ring has two free points in line before it: a
    /// step to the first flips nothing, and leaves it a move. One such way must outlast any landing.
    #[inline(always)]
    fn wins_only_by_scoring(&self) -> bool {
        let (rings, empty) = (self.rings[self.turn.other().index()], self.empty());
        let mut on_every_way = !PointSet::EMPTY;
        for way in Direction::ALL {
            for second in (way.shift(way.shift(rings, 1) & empty, 1) & empty).iter() {
                on_every_way &= second.bit() | way.opposite().shift(second.bit(), 1);
            }
        }
        on_every_way.is_empty() && self.markers_left() > 2
    }
}
