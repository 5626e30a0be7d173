//! The loop over a position's moves: their order, and how much of a look each one gets.

use arrayvec::ArrayVec;

use super::Searcher;
use super::node::Node;
use super::order::{Picker, Queue, URGENT};
use super::pruning::{Lateness, late_move_pruning, reduction};
use super::query::Query;
use super::table::{Bound, HashEntry};
use crate::engine::Playable;
use crate::engine::eval::{Kernel, Priors};
use crate::engine::thought::{PROVED, WON};
use crate::rules::isa::compiled_for;

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    /// Searches the moves, the likeliest first, until one refutes the line or the rest are pruned.
    pub(super) fn try_moves(&mut self, node: &Node<G>, mut query: Query) -> HashEntry {
        compiled_for!(self.kernel, {
            let (position, is_turn) = (node.position, node.estimate.is_some());
            let mut picker = Picker::new(is_turn);
            picker.list(position, node.hint);
            let mut found =
                HashEntry { code: node.hint, score: -WON, depth: query.depth, bound: Bound::Upper };
            let mut failures = ArrayVec::<u16, 512>::new();
            while let Some((each, lateness)) = picker.next(|moves, queue| self.rank(node, moves, queue)) {
                // A loss is proved only if every move has been tried.
                if found.score > -PROVED && late_move_pruning::<G>(query, lateness) {
                    break;
                }
                let next = position.after(each);
                let deeper = Query { depth: query.depth - i32::from(is_turn), ..query };
                let score = if failures.is_empty() {
                    self.descend(position, &next, deeper)
                } else {
                    self.search_late_move(position, &next, deeper, lateness)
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
        })
    }

    /// Searches a move that is expected to fail: less deep the later it comes, and in full only if it does not.
    #[inline(always)]
    pub(super) fn search_late_move(
        &mut self,
        position: &G,
        next: &G,
        query: Query,
        lateness: Lateness,
    ) -> i32 {
        let scout = Query { beta: query.alpha + 1, ..query };
        let reduction = reduction::<G>(query, lateness);
        let mut score = self.descend(position, next, Query { depth: query.depth - reduction, ..scout });
        if score > query.alpha && reduction > 0 {
            score = self.descend(position, next, scout);
        }
        if score > query.alpha && score < query.beta {
            score = self.descend(position, next, query);
        }
        score
    }

    /// Queues the moves that score, then the others, by the policy and their history.
    fn rank(&self, node: &Node<G>, moves: &[G::Move], queue: &mut Queue) {
        compiled_for!(self.kernel, {
            let position = node.position;
            let (survey, priors) = (position.survey(self.kernel), Priors::new::<G>(self.task.weights));
            let merits = self.history.merits(position.mover());
            queue.fill(
                moves,
                #[inline(always)]
                |each| {
                    let merit = i32::from(merits[usize::from(G::code(each)) % merits.len()]);
                    priors.of(position, &survey, each) + ((merit * G::TUNING.history_weight) >> 8)
                },
            );
            if node.estimate.is_some_and(|estimate| estimate.may_score) {
                for (place, &each) in moves.iter().enumerate() {
                    if position.scores(each) {
                        queue.promote(place, 2 * URGENT);
                    }
                }
            }
        })
    }
}
