//! The program of 1994: a full-width search of one to three plies, with no pruning at all.

mod abalone;
mod yinsh;

use super::thought::{PROVED, final_score};
use super::{Control, Thought};
use crate::rules::{Game, History, Side};

/// The evaluations of the period count in tenths of the points that a [`Thought`] reports.
const TENTHS: i32 = 10;
/// A move that brings back one of this many last positions is avoided.
const MEMORY_PLIES: usize = 64;
const REPETITION_PENALTY: i32 = 300;

/// What the program of 1994 knows of a game.
pub(crate) trait Period: Game {
    /// The cost of 100 positions at each depth, in the emulated processor's positions.
    const COST_OF_100: [u64; 3];

    /// How good the position is for `computer`. A marble or a ring is about 1,000.
    fn appraise(&self, computer: Side) -> i32;

    /// The most that chance adds to a move's score, when nobody has scored for `quiet_plies`.
    fn whim(depth: u32, quiet_plies: usize) -> i32;

    /// Whether the turn only sets a piece down, which one ply decides.
    fn is_setting_up(&self) -> bool {
        false
    }
}

pub(super) fn think<G: Period>(
    game: &History<G>,
    level_depth: u32,
    seed: u64,
    control: &Control,
) -> Option<Thought<G::Move>> {
    let position = game.position();
    // An owed action is followed by a whole turn, so it looks one turn less far to take no longer.
    let depth = if position.is_setting_up() { 1 } else { level_depth };
    let whim = G::whim(level_depth, quiet_plies(game));
    let mut random = fastrand::Rng::with_seed(seed ^ position.key().wrapping_add(game.moves().len() as u64));
    let mut search = FullWidth { computer: position.mover(), nodes: 0 };
    let mut choice = None;
    for candidate in position.legal_moves() {
        let next = position.after(candidate);
        let score = search.minimax(&next, depth - 1, 1);
        let repeats = game.positions().iter().rev().take(MEMORY_PLIES).any(|earlier| *earlier == next);
        let taste = random.i32(0..=whim) - i32::from(repeats) * REPETITION_PENALTY;
        let appeal = if score.abs() < PROVED { score + taste } else { score };
        if choice.is_none_or(|(best_appeal, _, _)| appeal > best_appeal) {
            choice = Some((appeal, score, candidate));
        }
        if control.is_stopped() {
            break;
        }
    }
    let (_, score, best) = choice?;
    Some(Thought {
        best,
        score: if score.abs() < PROVED { score / TENTHS } else { score },
        depth,
        nodes: search.nodes,
        work: search.nodes * G::COST_OF_100[level_depth as usize - 1] / 100,
        pv: vec![best],
    })
}

/// The plies since either side last scored.
fn quiet_plies<G: Game>(game: &History<G>) -> usize {
    let scores = |position: &G| Side::BOTH.map(|side| position.score(side));
    game.positions()
        .iter()
        .rev()
        .skip(1)
        .take_while(|earlier| scores(earlier) == scores(game.position()))
        .count()
}

struct FullWidth {
    computer: Side,
    nodes: u64,
}

impl FullWidth {
    /// The computer's score after the best play of both sides for `depth` turns.
    fn minimax<G: Period>(&mut self, position: &G, depth: u32, ply: usize) -> i32 {
        self.nodes += 1;
        let sign = if position.mover() == self.computer { 1 } else { -1 };
        if let Some(score) = final_score(position, ply) {
            return sign * score;
        }
        let Some(left) = depth.checked_sub(u32::from(!position.owes_action())) else {
            return position.appraise(self.computer);
        };
        let moves = position.legal_moves();
        let scores = moves.iter().map(|&each| sign * self.minimax(&position.after(each), left, ply + 1));
        sign * scores.fold(i32::MIN, i32::max)
    }
}
