//! The search for short wins. It tries every move and asks no evaluation, so it finds what pruning hides.

use arrayvec::ArrayVec;

use super::{MAX_PLY, Searcher};
use crate::engine::eval::Kernel;
use crate::engine::thought::{PROVED, WON};
use crate::engine::{Playable, Thought};
use crate::rules::isa::compiled_for;
use crate::rules::{MoveList, Outcome, Side};

/// Wins within this many turns of both sides take so little that they are sought at the first sign of any.
const CHEAP_TURNS: u32 = 5;
/// Each further turn of the winner costs about this many times more.
const GROWTH: u64 = 80;
/// The main search goes first, until it has had this many times the likely cost of the next proof.
const SHARE: u64 = 16;

/// What the prover has found so far.
pub(super) struct Proof<M> {
    /// No win or loss was sought beyond this many turns.
    win_turns: u32,
    loss_turns: u32,
    /// The score and line of the shortest win, or of the longest defence in a lost game.
    found: Option<(i32, ArrayVec<M, MAX_PLY>)>,
}

impl<M> Default for Proof<M> {
    fn default() -> Self {
        Proof { win_turns: 1, loss_turns: 0, found: None }
    }
}

impl<M: Copy + Eq> Proof<M> {
    /// Puts the proved line first, unless the main search has as good a win.
    pub fn correct(&self, thoughts: &mut [Thought<M>]) {
        let Some((score, line)) = &self.found else { return };
        if *score > 0 && thoughts[0].score >= *score {
            return;
        }
        let place = thoughts.iter().position(|thought| thought.best == line[0]).unwrap_or(thoughts.len() - 1);
        thoughts[..=place].rotate_right(1);
        thoughts[0].best = line[0];
        thoughts[0].pv.clear();
        thoughts[0].pv.extend(line);
        thoughts[0].score = *score;
        // In a lost game no move holds out longer than the longest defence.
        for other in &mut thoughts[1..] {
            other.score = other.score.min(*score);
        }
    }
}

/// Who is to win, and how soon.
#[derive(Clone, Copy)]
struct Goal {
    winner: Side,
    /// The turns of both sides that are left.
    turns: u32,
    /// The game must end before this ply.
    before: usize,
}

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    /// Looks as far ahead as is due, now that the main search has `score` at `depth`.
    pub(super) fn prove(&mut self, proof: &mut Proof<G::Move>, depth: u32, score: i32) {
        let (mover, nodes) = (self.task.game.position().mover(), self.budget.report());
        while proof.found.is_none() && !self.budget.is_spent() {
            if score <= -PROVED && proof.loss_turns < CHEAP_TURNS - 1 {
                proof.loss_turns += 2;
                proof.found = self.prove_at_root(mover.other(), proof.loss_turns);
            } else if is_due(proof.win_turns + 2, depth, nodes, score) {
                proof.win_turns += 2;
                proof.found = self.prove_at_root(mover, proof.win_turns);
            } else {
                break;
            }
        }
    }

    fn prove_at_root(&mut self, winner: Side, turns: u32) -> Option<(i32, ArrayVec<G::Move, MAX_PLY>)> {
        let position = self.task.game.position();
        let mut moves = self.task.candidates.iter().copied().collect();
        let end = self.end_among(position, &mut moves, Goal { winner, turns, before: MAX_PLY }, 0)?;
        let score = if winner == position.mover() { WON - end as i32 } else { end as i32 - WON };
        Some((score, self.lines[0].clone()))
    }

    /// The ply at which the game ends with best play, if the goal cannot be prevented.
    fn forced_end(&mut self, position: &G, goal: Goal, ply: usize) -> Option<usize> {
        compiled_for!(self.kernel, {
            self.lines[ply].clear();
            if !self.budget.pay() {
                return None;
            }
            if let Some(outcome) = position.outcome() {
                return (outcome == Outcome::Win(goal.winner)).then_some(ply);
            }
            let is_over = goal.turns == 0 && !position.owes_action();
            if is_over || ply + 1 >= goal.before || self.is_drawn(position) {
                return None;
            }
            let could_end_quietly = position.could_end_quietly(goal.winner, goal.turns);
            if !could_end_quietly && !position.could_score_enough(goal.winner, goal.turns) {
                return None;
            }
            let mut moves = MoveList::new();
            let is_last_turn = goal.turns == 1 && position.mover() == goal.winner && !position.owes_action();
            if is_last_turn && !could_end_quietly {
                position.generate_scoring(&mut moves);
            } else {
                position.generate(&mut moves);
            }
            self.end_among(position, &mut moves, goal, ply)
        })
    }

    /// The winner takes the soonest end, and the other side the latest.
    #[inline(always)]
    fn end_among(
        &mut self,
        position: &G,
        moves: &mut MoveList<G::Move>,
        goal: Goal,
        ply: usize,
    ) -> Option<usize> {
        if let Some(killer) = moves.iter().position(|&each| G::code(each) == self.killers[ply]) {
            moves.swap(0, killer);
        }
        let mut rest = Goal { turns: goal.turns - u32::from(!position.owes_action()), ..goal };
        let (is_winner, mut best) = (position.mover() == goal.winner, None);
        for &each in moves.iter() {
            let end = self.forced_end(&position.after(each), rest, ply + 1);
            match end {
                Some(end) if is_winner => rest.before = end,
                Some(_) if end > best => {}
                None if !is_winner => {
                    self.killers[ply] = G::code(each);
                    return None;
                }
                _ => continue,
            }
            best = end;
            self.extend_line(ply, each);
        }
        best
    }
}

/// Whether it is time to seek the wins within `turns`. It always is by a depth of four times as many.
fn is_due(turns: u32, depth: u32, nodes: u64, score: i32) -> bool {
    let likely_cost = GROWTH.saturating_pow(turns / 2);
    depth >= if turns <= 3 { turns } else { 4 * turns }
        || nodes / SHARE >= likely_cost
        || (score >= PROVED && turns <= CHEAP_TURNS)
}
