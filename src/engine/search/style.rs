//! What makes the engine choose a move other than the best by its score.

use super::tuning::{MOST_PRESSURE, VARIETY};
use crate::engine::Playable;
use crate::rules::{History, Outcome};

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Chooses among moves that are nearly as good as each other.
    pub seed: u64,
    /// Whether it seeks contact in a long lull, if the game could go on for ever.
    pub presses: bool,
}

impl Style {
    /// What it adds to the score of each of the mover's moves, asked in turn.
    pub(super) fn favour<G: Playable>(self, position: &G) -> impl FnMut() -> i32 {
        let mut random = fastrand::Rng::with_seed(self.seed ^ position.key());
        move || random.i32(0..=VARIETY)
    }

    /// What a unit of tension is worth to it, in 16ths of a point.
    pub(super) fn pressure<G: Playable>(self, game: &History<G>) -> i32 {
        let is_ahead = game.position().outcome_by_score() == Outcome::Win(game.position().mover());
        if !self.presses || is_ahead {
            return 0;
        }
        game.quiet_plies().min(MOST_PRESSURE) as i32
    }
}
