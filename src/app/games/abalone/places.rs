//! Where the cells lie on screen, and the key for each direction.

use crate::app::games::BoardPoint;
use crate::app::ui::input::Arrow;
use crate::rules::abalone::{CELLS, Cell, Direction};

/// Where e5 is during a game.
pub const MIDDLE: (i32, i32) = (31, 10);

pub fn arrow_of(direction: Direction) -> Arrow {
    Cell::ARROWS[direction as usize]
}

pub fn direction_of(arrow: Arrow) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| arrow_of(direction) == arrow)
}

/// A step on screen, in columns and rows.
pub fn stride(direction: Direction) -> (i32, i32) {
    [(6, 0), (3, -2), (-3, -2), (-6, 0), (-3, 2), (3, 2)][direction as usize]
}

/// Where a cell is, with e5 at `middle`.
pub fn centre(middle: (i32, i32), cell: Cell) -> (i32, i32) {
    let (rows, numbers) = (i32::from(cell.row()) - 4, i32::from(cell.number()) - 5);
    (middle.0 + 6 * numbers - 3 * rows, middle.1 - 2 * rows)
}

impl BoardPoint for Cell {
    const MIDDLE: Cell = Cell::CENTRE;
    /// In the order of [`Direction::ALL`].
    const ARROWS: [Arrow; 6] =
        [Arrow::Right, Arrow::UpRight, Arrow::UpLeft, Arrow::Left, Arrow::DownLeft, Arrow::DownRight];
    const SLOTS: usize = CELLS;

    fn every() -> impl Iterator<Item = Cell> {
        Cell::all()
    }

    fn slot(self) -> usize {
        self.index()
    }

    fn neighbour(self, arrow: Arrow) -> Option<Cell> {
        self.step(direction_of(arrow)?)
    }

    fn opposite(self) -> Cell {
        Cell::new(8 - self.row(), 10 - self.number()).expect("the board is symmetric")
    }

    fn on_screen(self) -> (i32, i32) {
        centre(MIDDLE, self)
    }
}
