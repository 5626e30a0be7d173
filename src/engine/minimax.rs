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

/// A move of the position that is thought about.
#[derive(Clone, Copy)]
struct Candidate<M> {
    played: M,
    /// Its place among the legal moves. Of two equals the earlier is played.
    place: usize,
    /// What chance and the fear of repeating add to its score.
    bias: i32,
    score: i32,
}

impl<M> Candidate<M> {
    /// The lowest is played.
    fn rank(&self) -> (i32, usize) {
        let appeal = if self.score.abs() < PROVED { self.score + self.bias } else { self.score };
        (-appeal, self.place)
    }
}

/// Within `most_work`, it deepens a ply at a time and the best moves first, so that it can stop anywhere. If
/// the work is enough, the move is the one that it plays with no limit.
pub(super) fn think<G: Handcrafted>(
    game: &History<G>,
    level_depth: u32,
    seed: u64,
    most_work: Option<u64>,
    control: &Control,
) -> Option<Thought<G::Move>> {
    let position = game.position();
    let full_depth = if position.is_setting_up() { 1 } else { level_depth };
    let cost = G::COST_OF_100[level_depth as usize - 1];
    let most_nodes = most_work.map_or(u64::MAX, |work| work.saturating_mul(100).div_ceil(cost));
    let next_poll = POLL_NODES.min(most_nodes);
    let mut search = FullWidth { computer: position.mover(), nodes: 0, next_poll, most_nodes, control };
    let mut depth = if most_work.is_some() { 1 } else { full_depth };
    let mut ranked = search.rank(position, &candidates(game, level_depth, seed), depth);
    while depth < full_depth && search.may_go_on() {
        depth += 1;
        ranked = search.rank(position, &ranked, depth);
    }
    let Candidate { played: best, score, .. } = *ranked.first()?;
    Some(Thought {
        best,
        score: if score.abs() < PROVED { score * 100 / G::ONE_AHEAD } else { score },
        depth,
        nodes: search.nodes,
        work: (search.nodes * cost / 100).min(most_work.unwrap_or(u64::MAX)),
        pv: vec![best],
    })
}

fn candidates<G: Handcrafted>(game: &History<G>, level_depth: u32, seed: u64) -> Vec<Candidate<G::Move>> {
    let position = game.position();
    let noise = G::noise(level_depth, game.quiet_plies());
    let mut random = fastrand::Rng::with_seed(seed ^ position.key().wrapping_add(game.moves().len() as u64));
    let candidate = |(place, played): (usize, G::Move)| {
        let next = position.after(played);
        let repeats = game.positions().iter().rev().take(MEMORY_PLIES).any(|earlier| *earlier == next);
        let bias = random.i32(0..=noise) - i32::from(repeats) * REPETITION_PENALTY;
        Candidate { played, place, bias, score: 0 }
    };
    position.legal_moves().into_iter().enumerate().map(candidate).collect()
}

struct FullWidth<'a> {
    computer: Side,
    nodes: u64,
    next_poll: u64,
    most_nodes: u64,
    control: &'a Control,
}

impl FullWidth<'_> {
    #[inline(always)]
    fn may_go_on(&mut self) -> bool {
        if self.nodes < self.next_poll {
            return !self.control.is_stopped();
        }
        if self.nodes >= self.most_nodes {
            return false;
        }
        self.next_poll = (self.nodes + POLL_NODES).min(self.most_nodes);
        self.control.poll()
    }

    /// Those of `candidates` that there is time to search to `depth`, the best first.
    fn rank<G: Handcrafted>(
        &mut self,
        position: &G,
        candidates: &[Candidate<G::Move>],
        depth: u32,
    ) -> Vec<Candidate<G::Move>> {
        let mut ranked: Vec<Candidate<G::Move>> = Vec::with_capacity(candidates.len());
        for candidate in candidates {
            let next = position.after(candidate.played);
            // Even an owed action counts as a turn here, or it would take several times as long as others.
            let score = match Vector::detect() {
                Some(vector) => self.score(vector, &next, depth - 1, 1),
                None => self.score(Plain, &next, depth - 1, 1),
            };
            // A stop leaves the score unfinished, so it serves only for want of another.
            if !ranked.is_empty() && !self.may_go_on() {
                break;
            }
            let scored = Candidate { score, ..*candidate };
            ranked.insert(ranked.partition_point(|better| better.rank() < scored.rank()), scored);
        }
        ranked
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
