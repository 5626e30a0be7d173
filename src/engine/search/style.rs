//! What makes the engine choose a move other than the best by its score.

use super::tuning::{MOST_RESTLESS, PATIENCE_PLIES, RESTLESS_FOR_A_POINT, VARIETY};
use crate::engine::Playable;
use crate::rules::{History, Outcome};

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Chooses among moves that are nearly as good as each other.
    pub seed: u64,
    /// Whether it attacks in a long lull, if the game could go on for ever. That costs strength.
    pub is_restless: bool,
}

impl Style {
    /// What it adds to the score of each of the mover's moves, asked in turn.
    pub(super) fn favour<G: Playable>(self, game: &History<G>) -> impl FnMut(G::Move) -> i32 {
        let (position, restlessness) = (game.position(), self.restlessness(game));
        let mut random = fastrand::Rng::with_seed(self.seed ^ position.key());
        move |action| {
            let boldness = restlessness * position.promise(action) / RESTLESS_FOR_A_POINT;
            random.i32(0..=VARIETY + restlessness) + boldness
        }
    }

    fn restlessness<G: Playable>(self, game: &History<G>) -> i32 {
        let is_ahead = game.position().outcome_by_score() == Outcome::Win(game.position().mover());
        if !self.is_restless || !G::REPEATS || is_ahead {
            return 0;
        }
        game.quiet_plies().saturating_sub(PATIENCE_PLIES).min(MOST_RESTLESS) as i32
    }
}
