//! What the engine knows of YINSH.

mod features;
mod handcrafted;
mod ladder;
mod motifs;
mod proof;

use fastrand::Rng;

use super::Tactics;
use crate::engine::search::Tuning;
use crate::rules::yinsh::{Move, Point};
use crate::rules::{Game, MoveList, Yinsh};

impl Tactics for Yinsh {
    const REPEATS: bool = false;
    const TUNING: Tuning = Tuning {
        history_bonus: 580,
        promise_weight: 5_000,
        futility_margin: 28,
        moves_at_least: 7,
        moves_by_depth: 1,
        reduction_rate: 92,
    };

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
    fn scores(&self, of: Move) -> bool {
        self.makes_own_row(of)
    }

    #[inline(always)]
    fn generate_scoring(&self, moves: &mut MoveList<Move>) {
        let mut all = MoveList::new();
        self.generate(&mut all);
        for &each in &all {
            if self.makes_own_row(each) {
                moves.push(each);
            }
        }
    }

    #[inline(always)]
    fn promise(&self, of: Move) -> i32 {
        let Move::Slide { from, to } = of else { return 0 };
        let flipped = |side: usize| (from.between(to) & self.markers[side]).count() as i32;
        flipped(self.turn.other().index()) - flipped(self.turn.index())
    }

    fn training_start(random: &mut Rng) -> Self {
        let win = if random.u8(..6) == 0 { random.u8(1..=2) } else { 3 };
        Yinsh::parse(Yinsh::START, win).expect("the opening position is valid")
    }
}
