//! One position of the tree: what may settle it without a look at its moves.

use super::tuning::CONTEMPT;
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
    /// The turns left to look at.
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
            if query.ply >= MAX_PLY || self.reverse_futility(estimate.score, query) {
                estimate.score
            } else if query.depth > 0 {
                self.search(position, query, Some(estimate))
            } else if estimate.may_score && estimate.score < query.beta {
                self.quiesce(position, query, estimate.score)
            } else {
                estimate.score
            }
        })
    }

    /// Whether `estimate` is so far above beta that the depth left is unlikely to bring it back.
    #[inline(always)]
    fn reverse_futility(&self, estimate: i32, query: Query) -> bool {
        query.is_scout()
            && query.beta.abs() < PROVED
            && !self.must_answer(query.ply)
            && estimate - G::TUNING.futility_margin * query.depth.max(0) >= query.beta
    }

    /// One step from victory, every root move has its replies searched, so that no win in three is missed.
    #[inline(always)]
    pub(super) fn must_answer(&self, ply: usize) -> bool {
        let root = self.task.game.position();
        ply == 1 && root.to_go(root.mover()) == 0
    }

    /// The mover either settles for `standing` or scores.
    fn quiesce(&mut self, position: &G, query: Query, standing: i32) -> i32 {
        compiled_for!(self.kernel, {
            let (mut moves, mut best) = (MoveList::new(), standing);
            position.generate_scoring(&mut moves);
            self.evaluator.prepare(position, query.ply + 1);
            for &each in &moves {
                let rest = Query { alpha: query.alpha.max(best), depth: 0, ..query };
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
            if G::REPEATS && self.path.iter().rev().take(REPETITION_PLIES).any(|&earlier| earlier == key) {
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
            let found = self.try_moves(position, query, entry.map_or(0, |entry| entry.code), estimate);
            self.path.pop();
            if !self.budget.is_spent() {
                self.task.table.store(key, query.ply, found);
            }
            found.score
        })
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
