//! Judging a move that was played.

use super::{Control, Engine, Limits, Playable};
use crate::rules::History;

/// Beyond this score a game is as good as decided, and a slower win loses nothing.
const DECISIVE: i32 = 1_000;

/// What the engine makes of one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict<M> {
    /// The move of the game.
    pub played: M,
    /// Its score for the side that played it, on the scale of [`Thought::score`](super::Thought::score).
    pub score: i32,
    /// The engine's choice, which is `played` if it finds nothing better.
    pub best: M,
    /// How much better `best` scores, from 0 to 2,000: scores count up to 1,000 either way.
    pub loss: i32,
}

/// Judges move number `ply` of a game, from 0, with a search of `nodes` positions for the best move and
/// another for the one played. There is no verdict on a move that the game does not have, or once stopped.
pub fn analyse_move<G: Playable>(
    game: &History<G>,
    ply: usize,
    nodes: u64,
    control: &Control,
) -> Option<Verdict<G::Move>> {
    let played = *game.moves().get(ply)?;
    let (before, mut engine) = (game.until(ply), Engine::new());
    let choice = engine.think(&before, Limits::nodes(nodes), control, &mut |_| {})?;
    let score = if choice.best == played {
        choice.score
    } else {
        // Scores compare fairly only at the same depth.
        let limits = Limits { depth: Some(choice.depth), ..Limits::nodes(nodes) };
        engine.think_among(&[played], &before, limits, control, &mut |_| {})?.score
    };
    let best = if score < choice.score { choice.best } else { played };
    let loss = (choice.score.clamp(-DECISIVE, DECISIVE) - score.clamp(-DECISIVE, DECISIVE)).max(0);
    (!control.is_stopped()).then_some(Verdict { played, score, best, loss })
}
