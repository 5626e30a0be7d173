//! The board's geometry.
//!
//! The hexagon tiles the plane, so its 61 cells can be numbered modulo 61 with each direction adding a
//! constant. A set of cells then fits one `u64`, and a step of the whole set is a rotation of 61 bits.

use core::fmt;

use crate::rules::bitboard::bitboard;

pub(crate) const CELLS: usize = 61;
pub(crate) const BOARD: CellSet = CellSet((1 << CELLS) - 1);

bitboard! {
    /// A set of cells.
    CellSet(u64) of Cell
}

/// One of the six ways to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "points of the compass, with row A in the south")]
pub enum Direction {
    East,
    NorthEast,
    NorthWest,
    West,
    SouthWest,
    SouthEast,
}

impl Direction {
    /// All six, anticlockwise. The first three lead to a higher row or number.
    pub const ALL: [Direction; 6] = {
        use Direction::*;
        [East, NorthEast, NorthWest, West, SouthWest, SouthEast]
    };

    /// The three that lead to a higher row or number.
    pub(crate) const AXES: [Direction; 3] = [Direction::East, Direction::NorthEast, Direction::NorthWest];

    /// The way back.
    #[inline(always)]
    pub const fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 3) % 6]
    }

    /// Of this direction and its opposite, the one that leads to a higher row or number.
    #[inline(always)]
    pub(crate) const fn axis(self) -> Direction {
        Direction::ALL[self as usize % 3]
    }

    /// What a step adds to the row and to the number.
    const fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0)][self as usize]
    }

    /// What a step adds to a cell's index, modulo 61.
    #[inline(always)]
    pub(crate) const fn stride(self) -> u32 {
        [1, 14, 13, 60, 47, 48][self as usize]
    }

    /// The cells that have a neighbour this way.
    #[inline(always)]
    pub(crate) const fn inland(self) -> CellSet {
        CellSet(INLAND[self as usize])
    }

    /// The cells whose neighbour this way is in `set`.
    #[inline(always)]
    pub(crate) const fn behind(self, set: CellSet) -> CellSet {
        let rotated = (set.0 >> self.stride()) | (set.0 << (CELLS as u32 - self.stride()));
        CellSet(rotated & self.inland().0)
    }

    /// `set` moved one step this way. What leaves the board is dropped.
    #[inline(always)]
    pub(crate) const fn ahead(self, set: CellSet) -> CellSet {
        let staying = set.0 & self.inland().0;
        let rotated = (staying << self.stride()) | (staying >> (CELLS as u32 - self.stride()));
        CellSet(rotated & BOARD.0)
    }
}

/// A cell of the board, written from `a1` to `i9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// e5.
    pub const CENTRE: Cell = Cell::new(4, 5).expect("e5 is on the board");

    /// The cell in `row` (0 is A) with this `number` (from 1), if it is on the board.
    pub const fn new(row: u8, number: u8) -> Option<Cell> {
        if row > 8 || number > 9 { None } else { SQUARES[row as usize][number as usize] }
    }

    /// All cells in the order of a written position: rows I down to A, each from its lowest number.
    pub fn all() -> impl Iterator<Item = Cell> {
        WRITTEN_ORDER.into_iter()
    }

    /// The row, 0 for A.
    pub const fn row(self) -> u8 {
        COORDINATES[self.0 as usize].0
    }

    /// The number of the diagonal, from 1.
    pub const fn number(self) -> u8 {
        COORDINATES[self.0 as usize].1
    }

    /// The neighbour in `direction`, unless this is the edge.
    pub const fn step(self, direction: Direction) -> Option<Cell> {
        NEIGHBOURS[self.index()][direction as usize]
    }

    /// The fewest steps to `other`.
    pub(crate) const fn distance(self, other: Cell) -> u8 {
        let (rows, numbers) = (self.row().abs_diff(other.row()), self.number().abs_diff(other.number()));
        let diagonals = (self.row() + other.number()).abs_diff(other.row() + self.number());
        (rows + numbers + diagonals) / 2
    }

    /// The direction in which `other` lies, and how many steps away, if the two are in line.
    #[inline]
    pub(crate) fn line_to(self, other: Cell) -> Option<(Direction, u8)> {
        let rows = other.row() as i8 - self.row() as i8;
        let numbers = other.number() as i8 - self.number() as i8;
        let direction = HEADINGS[(rows.signum() + 1) as usize][(numbers.signum() + 1) as usize]?;
        let is_straight = (rows == 0) | (numbers == 0) | (rows == numbers);
        is_straight.then_some((direction, rows.unsigned_abs().max(numbers.unsigned_abs())))
    }

    /// The direction in which `other` lies, if it is a neighbour.
    #[inline]
    pub(crate) fn direction_to(self, other: Cell) -> Option<Direction> {
        let rows = HEADINGS.get(usize::from((other.row() + 1).wrapping_sub(self.row())))?;
        *rows.get(usize::from((other.number() + 1).wrapping_sub(self.number())))?
    }

    /// This cell and those that follow it in `direction`, up to the edge.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Cell> {
        core::iter::successors(Some(self), move |cell| cell.step(direction))
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Cell {
        Cell(index)
    }

    /// The cell's bit in a set, from 0 to 60.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> CellSet {
        CellSet(1 << self.0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.row()), self.number())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The direction of each offset, by its rows and its numbers from -1 to 1.
