//! Where rings may go and where rows stand, found for the whole board at once.

use super::{Direction, Move, Point};
use crate::rules::{MoveList, each_direction};

/// The points that `rings` come to in `direction`, with whatever stops them.
///
/// A ring goes on past any marker, and past an empty point unless it has just jumped.
#[inline(always)]
fn paths(rings: u128, markers: u128, empty: u128, direction: Direction) -> u128 {
    let open = markers | empty & !direction.shift(markers, 1);
    if direction == Direction::North {
        // A carry runs through a string of ones as a ring does.
        return (open + (rings << 1)) ^ open;
    }
    let two_open = open & direction.shift(open, 1);
    let four_open = two_open & direction.shift(two_open, 2);
    let mut passed = rings;
    // No line is longer than ten points, so a ring passes eight at most.
    for (steps, crossing) in [(1, open), (1, open), (2, two_open), (4, four_open)] {
        passed |= crossing & direction.shift(passed, steps);
    }
    direction.shift(passed, 1)
}

/// The points that `rings` may reach in `direction`. Rings block each other, so no two reach the same.
#[inline(always)]
fn landings(rings: u128, markers: u128, empty: u128, direction: Direction) -> u128 {
    paths(rings, markers, empty, direction) & empty
}

#[inline(always)]
pub(super) fn count_slides(rings: u128, markers: u128, empty: u128) -> usize {
    let mut total = 0;
    each_direction!(direction => total += landings(rings, markers, empty, direction).count_ones());
    total as usize
}

#[inline(always)]
pub(super) fn reach(rings: u128, markers: u128, empty: u128) -> (usize, u128) {
    let (mut slides, mut points) = (0, 0);
    each_direction!(direction => {
        let met = paths(rings, markers, empty, direction);
        slides += (met & empty).count_ones();
        points |= met;
    });
    (slides as usize, points & (markers | empty))
}

#[inline(always)]
pub(super) fn can_slide(rings: u128, markers: u128, empty: u128) -> bool {
    (rings << 1 | rings >> 1) & empty != 0 || count_slides(rings, markers, empty) > 0
}

#[inline(always)]
pub(super) fn generate_slides(rings: u128, markers: u128, empty: u128, moves: &mut MoveList<Move>) {
    each_direction!(direction => for to in Point::each(landings(rings, markers, empty, direction)) {
        let behind = to.beyond(direction.opposite()) & rings;
        let nearest = if direction.ascends() { 127 - behind.leading_zeros() } else { behind.trailing_zeros() };
        moves.push(Move::Slide { from: Point::from_index(nearest as u8), to });
    });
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
