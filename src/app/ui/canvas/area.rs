//! A rectangle of cells.

use serde::Serialize;

use crate::pc::vga::{COLUMNS, ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const SCREEN: Area = Area::new(0, 0, COLUMNS, ROWS);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area { x, y, width, height }
    }

    pub const fn inset(self, columns: i32, rows: i32) -> Area {
        Area::new(self.x + columns, self.y + rows, self.width - 2 * columns, self.height - 2 * rows)
    }

    /// What a frame leaves for text.
    pub const fn inner(self) -> Area {
        self.inset(2, 1)
    }

    pub const fn row(self, index: i32) -> Area {
        Area::new(self.x, self.y + index, self.width, 1)
    }

    /// Without its first `columns`.
    pub const fn indented(self, columns: i32) -> Area {
        Area::new(self.x + columns, self.y, self.width - columns, self.height)
    }

    /// Without its first `rows`.
    pub const fn below(self, rows: i32) -> Area {
        Area::new(self.x, self.y + rows, self.width, self.height - rows)
    }

    /// An area of this size in the middle of this one.
    pub const fn middle(self, width: i32, height: i32) -> Area {
        Area::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    /// What it shares with `other`.
    pub fn within(self, other: Area) -> Area {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = (self.x + self.width).min(other.x + other.width);
        let bottom = (self.y + self.height).min(other.y + other.height);
        Area::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.y + self.height).flat_map(move |y| (self.x..self.x + self.width).map(move |x| (x, y)))
    }
}
