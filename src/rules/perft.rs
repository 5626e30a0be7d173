//! Counting lines of play, which proves and times a move generator.

use super::Game;

/// The number of lines of exactly `depth` plies. The last ply is counted in bulk.
///
/// ```
/// use abalone94::rules::{Abalone, Game, perft};
///
/// assert_eq!(perft(&Abalone::start(), 2), 1936);
/// ```
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        _ => position.legal_moves().iter().map(|&each| perft(&position.after(each), depth - 1)).sum(),
    }
}
