//! What the engine knows of Abalone.

mod features;
mod handcrafted;
mod ladder;
mod middles;
mod motifs;
mod policy;
mod proof;
mod sight;

use fastrand::Rng;

use super::Tactics;
use crate::engine::search::Tuning;
use crate::prelude::*;
use crate::rules::abalone::{CellSet, Direction, Layout, Move};
use crate::rules::{Abalone, Game, MoveList, Side, each_direction};

/// Marbles with no more empty neighbours than this are nearly walled in.
const FEW_FREE_CELLS: u32 = 6;
/// Training starts from the best-known layouts, which head the table. Another number would change what each
/// seed gives.
const TRAINING_LAYOUTS: usize = 12;

impl Tactics for Abalone {
    const REPEATS: bool = true;
    const TUNING: Tuning = Tuning {
        history_bonus: 650,
        history_weight: 15,
        aspiration: 6,
        futility_margin: 8,
        razoring_step: 50,
        probcut_margin: 12,
        threat_margin: None,
        moves_at_least: 3,
        moves_by_depth: 20,
        moves_on_the_pv: 2,
        reduction_by_place: 115,
        reduction_by_rank: 6,
        margin_share: 160,
        margin_share_by_spread: 6,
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
    fn could_score_enough(&self, side: Side, turns: u32) -> bool {
        let own_turns = (turns + u32::from(side == self.mover())) / 2;
        u32::from(self.win() - self.score(side)) <= own_turns
    }

    /// A side with no move loses, which can happen soon only to one that is nearly walled in.
    #[inline(always)]
    fn could_end_quietly(&self, side: Side, _turns: u32) -> bool {
        let (marbles, mut room) = (self.marbles(side.other()), CellSet::EMPTY);
        each_direction!(direction => room |= direction.ahead(marbles));
        (room & !(self.own | self.theirs)).count() <= FEW_FREE_CELLS
    }

    fn training_start(random: &mut Rng) -> Self {
        let layouts: Vec<Layout> = Layout::all().take(TRAINING_LAYOUTS).collect();
        let among = if random.u8(..3) == 0 { layouts.len() } else { 3 };
        let win = if random.u8(..6) == 0 { random.u8(1..=4) } else { random.u8(5..=6) };
        layouts[random.usize(..among)].position(win).expect("the layouts are valid")
    }
}
