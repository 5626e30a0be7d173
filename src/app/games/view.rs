//! What a screen asks a board to show.

use core::time::Duration;

use super::{AnyEntry, Presented};
use crate::rules::{AnyHistory, AnyMove, AnyPoint, AnyPosition, Game};

/// A board as its game's own code draws it.
pub type TypedView<'a, G> = BoardView<'a, G, <G as Game>::Move, <G as Presented>::Entry>;

pub struct BoardView<'a, Position = AnyPosition, Move = AnyMove, Entry = AnyEntry> {
    pub position: Position,
    /// The move that led here, and the position that it was played in.
    pub last: Option<(Position, Move)>,
    /// How far that move has gone, while it is still in motion.
    pub motion: Option<Fraction>,
    /// A move to make from here, in green.
    pub hint: Option<Move>,
    /// A bad move from here, the answer to one, or one that has yet to be confirmed, in red.
    pub played: Option<Move>,
    /// A move from here that is neither good nor bad, in the colour of the last one.
    pub plain: Option<Move>,
    /// The points or pieces to warn of.
    pub threats: &'a [AnyPoint],
    /// A cursor that is not entering a move.
    pub cursor: Option<AnyPoint>,
    /// The move being entered, on a human's turn.
    pub entry: Option<&'a Entry>,
    /// Whether the board is seen from its other side.
    pub is_turned: bool,
}

impl<Position, Move, Entry> BoardView<'_, Position, Move, Entry> {
    pub fn still(position: Position) -> Self {
        BoardView {
            position,
            last: None,
            motion: None,
            hint: None,
            played: None,
            plain: None,
            threats: &[],
            cursor: None,
            entry: None,
            is_turned: false,
        }
    }
}

impl<'a> BoardView<'a> {
    /// The board after `plies` moves, with the last of them marked.
    pub fn after(history: &AnyHistory, plies: usize, is_turned: bool) -> Self {
        let last =
            plies.checked_sub(1).and_then(|ply| Some((history.position_at(ply), history.move_at(ply)?)));
        BoardView { last, is_turned, ..BoardView::still(history.position_at(plies)) }
    }

    pub(super) fn typed<G: Presented>(&self) -> TypedView<'a, G> {
        BoardView {
            position: *self.position.typed(),
            last: self.last.map(|(before, played)| (*before.typed(), *played.typed())),
            motion: self.motion,
            hint: self.hint.map(|hint| *hint.typed()),
            played: self.played.map(|played| *played.typed()),
            plain: self.plain.map(|plain| *plain.typed()),
            threats: self.threats,
            cursor: self.cursor,
            entry: self.entry.map(AnyEntry::typed),
            is_turned: self.is_turned,
        }
    }
}

/// From nothing to all, without floating point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction(i32);

impl Fraction {
    pub const NOTHING: Fraction = Fraction(0);
    pub const ALL: Fraction = Fraction(1 << 10);

    /// Never more than all.
    pub fn of(part: Duration, whole: Duration) -> Fraction {
        let parts = (part.min(whole).as_millis() * Fraction::ALL.0 as u128).checked_div(whole.as_millis());
        parts.map_or(Fraction::ALL, |parts| Fraction(parts as i32))
    }

    /// This much of `length`, to the nearest.
    pub fn times(self, length: i32) -> i32 {
        (self.0 * length + length.signum() * Fraction::ALL.0 / 2) / Fraction::ALL.0
    }

    /// Which of `count` equal stages it falls in, from 0.
    pub fn stage(self, count: usize) -> usize {
        (self.0 as usize * count / Fraction::ALL.0 as usize).min(count - 1)
    }
}
