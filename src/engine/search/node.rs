//! One position of the tree: what may settle it without a look at its moves.

use super::pruning::{mate_distance, probcut_trial, razoring, reverse_futility, threat_extension};
use super::query::Query;
use super::table::HashEntry;
use super::{MAX_PLY, Searcher};
use crate::engine::Playable;
use crate::engine::eval::{Estimate, Kernel};
use crate::engine::thought::final_score;
use crate::rules::MoveList;
use crate::rules::isa::compiled_for;

/// A position whose moves are to be searched.
pub(super) struct Node<'a, G> {
    pub position: &'a G,
    key: u64,
    /// The code of the move that the hash table holds best, or 0.
    pub hint: u16,
    /// One that owes an action has none.
    pub estimate: Option<Estimate>,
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
            if let Some(score) = final_score(position, query.ply).or_else(|| mate_distance(query)) {
                return score;
            }
            let (key, owes_action) = (position.key(), position.owes_action());
            if let Some(score) = self.repetition_score(position, key, query) {
                return score;
            }
            let entry =
                if query.depth > 0 || owes_action { self.task.table.probe(key, query.ply) } else { None };
            if let Some(entry) = entry
                && query.is_scout()
                && entry.depth >= query.depth
                && entry.settles(query.beta)
            {
                return entry.score;
            }
            let node = Node { position, key, hint: entry.map_or(0, |entry| entry.code), estimate: None };
            if owes_action && query.ply < MAX_PLY {
                return self.search(&node, query);
            }
            let estimate = self.estimate(position, key);
            if let Some(reply) = self.drawing_reply(position, query) {
                let node = Node { hint: G::code(reply), estimate: Some(estimate), ..node };
                return self.search(&node, Query { depth: query.depth.max(1), ..query });
            }
            if query.ply >= MAX_PLY || reverse_futility::<G>(estimate, query) {
                return estimate.score;
            }
            let is_extended = threat_extension::<G>(estimate, query);
            let query = Query { depth: query.depth - razoring::<G>(estimate, query), ..query };
            if query.depth > 0 || is_extended {
                self.search(&Node { estimate: Some(estimate), ..node }, query)
            } else if estimate.may_score && estimate.score < query.beta {
                self.quiesce(position, query, estimate.score)
            } else {
                estimate.score
            }
        })
    }

    /// The evaluation, with what the engine's style adds to it.
    #[inline(always)]
    pub(super) fn estimate(&self, position: &G, key: u64) -> Estimate {
        let cache = &self.task.table.estimates;
        let mut estimate = cache.get(key).unwrap_or_else(|| {
            let fresh = Estimate::of(self.kernel, self.task.weights, position);
            cache.set(key, fresh);
            fresh
        });
        estimate.score += self.pressure[position.mover().index()] * i32::from(estimate.tension) / 16;
        estimate
    }

    /// The mover either settles for `standing` or scores.
    fn quiesce(&mut self, position: &G, query: Query, standing: i32) -> i32 {
        compiled_for!(self.kernel, {
            let (mut moves, mut best) = (MoveList::new(), standing);
            position.generate_scoring(&mut moves);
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

    /// A position with depth left, or one that owes an action.
    #[inline(always)]
    fn search(&mut self, node: &Node<G>, query: Query) -> i32 {
        self.path.push(node.key);
        let found = match self.probcut(node, query) {
            Some(found) => found,
            None => self.try_moves(node, query),
        };
        self.path.pop();
        if !self.budget.is_spent() {
            self.task.table.store(node.key, query.ply, found);
        }
        found.score
    }

    /// A promising position that clears beta by a margin in a shallow search is taken to clear it in a deep one.
    #[inline(always)]
    fn probcut(&mut self, node: &Node<G>, query: Query) -> Option<HashEntry> {
        let trial = probcut_trial::<G>(node.estimate?, query)?;
        let found = self.try_moves(node, trial);
        (found.score >= trial.beta).then_some(HashEntry { score: query.beta, depth: query.depth, ..found })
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
