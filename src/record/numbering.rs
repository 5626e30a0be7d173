//! How records number moves: by a move and its answer, or by each side's turn.

use super::games::dialect;
use crate::rules::{AnyHistory, GameKind, Side};

/// Whether each side's turn has a number of its own.
pub fn counts_turns(game: GameKind) -> bool {
    dialect(game).counts_turns()
}

/// Whether a move by `mover` has a new number, after one by `before`.
pub fn opens_number(game: GameKind, before: Side, mover: Side) -> bool {
    before != mover && (mover == game.first() || counts_turns(game))
}

/// The number of the move to be played in each position of `history`, the last included.
pub fn move_numbers(history: &AnyHistory) -> impl Iterator<Item = usize> {
    history.positions().scan((1, history.start().mover()), |(number, before), position| {
        *number += usize::from(opens_number(position.game(), *before, position.mover()));
        *before = position.mover();
        Some(*number)
    })
}
