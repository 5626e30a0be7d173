//! Counting lines of play, which proves and times a move generator.

use super::isa::{Isa, Plain, Vector, compiled_for};
use super::{Game, MoveList};

/// The number of lines of exactly `depth` plies. The last ply is counted in bulk.
///
/// ```
/// use abalone94::rules::{Abalone, Game, perft};
///
/// assert_eq!(perft(&Abalone::start(), 2), 1936);
/// ```
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    match (depth, Vector::detect()) {
        (0, _) => 1,
        (1, _) => position.count_moves() as u64,
        (_, Some(vector)) => count_lines(vector, position, depth),
        (_, None) => count_lines(Plain, position, depth),
    }
}

/// `depth` is at least 2.
fn count_lines<G: Game>(isa: impl Isa, position: &G, depth: u32) -> u64 {
    compiled_for!(isa, {
        let (mut moves, mut lines) = (MoveList::new(), 0);
        position.generate(&mut moves);
        for &each in &moves {
            let next = position.after(each);
            lines += if depth == 2 { next.count_moves() as u64 } else { count_lines(isa, &next, depth - 1) };
        }
        lines
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GameKind, with_game};

    fn check_a_random_game<G: Game>() {
        let (mut position, mut random) = (G::start(), fastrand::Rng::with_seed(1));
        for _ in 0..200 {
            assert_eq!(perft(&position, 3), count_lines(Plain, &position, 3), "{position}");
            let Some(next) = random.choice(position.legal_moves()) else { break };
            position.play(next);
        }
    }

    #[test]
    fn the_hosts_best_instructions_count_as_the_plain_ones_do() {
        if Vector::detect_for_test().is_some() {
            for kind in GameKind::ALL {
                with_game!(kind, G => check_a_random_game::<G>());
            }
        }
    }
}
