//! The loop over a position's moves: their order, and how much of a look each one gets.

use arrayvec::ArrayVec;

use super::Searcher;
use super::node::Query;
use super::order::Queue;
use super::table::{Bound, HashEntry};
use crate::engine::Playable;
use crate::engine::eval::{Estimate, Kernel};
use crate::engine::thought::{PROVED, WON};
use crate::rules::MoveList;

/// Ranks above all that history and promise can give.
const HINTED: i32 = 1 << 21;
const SCORING: i32 = 1 << 20;

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    /// Searches the moves, first the one whose code is `hint`.
    #[inline(always)]
    pub(super) fn try_moves(
        &mut self,
        position: &G,
        mut query: Query,
        hint: u16,
        estimate: Option<Estimate>,
    ) -> HashEntry {
        let (mut moves, mut queue) = (MoveList::new(), Queue::new());
        position.generate(&mut moves);
        let may_score = estimate.is_some_and(|estimate| estimate.may_score);
        for &each in &moves {
            queue.push(self.rank(position, each, hint, may_score));
        }
        let is_turn = estimate.is_some();
        let mut found = HashEntry { code: hint, score: -WON, depth: query.depth, bound: Bound::Upper };
        let mut failures = ArrayVec::<u16, 512>::new();
        while let Some((place, rank)) = queue.pop() {
            let lateness = if is_turn && rank < SCORING { failures.len() } else { 0 };
            if found.score > -PROVED && late_move_pruning::<G>(query, lateness) {
                break;
            }
            let (each, deeper) = (moves[place], Query { depth: query.depth - i32::from(is_turn), ..query });
            let score = if failures.is_empty() {
                self.descend(position, &position.after(each), deeper)
            } else {
                self.search_late_move(position, &position.after(each), deeper, lateness)
            };
            found.score = found.score.max(score);
            if self.budget.is_spent() {
                break;
            }
            if score >= query.beta {
                let bonus = G::TUNING.history_bonus * query.depth.max(0);
                self.history.learn(position.mover(), bonus, G::code(each), &failures);
                return HashEntry { code: G::code(each), bound: Bound::Lower, ..found };
            }
            if score > query.alpha {
                (query.alpha, found.code, found.bound) = (score, G::code(each), Bound::Exact);
                self.extend_line(query.ply, each);
            }
            failures.push(G::code(each));
        }
        found
    }

    /// Searches a move that is expected to fail: less deep the later it comes, and in full only if it does not.
    #[inline(always)]
    pub(super) fn search_late_move(&mut self, position: &G, next: &G, query: Query, lateness: usize) -> i32 {
        let scout = Query { beta: query.alpha + 1, ..query };
        let reduction = reduction::<G>(query, lateness)
            .min(query.depth - i32::from(self.must_answer(query.ply + 1)))
            .max(0);
        let mut score = self.descend(position, next, Query { depth: query.depth - reduction, ..scout });
        if score > query.alpha && reduction > 0 {
            score = self.descend(position, next, scout);
        }
        if score > query.alpha && score < query.beta {
            score = self.descend(position, next, query);
        }
        score
    }

    #[inline(always)]
    fn rank(&self, position: &G, of: G::Move, hint: u16, may_score: bool) -> i32 {
        let code = G::code(of);
        if code == hint {
            HINTED
        } else if may_score && position.scores(of) {
            SCORING
        } else {
            self.history.merit(position.mover(), code) + G::TUNING.promise_weight * position.promise(of)
        }
    }
}

/// Whether so many moves have failed that the rest are not tried.
#[inline(always)]
fn late_move_pruning<G: Playable>(query: Query, lateness: usize) -> bool {
    query.is_scout()
        && lateness as i32 >= G::TUNING.moves_at_least + G::TUNING.moves_by_depth * query.depth * query.depth
}

/// The turns of depth that a move loses for coming after `lateness` others.
#[inline(always)]
fn reduction<G: Playable>(query: Query, lateness: usize) -> i32 {
    /// 16 times the binary logarithm of `number + 1`, straight between powers of two.
    #[inline(always)]
    fn log(number: u32) -> i32 {
        let whole = (number + 1).ilog2();
        (16 * whole + (((number + 1) << 4) >> whole) - 16) as i32
    }
    let depth = query.depth.max(0);
    let turns = (log(depth as u32) * log(lateness as u32) * G::TUNING.reduction_rate) >> 16;
    turns - i32::from(!query.is_scout())
}
