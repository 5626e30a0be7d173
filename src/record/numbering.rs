//! How records number moves: Abalone by Black's move and White's answer, YINSH by each side's turn.

use crate::rules::{Game, GameKind, History};

/// The number of the move to be played in each position of `history`, the last included.
pub(super) fn numbers<G: Game>(history: &History<G>) -> impl Iterator<Item = usize> {
    history.positions().iter().scan((1, history.start().mover()), |(number, last_mover), position| {
        let is_new_turn = core::mem::replace(last_mover, position.mover()) != position.mover();
        *number += usize::from(is_new_turn && (G::KIND == GameKind::Yinsh || position.mover() == G::FIRST));
        Some(*number)
    })
}
