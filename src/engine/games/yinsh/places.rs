//! The board's geometry, as the tables of the evaluation and of the policy index it.

use crate::engine::eval::places::up_to_symmetry;
use crate::rules::yinsh::{BOARD, PointSet};

/// A point's distance from the centre, and from the nearest of the three long diagonals.
pub(super) const PLACES: usize = 16;
/// What a step in each direction adds to a point's index.
pub(super) const STEPS: [i8; 6] = [1, 12, 11, -1, -12, -11];

/// Points that a turn or a reflection of the board exchanges have the same place.
pub(super) static PLACE_OF: [u8; 128] = {
    let (mut table, mut points) = ([0; 128], BOARD);
    while !points.is_empty() {
        let point = points.lowest();
        let (x, y, z) = (
            point.column().abs_diff(5),
            point.number().abs_diff(6),
            point.column().abs_diff(point.number() - 1),
        );
        // The centre counts as one of its neighbours.
        table[point.index()] = up_to_symmetry(x, y, z).saturating_sub(3);
        points = PointSet(points.0 & (points.0 - 1));
    }
    table
};
