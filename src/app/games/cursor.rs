//! The points of a board as they lie on screen, and a cursor that goes over them.
//!
//! A turned board is the same picture with each point in the place of its opposite.

use core::fmt::Display;

use crate::app::context::Preferences;
use crate::app::ui::input::Arrow;
use crate::pc::mouse::{CELL_PARTS, Pointer};
use crate::store::settings::Pieces;

/// A place for a piece on a hexagonal board.
pub trait BoardPoint: Copy + Eq + Display + 'static {
    const MIDDLE: Self;
    /// The six keys that follow the board's lines.
    const ARROWS: [Arrow; 6];
    /// Above every point's number.
    const SLOTS: usize;
    /// How far above the middle of its cell a round piece has its centre, in parts of a cell.
    const ROUND_LIFT: i32 = 0;

    fn every() -> impl Iterator<Item = Self>;

    fn slot(self) -> usize;

    /// The next point along one of [`Self::ARROWS`], unless this is the edge.
    fn neighbour(self, arrow: Arrow) -> Option<Self>;

    /// As far from the middle, on the other side.
    fn opposite(self) -> Self;

    /// Its column and row during a game.
    fn on_screen(self) -> (i32, i32);

    /// The point in whose place this one is shown, and the other way round.
    fn turned(self, is_turned: bool) -> Self {
        if is_turned { self.opposite() } else { self }
    }

    /// The point that the mouse or the finger is on.
    fn under(pointer: Pointer, preferences: &Preferences) -> Option<Self> {
        let middle = |(column, row): (i32, i32)| {
            (column * CELL_PARTS + CELL_PARTS / 2, row * CELL_PARTS + CELL_PARTS / 2)
        };
        let (x, y) = match pointer.exact {
            Some((x, y)) if preferences.pieces() == Pieces::Round => (x, y + Self::ROUND_LIFT),
            Some(exact) => exact,
            None => middle((pointer.column, pointer.row)),
        };
        // A text cell is 2.4 times as tall as it is wide. A piece reaches two columns and one row out.
        let distance = |point: Self| {
            let (point_x, point_y) = middle(point.on_screen());
            (5 * (point_x - x)).pow(2) + (12 * (point_y - y)).pow(2)
        };
        let nearest = Self::every().min_by_key(|&point| distance(point))?;
        (distance(nearest) <= (16 * CELL_PARTS).pow(2)).then(|| nearest.turned(preferences.is_turned))
    }
}

/// What a key means on the board, and the key for a direction of the board.
pub fn turned_arrow(arrow: Arrow, is_turned: bool) -> Arrow {
    // Opposite keys add up to ten.
    let digit = if is_turned { 10 - arrow as u8 } else { arrow as u8 };
    Arrow::ALL.into_iter().find(|&each| each as u8 == digit).unwrap_or(arrow)
}

pub struct Cursor<P> {
    at: P,
    /// Where the current zigzag began.
    track: Option<P>,
}

impl<P: BoardPoint> Default for Cursor<P> {
    fn default() -> Self {
        Cursor { at: P::MIDDLE, track: None }
    }
}

impl<P: BoardPoint> Cursor<P> {
    pub fn at(&self) -> P {
        self.at
    }

    /// `None` is off the board, and leaves the cursor in place.
    pub fn go(&mut self, to: Option<P>) {
        if let Some(at) = to {
            *self = Cursor { at, track: None };
        }
    }

    /// Follows a key across the screen. Two of the eight have no line to follow, and zigzag instead.
    pub fn step(&mut self, arrow: Arrow, is_turned: bool) {
        let at = self.at;
        let towards = |arrow: Arrow| at.neighbour(turned_arrow(arrow, is_turned));
        if P::ARROWS.contains(&arrow) {
            return self.go(towards(arrow));
        }
        let sides = match arrow {
            Arrow::Up => [Arrow::UpLeft, Arrow::UpRight],
            Arrow::Down => [Arrow::DownLeft, Arrow::DownRight],
            Arrow::Left => [Arrow::UpLeft, Arrow::DownLeft],
            _ => [Arrow::UpRight, Arrow::DownRight],
        };
        let (track_x, track_y) = self.track.get_or_insert(at).on_screen();
        let drift = |point: &P| {
            let (x, y) = point.on_screen();
            if matches!(arrow, Arrow::Up | Arrow::Down) { x.abs_diff(track_x) } else { y.abs_diff(track_y) }
        };
        self.at = sides.into_iter().filter_map(towards).min_by_key(drift).unwrap_or(at);
    }
}
