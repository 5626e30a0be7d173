//! Where the points lie on screen, and the key for each direction.

use crate::app::games::BoardPoint;
use crate::app::ui::input::Arrow;
use crate::pc::mouse::CELL_PARTS;
use crate::pc::vga::Colour;
use crate::rules::yinsh::{Direction, Point};

pub const FELT: Colour = Colour::Cyan;

/// The board has two widths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lattice {
    InGame,
    BesideTheTutor,
}

impl Lattice {
    /// From one column of points to the next.
    pub fn pitch(self) -> i32 {
        if self == Lattice::InGame { 5 } else { 4 }
    }

    pub fn centre(self, point: Point) -> (i32, i32) {
        let (column, number) = (i32::from(point.column()), i32::from(point.number()));
        (self.pitch() * (column + 1), 17 + column - 2 * number)
    }
}

pub fn arrow_of(direction: Direction) -> Arrow {
    Point::ARROWS[direction as usize]
}

pub fn direction_of(arrow: Arrow) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| arrow_of(direction) == arrow)
}

impl BoardPoint for Point {
    const MIDDLE: Point = Point::CENTRE;
    /// In the order of [`Direction::ALL`].
    const ARROWS: [Arrow; 6] =
        [Arrow::Up, Arrow::UpRight, Arrow::DownRight, Arrow::Down, Arrow::DownLeft, Arrow::UpLeft];
    const SLOTS: usize = 121;
    const ROUND_LIFT: i32 = CELL_PARTS / 2;

    fn every() -> impl Iterator<Item = Point> {
        Point::all()
    }

    fn slot(self) -> usize {
        self.index()
    }

    fn neighbour(self, arrow: Arrow) -> Option<Point> {
        self.step(direction_of(arrow)?)
    }

    fn opposite(self) -> Point {
        Point::new(10 - self.column(), 12 - self.number()).expect("the board is symmetric")
    }

    fn on_screen(self) -> (i32, i32) {
        Lattice::InGame.centre(self)
    }
}
