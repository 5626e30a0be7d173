//! The top of the tree: deeper and deeper searches of the moves to choose among.

use super::node::Query;
use super::{Listener, MAX_DEPTH, MAX_PLY, Searcher};
use crate::engine::eval::Kernel;
use crate::engine::thought::{PROVED, WON};
use crate::engine::{Playable, Thought, plies_to_win};
use crate::prelude::*;
use crate::rules::Outcome;
use crate::rules::isa::compiled_for;

#[derive(Clone, Copy)]
struct Candidate<M> {
    action: M,
    /// What the engine's style adds to its score.
    favour: i32,
    /// Its score at a depth of one turn.
    first_score: i32,
}

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    pub(super) fn deepen(mut self, listener: Listener<G::Move>) -> Vec<Thought<G::Move>> {
        let mut candidates = self.candidates();
        let (evaluator, position) = (&mut self.evaluator, self.task.game.position());
        compiled_for!(self.kernel, evaluator.prepare(position, 1));
        let lines = self.task.lines;
        let mut thoughts: Vec<_> = candidates[..lines].iter().map(|each| unsearched(each.action)).collect();
        // Lines of two depths do not compare, so only a single line takes news from an unfinished one.
        let mut last_whole_depth = None;
        for depth in 1..=self.task.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let mut searched = 0;
            while searched < lines && !self.budget.is_spent() {
                self.search_root(&mut candidates[searched..], depth as i32, &mut thoughts[searched]);
                searched += usize::from(!self.budget.is_spent());
            }
            let nodes = self.budget.report();
            if self.budget.is_spent() {
                thoughts.truncate(searched.max(1));
                return last_whole_depth.unwrap_or(thoughts);
            }
            if depth == 1 {
                candidates[lines..].sort_by_key(|each| -each.first_score);
            }
            for thought in &mut thoughts {
                (thought.depth, thought.nodes, thought.work) = (depth, nodes, nodes);
            }
            if lines > 1 {
                thoughts.sort_by_key(|thought| -thought.score);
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
        thoughts
    }

    /// The most promising first.
    fn candidates(&self) -> Vec<Candidate<G::Move>> {
        let position = self.task.game.position();
        let mut favour = self.task.style.map(|style| style.favour(self.task.game));
        let mut favour_of = |action| favour.as_mut().map_or(0, |favour| favour(action));
        let mut candidates: Vec<_> = self
            .task
            .candidates
            .iter()
            .map(|&action| Candidate { action, favour: favour_of(action), first_score: 0 })
            .collect();
        let wins = |action| position.after(action).outcome() == Some(Outcome::Win(position.mover()));
        candidates.sort_by_cached_key(|each| (!wins(each.action), -position.promise(each.action)));
        candidates
    }

    /// Each move that proves best so far goes to the front and into `thought`, so an unfinished depth counts.
    fn search_root(
        &mut self,
        candidates: &mut [Candidate<G::Move>],
        depth: i32,
        thought: &mut Thought<G::Move>,
    ) {
        let position = self.task.game.position();
        let depth_left = depth - i32::from(!position.owes_action());
        let mut alpha = -WON;
        for index in 0..candidates.len() {
            let Candidate { action, favour, .. } = candidates[index];
            let favour_at = |score: i32| if score.abs() < PROVED { favour } else { 0 };
            let query = Query { alpha: alpha - favour_at(alpha), beta: WON, depth: depth_left, ply: 0 };
            let next = position.after(action);
            let score = if index == 0 {
                self.descend(position, &next, query)
            } else {
                self.search_late_move(position, &next, query, index)
            };
            if self.budget.is_spent() {
                return;
            }
            if depth == 1 {
                candidates[index].first_score = score;
            }
            if score > query.alpha {
                alpha = score + favour_at(score);
                (thought.best, thought.score) = (action, score);
                thought.pv.clear();
                thought.pv.push(action);
                thought.pv.extend(&self.lines[1]);
                candidates[..=index].rotate_right(1);
            }
        }
    }
}

/// What is known of a move before any search, with room for its line.
fn unsearched<M: Copy>(best: M) -> Thought<M> {
    let mut pv = Vec::with_capacity(MAX_PLY + 1);
    pv.push(best);
    Thought { best, score: 0, depth: 0, nodes: 0, work: 0, pv }
}
