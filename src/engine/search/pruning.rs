//! The guesses that keep the tree narrow. A wrong one may delay a win, but never makes one up.

use super::query::Query;
use super::tuning::PROBCUT_REDUCTION;
use crate::engine::Playable;
use crate::engine::eval::Estimate;
use crate::engine::thought::{PROVED, WON};

/// How unlikely a quiet move is to be the best.
#[derive(Clone, Copy)]
pub(super) struct Lateness {
    /// The number of moves that were tried before it.
    pub place: usize,
    /// How far it ranks below the first quiet move.
    pub rank: i32,
}

impl Lateness {
    /// That of a move that must be searched in full.
    pub const NONE: Lateness = Lateness { place: 0, rank: 0 };
}

/// A margin, made wider the less the evaluation of a position is to be trusted.
#[inline(always)]
fn widened<G: Playable>(margin: i32, estimate: Estimate) -> i32 {
    let share = G::TUNING.margin_share + G::TUNING.margin_share_by_spread * i32::from(estimate.spread);
    margin * share / 256
}

/// The bound that settles `query`, if no end of the game from here on could come soon enough to matter.
/// This one is no guess.
#[inline(always)]
pub(super) fn mate_distance(query: Query) -> Option<i32> {
    let soonest_win = WON - query.ply as i32 - 1;
    if query.alpha >= soonest_win {
        Some(soonest_win)
    } else {
        (query.beta <= -soonest_win).then_some(-soonest_win)
    }
}

/// Whether `estimate` is so far above beta that the depth left is unlikely to bring it back.
#[inline(always)]
pub(super) fn reverse_futility<G: Playable>(estimate: Estimate, query: Query) -> bool {
    let margin = widened::<G>(G::TUNING.futility_margin * query.depth.max(0), estimate);
    query.is_scout() && query.beta.abs() < PROVED && estimate.score - margin >= query.beta
}

/// The shallow search that may stand for `query`, if it clears a higher beta.
#[inline(always)]
pub(super) fn probcut_trial<G: Playable>(estimate: Estimate, query: Query) -> Option<Query> {
    let depth = query.depth - PROBCUT_REDUCTION;
    let beta = query.beta + widened::<G>(G::TUNING.probcut_margin, estimate);
    let is_promising = query.is_scout() && estimate.score >= query.beta && beta.abs() < PROVED / 2;
    (depth > 0 && is_promising).then_some(Query { alpha: beta - 1, beta, depth, ..query })
}

/// The turns of depth that a position loses for being far below alpha, with nothing to score.
#[inline(always)]
pub(super) fn razoring<G: Playable>(estimate: Estimate, query: Query) -> i32 {
    if !query.is_scout() || query.alpha.abs() >= PROVED || estimate.may_score {
        return 0;
    }
    let shortfall = query.alpha - estimate.score;
    (shortfall / widened::<G>(G::TUNING.razoring_step, estimate)).min(query.depth).max(0)
}

/// Whether a position at the horizon gets one more turn, to answer a threat.
#[inline(always)]
pub(super) fn threat_extension<G: Playable>(estimate: Estimate, query: Query) -> bool {
    let is_near = |margin: i32| estimate.score + margin > query.alpha;
    query.depth == 0 && estimate.is_threatened && G::TUNING.threat_margin.is_some_and(is_near)
}

/// Whether so many moves have failed that the rest are not tried.
#[inline(always)]
pub(super) fn late_move_pruning<G: Playable>(query: Query, lateness: Lateness) -> bool {
    let by_depth = G::TUNING.moves_by_depth * query.depth * query.depth / 16;
    let on_the_pv = if query.is_scout() { 0 } else { G::TUNING.moves_on_the_pv };
    lateness.place as i32 >= G::TUNING.moves_at_least + by_depth + on_the_pv
}

/// The turns of depth that a move loses for coming late.
#[inline(always)]
pub(super) fn reduction<G: Playable>(query: Query, lateness: Lateness) -> i32 {
    let depth = query.depth.max(0);
    let by_place = log(lateness.place as u32) * G::TUNING.reduction_by_place;
    let by_rank = lateness.rank * G::TUNING.reduction_by_rank / 4;
    let turns = (log(depth as u32) * (by_place + by_rank)) >> 16;
    (turns - i32::from(!query.is_scout())).clamp(0, depth)
}

/// 16 times the binary logarithm of `number + 1`, straight between powers of two.
#[inline(always)]
fn log(number: u32) -> i32 {
    let whole = (number + 1).ilog2();
    let fraction = (((number + 1) << 4) >> whole) - 16;
    (16 * whole + fraction) as i32
}
