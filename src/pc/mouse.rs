//! The mouse, which reports text cells as the DOS driver does in text mode.

use super::vga::{COLUMNS, ROWS};

/// A cell of the screen, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub column: i32,
    pub row: i32,
}

impl Pointer {
    /// The cell, if it is on the screen.
    pub fn at(column: i32, row: i32) -> Option<Pointer> {
        ((0..COLUMNS).contains(&column) && (0..ROWS).contains(&row)).then_some(Pointer { column, row })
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
