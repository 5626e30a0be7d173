//! How records number moves: by a move and its answer, or by each side's turn.

use super::games::dialect;
use crate::rules::{AnyHistory, AnyPosition, GameKind};

/// Whether each side's turn has a number of its own.
pub fn counts_turns(game: GameKind) -> bool {
    dialect(game).counts_turns()
}

/// The number of the move to be played in `after`, if the one played in `before` had `number`.
pub fn next_number(number: usize, before: &AnyPosition, after: &AnyPosition) -> usize {
    let is_new_turn = before.mover() != after.mover();
    number + usize::from(is_new_turn && (counts_turns(after.game()) || after.mover() == after.game().first()))
}

/// The number of the move to be played in each position of `history`, the last included.
pub fn move_numbers(history: &AnyHistory) -> impl Iterator<Item = usize> {
    history.positions().scan((1, history.start()), |(number, before), position| {
        *number = next_number(*number, before, &position);
        *before = position;
        Some(*number)
    })
}
