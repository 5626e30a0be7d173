//! Where rings may go and where rows stand, found for the whole board at once.

use super::{Direction, Move, PointSet};
use crate::rules::isa::one_copy_if_small;
use crate::rules::{Bitboard, MoveList, each_direction};

/// A ring goes on past any marker, and past an empty point unless it has just jumped.
#[inline(always)]
fn passable<B: Bitboard>(markers: B, empty: B, direction: Direction) -> B {
    markers | (empty & !direction.shift(markers, 1))
}

/// The points that `rings` come to in `direction`, with whatever stops them.
#[inline(always)]
pub(crate) fn ring_paths<B: Bitboard>(rings: B, markers: B, empty: B, direction: Direction) -> B {
    let open = passable(markers, empty, direction);
    let two_open = open & direction.shift(open, 1);
    let four_open = two_open & direction.shift(two_open, 2);
    // No line is longer than ten points, so a ring passes eight at most.
    let mut passed = rings;
    passed = passed | (open & direction.shift(passed, 1));
    passed = passed | (open & direction.shift(passed, 1));
    passed = passed | (two_open & direction.shift(passed, 2));
    passed = passed | (four_open & direction.shift(passed, 4));
    direction.shift(passed, 1)
}

/// The points that `rings` may reach in `direction`. Rings block each other, so no two reach the same.
#[inline(always)]
fn landings(rings: PointSet, markers: PointSet, empty: PointSet, direction: Direction) -> PointSet {
    if direction == Direction::North {
        // A carry runs through a string of ones as a ring does.
        let open = passable(markers, empty, direction);
        let carried = PointSet(open.0 + rings.up(1).0);
        return (carried ^ open) & empty;
    }
    ring_paths(rings, markers, empty, direction) & empty
}

#[inline(always)]
pub(super) fn count_slides(rings: PointSet, markers: PointSet, empty: PointSet) -> usize {
    let mut total = 0;
    each_direction!(direction => total += landings(rings, markers, empty, direction).count());
    total as usize
}

#[inline(always)]
pub(super) fn can_slide(rings: PointSet, markers: PointSet, empty: PointSet) -> bool {
    empty.meets(rings.up(1) | rings.down(1)) || one_copy_if_small!(count_slides(rings, markers, empty)) > 0
}

#[inline(always)]
pub(super) fn generate_slides(
    rings: PointSet,
    markers: PointSet,
    empty: PointSet,
    moves: &mut MoveList<Move>,
) {
    each_direction!(direction => for to in landings(rings, markers, empty, direction).iter() {
        let behind = to.beyond(direction.opposite()) & rings;
        let from = if direction.ascends() { behind.highest() } else { behind.lowest() };
        moves.push(Move::Slide { from, to });
    });
}

/// The lower ends of the rows of five along `axis`.
#[inline(always)]
pub(super) fn row_starts(markers: PointSet, axis: Direction) -> PointSet {
    let back = axis.opposite();
    let two = markers & back.shift(markers, 1);
    two & back.shift(two, 2) & back.shift(markers, 4)
}

#[inline(always)]
pub(super) fn has_row(markers: PointSet) -> bool {
    let [north, north_east, south_east] = Direction::AXES;
    let starts =
        row_starts(markers, north) | row_starts(markers, north_east) | row_starts(markers, south_east);
    !starts.is_empty()
}
