//! What the engine knows of YINSH.

mod features;
mod handcrafted;
mod ladder;
mod motifs;
mod places;
mod policy;
mod proof;
mod prospects;
mod sight;

use fastrand::Rng;

use super::Tactics;
use crate::engine::search::Tuning;
use crate::rules::yinsh::{Move, Point};
use crate::rules::{Game, MoveList, Side, Yinsh};

impl Tactics for Yinsh {
    const REPEATS: bool = false;
    const TUNING: Tuning = Tuning {
        history_bonus: 580,
        history_weight: 17,
        aspiration: 8,
        futility_margin: 15,
        razoring_step: 75,
        probcut_margin: 34,
        threat_margin: Some(60),
        moves_at_least: 4,
        moves_by_depth: 20,
        moves_on_the_pv: 3,
        reduction_by_place: 110,
        reduction_by_rank: 5,
        margin_share: 64,
        margin_share_by_spread: 4,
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
    fn could_score_enough(&self, side: Side, turns: u32) -> bool {
        // A turn adds one marker, and a row takes five.
        self.all_markers().count() + turns >= 5 * u32::from(self.win() - self.score(side))
    }

    /// The game also ends when the markers run out.
    #[inline(always)]
    fn could_end_quietly(&self, _side: Side, turns: u32) -> bool {
        u32::from(self.markers_left()) <= turns
    }

    fn training_start(random: &mut Rng) -> Self {
        let win = if random.u8(..6) == 0 { random.u8(1..=2) } else { 3 };
        Yinsh::parse(Yinsh::START, win).expect("the opening position is valid")
    }
}
