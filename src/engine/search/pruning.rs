//! The guesses that keep the tree narrow. A wrong one may delay a win, but never makes one up.

use super::node::Query;
use crate::engine::Playable;
use crate::engine::eval::Estimate;
use crate::engine::thought::PROVED;

/// How unlikely a quiet move is to be the best.
#[derive(Clone, Copy, Default)]
pub(super) struct Lateness {
    /// The number of moves that were tried before it.
    pub place: usize,
    /// How far it ranks below the first quiet move.
    pub rank: i32,
}

/// Whether `estimate` is so far above beta that the depth left is unlikely to bring it back.
#[inline(always)]
pub(super) fn reverse_futility<G: Playable>(estimate: Estimate, query: Query) -> bool {
    query.is_scout()
        && query.beta.abs() < PROVED
        && estimate.score - G::TUNING.futility_margin * query.depth.max(0) >= query.beta
}

/// The turns of depth that a position loses for being far below alpha, with nothing to score.
#[inline(always)]
pub(super) fn razoring<G: Playable>(estimate: Estimate, query: Query) -> i32 {
    if !query.is_scout() || query.alpha.abs() >= PROVED || estimate.may_score {
        return 0;
    }
    let shortfall = query.alpha - estimate.score;
    (shortfall / G::TUNING.razoring_step).min(query.depth).max(0)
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
