//! The top of the tree: deeper and deeper searches of the moves to choose among.

use super::prover::Proof;
use super::pruning::Lateness;
use super::query::Query;
use super::{Listener, MAX_DEPTH, MAX_PLY, Searcher};
use crate::engine::eval::{Kernel, Priors};
use crate::engine::thought::{FEARED_LOSS, PROVED, WON};
use crate::engine::{Playable, Thought, plies_to_win};
use crate::prelude::*;
use crate::rules::Outcome;

#[derive(Clone, Copy)]
struct Candidate<M> {
    action: M,
    /// What the engine's style adds to its score.
    favour: i32,
}

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    pub(super) fn deepen(mut self, listener: Listener<G::Move>) -> Vec<Thought<G::Move>> {
        let mut candidates = self.candidates();
        let lines = self.task.lines;
        let mut thoughts: Vec<_> = candidates[..lines].iter().map(|each| unsearched(each.action)).collect();
        let mut proof = Proof::default();
        // Lines of two depths do not compare, so only a single line takes news from an unfinished one.
        let mut last_whole_depth = None;
        for depth in 1..=self.task.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let mut searched = 0;
            while searched < lines && !self.budget.is_spent() {
                self.aspire(&mut candidates[searched..], depth as i32, &mut thoughts[searched]);
                searched += usize::from(!self.budget.is_spent());
            }
            if self.budget.is_spent() {
                thoughts.truncate(searched.max(1));
                thoughts = last_whole_depth.unwrap_or(thoughts);
                proof.correct(&mut thoughts);
                break;
            }
            thoughts.sort_by_key(|thought| -thought.score);
            self.prove(&mut proof, depth, thoughts[0].score);
            proof.correct(&mut thoughts);
            let nodes = self.budget.report();
            for thought in &mut thoughts {
                (thought.depth, thought.nodes, thought.work) = (depth, nodes, nodes);
            }
            if lines > 1 {
                last_whole_depth = Some(thoughts.clone());
            }
            listener(&thoughts);
            let sees_the_end = |thought: &Thought<_>| {
                plies_to_win(thought.score).is_some_and(|plies| plies.unsigned_abs() <= depth)
            };
            let is_forced = candidates.len() == 1 && self.task.deadline.is_some();
            if thoughts.iter().all(sees_the_end) || is_forced {
                break;
            }
        }
        self.budget.report();
        thoughts
    }

    /// The most promising first.
    fn candidates(&self) -> Vec<Candidate<G::Move>> {
        let position = self.task.game.position();
        let mut favour = self.task.style.map(|style| style.favour(position));
        let (survey, priors) = (position.survey(self.kernel), Priors::new::<G>(self.task.weights));
        let candidate = |&action| Candidate { action, favour: favour.as_mut().map_or(0, |favour| favour()) };
        let mut candidates: Vec<_> = self.task.candidates.iter().map(candidate).collect();
        let wins = |action| position.after(action).outcome() == Some(Outcome::Win(position.mover()));
        candidates
            .sort_by_cached_key(|each| (!wins(each.action), -priors.of(position, &survey, each.action)));
        candidates
    }

    /// Searches in an aspiration window: near the last depth's score, and wider each time that it is not there.
    fn aspire(&mut self, candidates: &mut [Candidate<G::Move>], depth: i32, thought: &mut Thought<G::Move>) {
        let mut width =
            if depth < 3 || thought.score.abs() >= PROVED { 2 * WON } else { G::TUNING.aspiration };
        let (mut alpha, mut beta) = (thought.score - width, thought.score + width);
        let depth = depth - i32::from(!self.task.game.position().owes_action());
        loop {
            let window = Query { alpha: alpha.max(-WON), beta: beta.min(WON), depth, ply: 0 };
            let score = self.search_root(candidates, window, thought);
            width *= 2;
            if self.budget.is_spent() {
                return;
            } else if score <= window.alpha {
                alpha = score - width;
            } else if score >= window.beta {
                beta = score + width;
            } else {
                return;
            }
        }
    }

    /// Each move that proves best so far goes to the front and into `thought`, so an unfinished depth counts.
    /// It returns the best score with its favour.
    fn search_root(
        &mut self,
        candidates: &mut [Candidate<G::Move>],
        window: Query,
        thought: &mut Thought<G::Move>,
    ) -> i32 {
        let position = self.task.game.position();
        let (mut best, earlier_score) = (-WON, thought.score);
        for index in 0..candidates.len() {
            let Candidate { action, favour } = candidates[index];
            let favour_at = |score: i32| if score.abs() < PROVED { favour } else { 0 };
            let alpha = best.max(window.alpha);
            let query = Query {
                alpha: alpha - favour_at(alpha),
                beta: window.beta - favour_at(window.beta),
                ..window
            };
            let next = position.after(action);
            let score = if index == 0 {
                self.descend(position, &next, query)
            } else {
                self.search_late_move(position, &next, query, Lateness { place: index, rank: 0 })
            };
            if self.budget.is_spent() {
                // The game is lost only if every move loses, and some have not been searched.
                if thought.score <= -PROVED {
                    thought.score = if earlier_score <= -PROVED { earlier_score } else { FEARED_LOSS };
                }
                break;
            }
            best = best.max(score + favour_at(score));
            if score > query.alpha {
                (thought.best, thought.score) = (action, score);
                thought.pv.clear();
                thought.pv.push(action);
                thought.pv.extend(&self.lines[1]);
                candidates[..=index].rotate_right(1);
                if score >= query.beta {
                    break;
                }
            }
        }
        best
    }
}

/// What is known of a move before any search, with room for its line.
fn unsearched<M: Copy>(best: M) -> Thought<M> {
    let mut pv = Vec::with_capacity(MAX_PLY + 1);
    pv.push(best);
    Thought { best, score: 0, depth: 0, nodes: 0, work: 0, pv }
}
