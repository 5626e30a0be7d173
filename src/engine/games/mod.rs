//! What each game brings to the modern engine.

mod abalone;
mod yinsh;

use super::period::Period;
use crate::rules::{Abalone, Game, MoveList, Yinsh};

/// A game that the engine can play: [`Abalone`] or [`Yinsh`].
#[expect(private_bounds, reason = "what the engine knows of a game is no promise to its users")]
pub trait Playable: Game + Period + Tactics {}

impl Playable for Abalone {}
impl Playable for Yinsh {}

/// Move codes are below this.
pub(super) const MOVE_CODES: usize = 1 << 14;

/// What the search needs to know about a game's moves.
pub(crate) trait Tactics: Game {
    /// Whether a position can come back.
    const REPEATS: bool;

    /// A number for the tables, never 0. Two moves of a position seldom share one.
    fn code(of: Self::Move) -> u16;

    /// Appends the moves that score at once, in a position that owes no action.
    fn generate_scoring(&self, moves: &mut MoveList<Self::Move>);

    /// How good a move looks before it is tried, on the scale of the history table.
    fn promise(&self, of: Self::Move) -> i32;

    /// The position if the mover could skip its turn.
    fn skipped(&self) -> Self;
}
