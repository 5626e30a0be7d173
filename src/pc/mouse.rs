//! The mouse, which reports text cells as the DOS driver does in text mode.

use super::vga::{COLUMNS, ROWS};

/// An exact place is counted in so many parts of a cell, each way.
pub const CELL_PARTS: i32 = 64;

/// A cell of the screen, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub column: i32,
    pub row: i32,
    /// Where a finger is, which is too blunt to be rounded to a cell as well.
    pub exact: Option<(i32, i32)>,
}

impl Pointer {
    /// The cell, if it is on the screen.
    pub fn at(column: i32, row: i32) -> Option<Pointer> {
        let is_on_screen = (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row);
        is_on_screen.then_some(Pointer { column, row, exact: None })
    }

    /// For a place in columns and rows.
    #[cfg(any(feature = "web", test))]
    pub fn exactly(x: f32, y: f32) -> Option<Pointer> {
        let exact = ((x * CELL_PARTS as f32) as i32, (y * CELL_PARTS as f32) as i32);
        Some(Pointer { exact: Some(exact), ..Pointer::at(x.floor() as i32, y.floor() as i32)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseEvent {
    /// With or without a button held.
    Moved(Pointer),
    /// The left button goes down.
    LeftClick(Pointer),
    /// It comes up again, on the screen or off it. A script's clicks need no release.
    LeftRelease(Option<Pointer>),
    RightClick,
}
