//! What a search has found, and the scale of its scores.

use crate::prelude::*;
use crate::rules::{Game, Outcome};

/// The score of a game that is won on the board. A win that is further off scores one less for each ply.
pub(super) const WON: i32 = 30_000;
/// Scores from here up are proved wins, and those below are estimates.
pub(super) const PROVED: i32 = WON - 1_000;
/// The score of a search that was stopped when each move that it had seen was a loss.
pub(crate) const FEARED_LOSS: i32 = -PROVED / 2;

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought<M> {
    /// The move to play.
    pub best: M,
    /// For the side to move. A marble, or a ring in YINSH, is about 100; see also [`plies_to_win`].
    pub score: i32,
    /// The deepest search that was completed, in turns: a removal or a pass uses up no depth.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The cost on the emulated PC, in positions of the program of 1994.
    pub work: u64,
    /// The line of play expected, from `best` on.
    pub pv: Vec<M>,
}

/// The plies to the end of the game if `score` is a proved result: negative when it is a loss.
pub fn plies_to_win(score: i32) -> Option<i32> {
    (PROVED..=WON).contains(&score.saturating_abs()).then(|| score.signum() * (WON - score.abs()))
}

/// The mover's score if the game is over, `ply` plies into a search.
#[inline(always)]
pub(super) fn final_score<G: Game>(position: &G, ply: usize) -> Option<i32> {
    Some(match position.outcome()? {
        Outcome::Win(side) if side == position.mover() => WON - ply as i32,
        Outcome::Win(_) => ply as i32 - WON,
        Outcome::Draw => 0,
    })
}
