//! The loop over a position's moves: their order, and how much of a look each one gets.

use arrayvec::ArrayVec;

use super::Searcher;
use super::node::Query;
use super::order::Queue;
use super::pruning::{Lateness, late_move_pruning, reduction};
use super::table::{Bound, HashEntry};
use crate::engine::Playable;
use crate::engine::eval::{Estimate, Kernel};
use crate::engine::thought::{PROVED, WON};
use crate::rules::MoveList;
use crate::rules::isa::compiled_for;

/// No quiet move ranks this high, and every move that scores does.
const URGENT: i32 = 1 << 19;

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    /// Searches the moves, first the one whose code is `hint`.
    pub(super) fn try_moves(
        &mut self,
        position: &G,
        mut query: Query,
        hint: u16,
        estimate: Option<Estimate>,
    ) -> HashEntry {
        compiled_for!(self.kernel, {
            let (mut moves, mut queue) = (MoveList::new(), Queue::new());
            position.generate(&mut moves);
            let hinted = if hint == 0 { None } else { moves.iter().position(|&each| G::code(each) == hint) };
            let is_turn = estimate.is_some();
            let mut found = HashEntry { code: hint, score: -WON, depth: query.depth, bound: Bound::Upper };
            let (mut failures, mut best_quiet_rank) = (ArrayVec::<u16, 512>::new(), None);
            loop {
                // The hinted move often settles it, so the others are ranked only once it has failed.
                if failures.len() == usize::from(hinted.is_some()) {
                    self.rank(position, &moves, estimate, &mut queue);
                    queue.leave_out(hinted);
                }
                let next = match hinted {
                    Some(place) if failures.is_empty() => Some((place, URGENT)),
                    _ => queue.pop(),
                };
                let Some((place, rank)) = next else { break };
                let mut lateness = Lateness::default();
                if is_turn && rank < URGENT {
                    lateness.place = failures.len();
                    lateness.rank = *best_quiet_rank.get_or_insert(rank) - rank;
                }
                // A loss is proved only if every move has been tried.
                if found.score > -PROVED && late_move_pruning::<G>(query, lateness) {
                    break;
                }
                let (each, deeper) =
                    (moves[place], Query { depth: query.depth - i32::from(is_turn), ..query });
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
    fn rank(&self, position: &G, moves: &[G::Move], estimate: Option<Estimate>, queue: &mut Queue) {
        compiled_for!(self.kernel, {
            let (survey, priors) = (position.survey(self.kernel), self.evaluator.priors());
            let merits = self.history.merits(position.mover());
            queue.fill(
                moves,
                #[inline(always)]
                |each| {
                    let merit = i32::from(merits[usize::from(G::code(each)) % merits.len()]);
                    priors.of(position, &survey, each) + ((merit * G::TUNING.history_weight) >> 8)
                },
            );
            if estimate.is_some_and(|estimate| estimate.may_score) {
                for (place, &each) in moves.iter().enumerate() {
                    if position.scores(each) {
                        queue.promote(place, 2 * URGENT);
                    }
                }
            }
        })
    }
}