const HEADINGS: [[Option<Direction>; 3]; 3] = {
    use Direction::*;
    [
        [Some(SouthWest), Some(SouthEast), None],
        [Some(West), None, Some(East)],
        [None, Some(NorthWest), Some(NorthEast)],
    ]
};

/// The cell at each row and number.
const SQUARES: [[Option<Cell>; 10]; 9] = {
    let (mut table, mut square) = ([[None; 10]; 9], 0_usize);
    while square < 81 {
        let (row, diagonal) = (square / 9, square % 9);
        if row.abs_diff(diagonal) <= 4 {
            table[row][diagonal + 1] = Some(Cell(((diagonal + 13 * row) % CELLS) as u8));
        }
        square += 1;
    }
    table
};

const COORDINATES: [(u8, u8); CELLS] = {
    let mut table = [(0, 0); CELLS];
    let mut square = 0;
    while square < 81 {
        let (row, number) = (square / 9, square % 9 + 1);
        if let Some(cell) = Cell::new(row, number) {
            table[cell.index()] = (row, number);
        }
        square += 1;
    }
    table
};

pub(super) const WRITTEN_ORDER: [Cell; CELLS] = {
    let (mut cells, mut count, mut square) = ([Cell(0); CELLS], 0, 0);
    while square < 81 {
        if let Some(cell) = Cell::new(8 - square / 9, square % 9 + 1) {
            cells[count] = cell;
            count += 1;
        }
        square += 1;
    }
    cells
};

const NEIGHBOURS: [[Option<Cell>; 6]; CELLS] = {
    let (mut table, mut pair) = ([[None; 6]; CELLS], 0);
    while pair < 6 * CELLS {
        let ((row, number), (rows, numbers)) = (COORDINATES[pair / 6], Direction::ALL[pair % 6].offset());
        table[pair / 6][pair % 6] =
            Cell::new(row.wrapping_add_signed(rows), number.wrapping_add_signed(numbers));
        pair += 1;
    }
    table
};

const INLAND: [u64; 6] = {
    let mut sets = [0; 6];
    let mut pair = 0;
    while pair < 6 * CELLS {
        let cell = Cell((pair / 6) as u8);
        if cell.step(Direction::ALL[pair % 6]).is_some() {
            sets[pair % 6] |= cell.bit().0;
        }
        pair += 1;
    }
    sets
};

/// The cells at each distance from the centre. The last ring is the edge.
pub(crate) const RINGS: [CellSet; 5] = {
    let (mut rings, mut index) = ([CellSet::EMPTY; 5], 0);
    while index < CELLS {
        rings[Cell(index as u8).distance(Cell::CENTRE) as usize].0 |= 1 << index;
        index += 1;
    }
    rings
};
