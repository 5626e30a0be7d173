//! Where rings may go and where rows stand, found for the whole board at once.

use super::{Direction, Move, Point};
use crate::rules::MoveList;

/// `sources`, and what they reach in `direction` through unbroken runs of `open` points.
#[inline(always)]
fn flood(mut sources: u128, mut open: u128, direction: Direction) -> u128 {
    for steps in [1, 2, 4, 8] {
        sources |= open & direction.shift(sources, steps);
        open &= direction.shift(open, steps);
    }
    sources
}

/// The points that `rings` may reach in `direction`. Rings block each other, so no two reach the same.
#[inline(always)]
fn landings(rings: u128, markers: u128, empty: u128, direction: Direction) -> u128 {
    let slid = flood(rings, empty, direction);
    direction.shift(flood(slid, markers, direction), 1) & empty
}

#[inline(always)]
pub(super) fn count_slides(rings: u128, markers: u128, empty: u128) -> usize {
    let mut total = 0;
    for direction in Direction::ALL {
        total += landings(rings, markers, empty, direction).count_ones();
    }
    total as usize
}

#[inline(always)]
pub(super) fn can_slide(rings: u128, markers: u128, empty: u128) -> bool {
    (rings << 1 | rings >> 1) & empty != 0 || count_slides(rings, markers, empty) > 0
}

#[inline(always)]
pub(super) fn generate_slides(rings: u128, markers: u128, empty: u128, moves: &mut MoveList<Move>) {
    for direction in Direction::ALL {
        moves.extend(Point::each(landings(rings, markers, empty, direction)).map(|to| {
            let behind = to.beyond(direction.opposite()) & rings;
            let nearest =
                if direction.ascends() { 127 - behind.leading_zeros() } else { behind.trailing_zeros() };
            Move::Slide { from: Point::from_index(nearest as u8), to }
        }));
    }
}

/// The lower ends of the rows of five along `axis`.
#[inline(always)]
pub(super) fn row_starts(markers: u128, axis: Direction) -> u128 {
    let back = axis.opposite();
    let two = markers & back.shift(markers, 1);
    two & back.shift(two, 2) & back.shift(markers, 4)
}

#[inline(always)]
pub(super) fn has_row(markers: u128) -> bool {
    let [north, north_east, south_east] = Direction::AXES;
    row_starts(markers, north) | row_starts(markers, north_east) | row_starts(markers, south_east) != 0
}
