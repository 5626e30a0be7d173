//! Random first moves, so that engines which always answer alike still play different games.

use fastrand::Rng;

use crate::rules::{Game, History};

/// Draws a `u32`, since a `usize` would be drawn differently on a 32-bit host.
pub fn pick<T: Copy>(rng: &mut Rng, among: &[T]) -> Option<T> {
    (!among.is_empty()).then(|| among[rng.u32(..among.len() as u32) as usize])
}

/// Up to `plies` random moves from `start`, none of which scores or ends the game.
pub fn random<G: Game>(start: G, plies: usize, rng: &mut Rng) -> History<G> {
    let mut history = History::new(start);
    for _ in 0..plies {
        let position = *history.position();
        let mover = position.mover();
        let mut quiet = position.legal_moves();
        quiet.retain(|each| {
            let next = position.after(*each);
            next.outcome().is_none() && !next.owes_action() && next.score(mover) == position.score(mover)
        });
        let Some(chosen) = pick(rng, &quiet) else { break };
        history.play(chosen);
    }
    history
}
