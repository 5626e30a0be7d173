//! What the engine knows of Abalone.

mod features;
mod handcrafted;
mod ladder;
mod motifs;
mod proof;

use fastrand::Rng;

use super::Tactics;
use crate::engine::search::Tuning;
use crate::prelude::*;
use crate::rules::abalone::{CellSet, Layout, Move, RINGS};
use crate::rules::{Abalone, Game, MoveList};

/// A push looks as good as this many steps towards the centre.
const PUSH_PROMISE: i32 = 4;

impl Tactics for Abalone {
    const REPEATS: bool = true;
    const TUNING: Tuning = Tuning {
        history_bonus: 470,
        promise_weight: 1_600,
        futility_margin: 16,
        moves_at_least: 8,
        moves_by_depth: 2,
        reduction_rate: 96,
    };

    #[inline(always)]
    fn code(of: Move) -> u16 {
        (of.first.index() as u16) << 8
            | (of.direction as u16) << 5
            | (of.along as u16) << 2
            | u16::from(of.length)
    }

    #[inline(always)]
    fn scores(&self, of: Move) -> bool {
        self.after(of).score(self.mover()) != self.score(self.mover())
    }

    #[inline(always)]
    fn generate_scoring(&self, moves: &mut MoveList<Move>) {
        self.generate_ejections(moves);
    }

    #[inline(always)]
    fn promise(&self, of: Move) -> i32 {
        let (group, arrived) = (of.group(), of.direction.ahead(of.group()));
        inwardness(arrived) - inwardness(group) + PUSH_PROMISE * i32::from(arrived.meets(self.theirs))
    }

    fn training_start(random: &mut Rng) -> Self {
        let layouts: Vec<Layout> = Layout::all().collect();
        let among = if random.u8(..3) == 0 { 2 } else { layouts.len() };
        let win = if random.u8(..4) == 0 { random.u8(1..=4) } else { random.u8(5..=6) };
        layouts[random.usize(..among)].position(win).expect("the layouts are valid")
    }
}

/// The sum of the marbles' distances from the edge, taking the centre as one of its neighbours.
#[inline(always)]
fn inwardness(marbles: CellSet) -> i32 {
    let (odd, two_or_more) = (RINGS[3] | RINGS[1] | RINGS[0], RINGS[2] | RINGS[1] | RINGS[0]);
    ((marbles & odd).count() + 2 * (marbles & two_or_more).count()) as i32
}
