//! The program of 1994: a full-width search of one to three plies, with no pruning at all.

use super::thought::{PROVED, final_score};
use super::{Control, Thought};
use crate::prelude::*;
use crate::rules::isa::{Isa, Plain, Vector, compiled_for};
use crate::rules::{Game, History, MoveList, Side};

/// A move that brings back one of this many last positions is avoided.
const MEMORY_PLIES: usize = 64;
const REPETITION_PENALTY: i32 = 300;
/// The host is asked whether to go on after this many positions, and the moves of one more.
const POLL_NODES: u64 = 24;

/// What the program of 1994 knows of a game: an evaluation written by hand, with nothing learned.
pub(crate) trait Handcrafted: Game {
    /// The cost of 100 positions at each depth, in the emulated processor's positions.
    const COST_OF_100: [u64; 3];
    /// What [`evaluate`](Handcrafted::evaluate) gives for a lead of one marble or ring.
    const ONE_AHEAD: i32;

    /// How good the position is for `computer`.
    fn evaluate(&self, computer: Side) -> i32;

    /// The most that chance adds to a move's score at a level's `depth`, when nobody has scored for `quiet_plies`.
    fn noise(depth: u32, quiet_plies: usize) -> i32;

    /// Whether the turn only sets a piece down, which one ply decides.
    fn is_setting_up(&self) -> bool {
        false
    }
}

pub(super) fn think<G: Handcrafted>(
    game: &History<G>,
    level_depth: u32,
    seed: u64,
    control: &Control,
) -> Option<Thought<G::Move>> {
    let position = game.position();
    let depth = if position.is_setting_up() { 1 } else { level_depth };
    let noise = G::noise(level_depth, game.quiet_plies());
    let mut random = fastrand::Rng::with_seed(seed ^ position.key().wrapping_add(game.moves().len() as u64));
    let mut search = FullWidth { computer: position.mover(), nodes: 0, next_poll: POLL_NODES, control };
    let mut choice = None;
    for candidate in position.legal_moves() {
        let next = position.after(candidate);
        // Even an owed action counts as a turn here, or it would take several times as long as others.
        let score = match Vector::detect() {
            Some(vector) => search.score(vector, &next, depth - 1, 1),
            None => search.score(Plain, &next, depth - 1, 1),
        };
        // A stop leaves the score unfinished, so it serves only for want of another.
        if choice.is_some() && !search.may_go_on() {
            break;
        }
        let repeats = game.positions().iter().rev().take(MEMORY_PLIES).any(|earlier| *earlier == next);
        let bias = random.i32(0..=noise) - i32::from(repeats) * REPETITION_PENALTY;
        let appeal = if score.abs() < PROVED { score + bias } else { score };
        if choice.is_none_or(|(best_appeal, _, _)| appeal > best_appeal) {
            choice = Some((appeal, score, candidate));
        }
    }
    let (_, score, best) = choice?;
    Some(Thought {
        best,
        score: if score.abs() < PROVED { score * 100 / G::ONE_AHEAD } else { score },
        depth,
        nodes: search.nodes,
        work: search.nodes * G::COST_OF_100[level_depth as usize - 1] / 100,
        pv: vec![best],
    })
}

struct FullWidth<'a> {
    computer: Side,
    nodes: u64,
    next_poll: u64,
    control: &'a Control,
}

impl FullWidth<'_> {
    #[inline(always)]
    fn may_go_on(&mut self) -> bool {
        if self.nodes < self.next_poll {
            return !self.control.is_stopped();
        }
        self.next_poll = self.nodes + POLL_NODES;
        self.control.poll()
    }

    /// The computer's score after the best play of both sides for `depth` turns.
    #[inline(always)]
    fn score<G: Handcrafted>(&mut self, isa: impl Isa, position: &G, depth: u32, ply: usize) -> i32 {
        self.nodes += 1;
        if let Some(score) = final_score(position, ply) {
            return self.sign(position) * score;
        }
        match depth.checked_sub(u32::from(!position.owes_action())) {
            Some(left) => self.minimax(isa, position, left, ply),
            None => position.evaluate(self.computer),
        }
    }

    /// The best of the mover's moves, each followed by `depth` turns.
    fn minimax<G: Handcrafted>(&mut self, isa: impl Isa, position: &G, depth: u32, ply: usize) -> i32 {
        compiled_for!(isa, {
            if !self.may_go_on() {
                return position.evaluate(self.computer);
            }
            let (mut moves, sign, mut best) = (MoveList::new(), self.sign(position), i32::MIN);
            position.generate(&mut moves);
            for &each in &moves {
                best = best.max(sign * self.score(isa, &position.after(each), depth, ply + 1));
            }
            sign * best
        })
    }

    #[inline(always)]
    fn sign<G: Game>(&self, position: &G) -> i32 {
        if position.mover() == self.computer { 1 } else { -1 }
    }
}
