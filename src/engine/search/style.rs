//! What makes the engine choose a move other than the best by its score.

use super::tuning::{BLAMELESS_PLIES, MOST_PRESSURE, REBUFF_PLIES, REBUFF_SCORE, VARIETY};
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

    /// What a unit of tension is worth to it, in 16ths of a point. `evaluate` scores a position for its mover.
    pub(super) fn pressure<G: Playable>(self, game: &History<G>, evaluate: impl Fn(&G) -> i32) -> i32 {
        let presses = match game.position().outcome_by_score() {
            _ if !self.presses || !G::REPEATS => false,
            Outcome::Win(leader) => leader != game.position().mover(),
            Outcome::Draw => !was_rebuffed(game, evaluate),
        };
        if presses { (game.quiet_plies() * 3 / 2).min(MOST_PRESSURE) as i32 } else { 0 }
    }
}

/// Whether pressing has lately led the mover into a poor position, which shows an opponent who punishes it.
/// It looks at every other turn of the mover.
fn was_rebuffed<G: Playable>(game: &History<G>, evaluate: impl Fn(&G) -> i32) -> bool {
    let plies = game.quiet_plies().saturating_sub(BLAMELESS_PLIES).min(REBUFF_PLIES);
    game.positions().iter().rev().take(plies).step_by(4).any(|earlier| evaluate(earlier) < REBUFF_SCORE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Abalone, Game};

    /// Each side moves one marble to and fro.
    fn lull(plies: usize) -> History<Abalone> {
        let mut game = History::new(Abalone::start());
        for text in ["c3d3", "g5f5", "d3c3", "f5g5"].iter().cycle().take(plies) {
            game.play_text(text).unwrap();
        }
        game
    }

    #[test]
    fn pressure_grows_in_a_lull_up_to_its_bound_and_ends_with_a_rebuff() {
        let style = Style { seed: 0, presses: true };
        assert_eq!([0, 20, 100].map(|plies| style.pressure(&lull(plies), |_| 0)), [0, 30, 80]);
        assert_eq!([20, 100].map(|plies| style.pressure(&lull(plies), |_| -50)), [30, 0]);
        assert_eq!(Style { presses: false, ..style }.pressure(&lull(100), |_| 0), 0);
    }
}
