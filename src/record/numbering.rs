//! How records number moves: by a move and its answer, or by each side's turn.

use super::games::dialect;
use crate::rules::{Game, History};

/// Whether each side's turn has a number of its own.
pub fn counts_turns<G: Game>() -> bool {
    dialect(G::KIND).counts_turns()
}

/// The number of the move to be played in `after`, if the one played in `before` had `number`.
pub fn next_number<G: Game>(number: usize, before: &G, after: &G) -> usize {
    let is_new_turn = before.mover() != after.mover();
    number + usize::from(is_new_turn && (counts_turns::<G>() || after.mover() == G::FIRST))
}

/// The number of the move to be played in each position of `history`, the last included.
pub fn move_numbers<G: Game>(history: &History<G>) -> impl Iterator<Item = usize> {
    history.positions().iter().scan((1, history.start()), |(number, before), position| {
        *number = next_number(*number, *before, position);
        *before = position;
        Some(*number)
    })
}
