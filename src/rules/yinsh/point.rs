//! The board's geometry. A set of points is a `u128` with eleven bits for each column.
//!
//! No step from a point of the board wraps round to another point, so sets shift without edge masks.

use core::fmt;

use crate::rules::bitboard::{Bitboard, bitboard};

/// The lowest and highest number of each column.
const SPANS: [(u8, u8); 11] =
    [(2, 5), (1, 7), (1, 8), (1, 9), (1, 10), (2, 10), (2, 11), (3, 11), (4, 11), (5, 11), (7, 10)];

bitboard! {
    /// A set of points.
    PointSet(u128) of Point
}

impl PointSet {
    /// The point with the highest index, in a set that is not empty.
    #[inline(always)]
    pub(crate) const fn highest(self) -> Point {
        Point((u128::BITS - 1 - self.0.leading_zeros()) as u8)
    }
}

impl Bitboard for PointSet {
    #[inline(always)]
    fn up(self, bits: u32) -> PointSet {
        PointSet(self.0 << bits)
    }

    #[inline(always)]
    fn down(self, bits: u32) -> PointSet {
        PointSet(self.0 >> bits)
    }
}

pub(crate) const BOARD: PointSet = {
    let (mut set, mut index) = (0, 0);
    while index < 121 {
        if let Some(point) = Point::new(index / 11, index % 11 + 1) {
            set |= point.bit().0;
        }
        index += 1;
    }
    PointSet(set)
};

/// One of the six ways along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "points of the compass, with column A in the west")]
pub enum Direction {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
}

impl Direction {
    /// All six, clockwise.
    pub const ALL: [Direction; 6] = {
        use Direction::*;
        [North, NorthEast, SouthEast, South, SouthWest, NorthWest]
    };

    /// The three that lead to a later column or a higher number.
    pub(crate) const AXES: [Direction; 3] = [Direction::North, Direction::NorthEast, Direction::SouthEast];

    /// The way back.
    #[inline(always)]
    pub const fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 3) % 6]
    }

    /// What a step adds to the column and to the number.
    const fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0)][self as usize]
    }

    /// Whether a step raises a point's index.
    #[inline(always)]
    pub(crate) const fn ascends(self) -> bool {
        (self as usize) < 3
    }

    /// How far a step moves a point's index.
    #[inline(always)]
    const fn stride(self) -> u32 {
        [1, 12, 11][self as usize % 3]
    }

    /// `set` moved by one to five `steps`. The caller masks what has left the board.
    #[inline(always)]
    pub(crate) fn shift<B: Bitboard>(self, set: B, steps: u32) -> B {
        if self.ascends() { set.up(self.stride() * steps) } else { set.down(self.stride() * steps) }
    }
}

/// An intersection of the board, written from `a2` to `k10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// f6.
    pub const CENTRE: Point = Point::new(5, 6).expect("f6 is on the board");

    /// The point in `column` (0 is A) with this `number` (from 1), if it is on the board.
    pub const fn new(column: u8, number: u8) -> Option<Point> {
        if column > 10 || number < SPANS[column as usize].0 || number > SPANS[column as usize].1 {
            return None;
        }
        Some(Point(column * 11 + number - 1))
    }

    /// All points in the order of a written position: columns A to K, each from its lowest number.
    pub fn all() -> impl Iterator<Item = Point> {
        Point::each(BOARD)
    }

    /// The column, 0 for A.
    pub const fn column(self) -> u8 {
        self.0 / 11
    }

    /// The number of the line, from 1.
    pub const fn number(self) -> u8 {
        self.0 % 11 + 1
    }

    /// The neighbour in `direction`, unless this is the edge.
    pub const fn step(self, direction: Direction) -> Option<Point> {
        let (columns, numbers) = direction.offset();
        Point::new(self.column().wrapping_add_signed(columns), self.number().wrapping_add_signed(numbers))
    }

    /// The direction in which `other` lies, if the two are in line.
    #[inline(always)]
    pub(crate) fn direction_to(self, other: Point) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beyond(direction).contains(other))
    }

    /// The points after this one in `direction`, up to the edge.
    #[inline(always)]
    pub(crate) fn beyond(self, direction: Direction) -> PointSet {
        static RAYS: [[u128; 6]; 128] = rays();
        PointSet(RAYS[self.index() % 128][direction as usize])
    }

    /// The points strictly between this one and `other`, which must be in line with it.
    #[inline(always)]
    pub(crate) fn between(self, other: Point) -> PointSet {
        static GAPS: [u128; 128] = gaps();
        let (lower, distance) = (self.0.min(other.0), self.0.abs_diff(other.0));
        PointSet(GAPS[usize::from(distance) % 128] << lower)
    }

    /// The points of a set, in the order of [`Point::all`].
    #[inline(always)]
    pub(crate) fn each(set: PointSet) -> impl Iterator<Item = Point> {
        set.iter()
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Point {
        Point(index)
    }

    /// The point's bit in a set, below 121.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> PointSet {
        PointSet(1 << self.0)
    }
}

const fn rays() -> [[u128; 6]; 128] {
    let mut table = [[0; 6]; 128];
    let mut pair = 0;
    while pair < 121 * 6 {
        let mut point = Point((pair / 6) as u8);
        while let Some(next) = point.step(Direction::ALL[pair % 6]) {
            table[pair / 6][pair % 6] |= next.bit().0;
            point = next;
        }
        pair += 1;
    }
    table
}

/// The points between point 0 and each point in line with it. An index tells both the axis and the steps.
const fn gaps() -> [u128; 128] {
    let mut table = [0; 128];
    let mut pair = 0;
    while pair < 3 * 8 {
        let (axis, steps) = (Direction::AXES[pair / 8], pair as u32 % 8 + 1);
        let last = axis.stride() * steps;
        table[(last + axis.stride()) as usize] = table[last as usize] | (1 << last);
        pair += 1;
    }
    table
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.number())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
