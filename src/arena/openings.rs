//! Random first moves, so that engines which always answer alike still play different games.

use std::collections::HashSet;

use fastrand::Rng;

use crate::rules::{Game, History};
use crate::sheet::dice_of_pair;

/// Openings are taken to have run out when this many draws for each one in use bring no new one.
const DRAWS_AN_OPENING: usize = 20;

/// Draws a `u32`, since a `usize` would be drawn differently on a 32-bit host.
pub fn pick<T: Copy>(rng: &mut Rng, among: &[T]) -> Option<T> {
    (!among.is_empty()).then(|| among[rng.u32(..among.len() as u32) as usize])
}

/// Up to `plies` random moves from `start`, none of which scores or ends the game.
pub fn random<G: Game>(start: G, plies: usize, rng: &mut Rng) -> History<G> {
    extended(History::new(start), plies, rng)
}

fn extended<G: Game>(mut history: History<G>, plies: usize, rng: &mut Rng) -> History<G> {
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

/// Where a pair of games starts.
#[derive(Clone)]
pub struct Opening<G: Game> {
    pub history: History<G>,
    /// For the pair's first and second game: Black's, then White's.
    pub seeds: [[u64; 2]; 2],
}

/// The lines of `book` in turn, for ever, each followed by `plies` random ones but never longer than `longest`.
///
/// No position comes up again until the others have run out.
pub fn series<G: Game>(
    book: &[History<G>],
    plies: usize,
    longest: usize,
    seed: u64,
) -> impl Iterator<Item = Opening<G>> + Send {
    let mut used = HashSet::new();
    book.iter().cycle().zip(0..).map(move |(line, pair)| {
        let mut rng = dice_of_pair(seed, pair);
        let plies = plies.min(longest - line.moves().len());
        let mut history = extended(line.clone(), plies, &mut rng);
        let mut draws_left = DRAWS_AN_OPENING * used.len();
        while plies > 0 && !used.insert(history.position().key()) {
            if draws_left == 0 {
                used.clear();
            } else {
                draws_left -= 1;
                history = extended(line.clone(), plies, &mut rng);
            }
        }
        Opening { history, seeds: [[rng.u64(..), rng.u64(..)], [rng.u64(..), rng.u64(..)]] }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GameKind, with_game};

    fn check<G: Game>() {
        let book = [History::new(G::start())];
        let distinct = |plies, count| {
            let ends =
                series(&book, plies, 399, 7).take(count).map(|each| each.history.position().to_string());
            ends.collect::<HashSet<_>>().len()
        };
        let first_moves = G::start().count_moves();
        assert_eq!(distinct(1, first_moves), first_moves);
        assert_eq!(distinct(1, 3 * first_moves), first_moves);
        assert_eq!(distinct(2, 1_000), 1_000);
        assert_eq!(distinct(0, 5), 1);
    }

    #[test]
    fn no_opening_comes_twice_until_all_have_come() {
        for game in GameKind::ALL {
            with_game!(game, G => check::<G>());
        }
    }
}
