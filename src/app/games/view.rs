//! What a screen asks a board to show.

use core::time::Duration;

use super::Presented;

pub struct View<'a, G: Presented> {
    pub position: G,
    /// The move that led here, and the position that it was played in.
    pub last: Option<(G, G::Move)>,
    /// How far that move has gone, while it is still in motion.
    pub motion: Option<Fraction>,
    /// A move to make from here, in green.
    pub hint: Option<G::Move>,
    /// The move that was made from here, in red, to compare with the hint.
    pub played: Option<G::Move>,
    /// The points or pieces to warn of.
    pub threats: &'a [G::Point],
    /// A cursor that is not entering a move.
    pub cursor: Option<G::Point>,
    /// The move being entered, on a human's turn.
    pub entry: Option<&'a G::Entry>,
    /// Whether the board is seen from its other side.
    pub is_turned: bool,
}

impl<G: Presented> View<'_, G> {
    pub fn still(position: G) -> Self {
        View {
            position,
            last: None,
            motion: None,
            hint: None,
            played: None,
            threats: &[],
            cursor: None,
            entry: None,
            is_turned: false,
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
