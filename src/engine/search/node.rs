//! One position of the tree: what may settle it without a look at its moves.

use super::pruning::{razoring, reverse_futility, threat_extension};
use super::table::HashEntry;
use super::tuning::{CONTEMPT, PROBCUT_REDUCTION};
use super::{MAX_PLY, REPETITION_PLIES, Searcher};
use crate::engine::Playable;
use crate::engine::eval::{Estimate, Kernel};
use crate::engine::thought::{PROVED, final_score};
use crate::rules::MoveList;
use crate::rules::isa::compiled_for;

/// What is asked of a position. Only scores strictly between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub alpha: i32,
    pub beta: i32,
    /// The turns left to look at. It is 0 at the horizon, and less beyond.
    pub depth: i32,
    /// The plies from the root.
    pub ply: usize,
}

impl Query {
    /// Whether it asks only on which side of a bound the score lies.
    #[inline(always)]
    pub fn is_scout(self) -> bool {
        self.beta - self.alpha == 1
    }
}

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    /// The score of `next` for the mover of `position`, to whom `query` belongs.
    #[inline(always)]
    pub(super) fn descend(&mut self, position: &G, next: &G, query: Query) -> i32 {
        let ply = query.ply + 1;
        if next.mover() == position.mover() {
            self.visit(next, Query { ply, ..query })
        } else {
            -self.visit(next, Query { alpha: -query.beta, beta: -query.alpha, ply, ..query })
        }
    }

    /// The score of a position for its mover. Most positions get no further than their evaluation.
    fn visit(&mut self, position: &G, query: Query) -> i32 {
        compiled_for!(self.kernel, {
            self.lines[query.ply].clear();
            if !self.budget.pay() {
                return 0;
            }
            if let Some(score) = final_score(position, query.ply) {
                return score;
            }
            if position.owes_action() && query.ply < MAX_PLY {
                return self.search(position, query, None);
            }
            let estimate = self.evaluator.estimate(position, query.ply);
            if query.ply >= MAX_PLY || reverse_futility::<G>(estimate, query) {
                return estimate.score;
            }
            let is_extended = threat_extension::<G>(estimate, query);
            let query = Query { depth: query.depth - razoring::<G>(estimate, query), ..query };
            if query.depth > 0 || is_extended {
                self.search(position, query, Some(estimate))
            } else if estimate.may_score && estimate.score < query.beta {
                self.quiesce(position, query, estimate.score)
            } else {
                estimate.score
            }
        })
    }

    /// The mover either settles for `standing` or scores.
    fn quiesce(&mut self, position: &G, query: Query, standing: i32) -> i32 {
        compiled_for!(self.kernel, {
            let (mut moves, mut best) = (MoveList::new(), standing);
            position.generate_scoring(&mut moves);
            self.evaluator.prepare(position, query.ply + 1);
            for &each in &moves {
                let rest = Query { alpha: query.alpha.max(best), depth: -1, ..query };
                best = best.max(self.descend(position, &position.after(each), rest));
                if best >= query.beta {
                    break;
                }
                if best > rest.alpha {
                    self.extend_line(query.ply, each);
                }
            }
            best
        })
    }

    /// A position with depth left, or one that owes an action and so has no `estimate`.
    fn search(&mut self, position: &G, query: Query, estimate: Option<Estimate>) -> i32 {
        compiled_for!(self.kernel, {
            let key = position.key();
            if G::REPEATS && self.is_repetition(key) {
                return self.repetition_score(position, estimate.map_or(0, |estimate| estimate.score));
            }
            let entry = self.task.table.probe(key, query.ply);
            if let Some(entry) = entry
                && query.is_scout()
                && entry.depth >= query.depth
                && entry.settles(query.beta)
            {
                return entry.score;
            }
            self.evaluator.prepare(position, query.ply + 1);
            self.path.push(key);
            let hint = entry.map_or(0, |entry| entry.code);
            let found = match self.probcut(position, query, hint, estimate) {
                Some(found) => found,
                None => self.try_moves(position, query, hint, estimate),
            };
            self.path.pop();
            if !self.budget.is_spent() {
                self.task.table.store(key, query.ply, found);
            }
            found.score
        })
    }

    /// A promising position that clears beta by a margin in a shallow search is taken to clear it in a deep one.
    #[inline(always)]
    fn probcut(
        &mut self,
        position: &G,
        query: Query,
        hint: u16,
        estimate: Option<Estimate>,
    ) -> Option<HashEntry> {
        let (depth, beta) = (query.depth - PROBCUT_REDUCTION, query.beta + G::TUNING.probcut_margin);
        if depth < 1 || !query.is_scout() || beta.abs() > PROVED / 2 || estimate?.score < query.beta {
            return None;
        }
        let found = self.try_moves(position, Query { alpha: beta - 1, beta, depth, ..query }, hint, estimate);
        (found.score >= beta).then_some(HashEntry { score: query.beta, depth: query.depth, ..found })
    }

    /// It looks at all the keys rather than stop at a match, which lets it compare several at once.
    #[inline(always)]
    fn is_repetition(&self, key: u64) -> bool {
        let mut matches = 0_u64;
        for &earlier in &self.path[self.path.len().saturating_sub(REPETITION_PLIES)..] {
            matches += u64::from(earlier == key);
        }
        matches > 0
    }

    /// The rules know no draw, so going round in circles gains the engine nothing, even when it is behind.
    #[inline(always)]
    fn repetition_score(&self, position: &G, estimate: i32) -> i32 {
        let sign = if position.mover() == self.task.game.position().mover() { 1 } else { -1 };
        sign * ((sign * estimate).min(0) - CONTEMPT)
    }

    /// Makes `first`, and the best line after it, the best line from `ply`.
    pub(super) fn extend_line(&mut self, ply: usize, first: G::Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(first);
            line.extend(rest.iter().copied());
        }
    }
}
