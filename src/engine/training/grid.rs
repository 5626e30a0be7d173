//! Arithmetic on floats, in loops that the compiler turns into vector instructions. The sums are taken in one
//! order, so that every processor fits the same weights.

use crate::engine::eval::network::LANES;

pub(super) type Grid<const LINES: usize, const COLUMNS: usize> = [[[f32; LANES]; COLUMNS]; LINES];

#[inline(always)]
pub(super) fn zeros<const LINES: usize, const COLUMNS: usize>() -> Grid<LINES, COLUMNS> {
    [[[0.0; LANES]; COLUMNS]; LINES]
}

/// The grid that has `number` of each index.
#[inline(always)]
pub(super) fn grid<const LINES: usize, const COLUMNS: usize>(
    mut number: impl FnMut(usize) -> f32,
) -> Grid<LINES, COLUMNS> {
    let mut grid = zeros();
    for (index, place) in flat_mut(&mut grid).iter_mut().enumerate() {
        *place = number(index);
    }
    grid
}

#[inline(always)]
pub(super) fn flat<const LINES: usize, const COLUMNS: usize>(grid: &Grid<LINES, COLUMNS>) -> &[f32] {
    grid.as_flattened().as_flattened()
}

#[inline(always)]
pub(super) fn flat_mut<const LINES: usize, const COLUMNS: usize>(
    grid: &mut Grid<LINES, COLUMNS>,
) -> &mut [f32] {
    grid.as_flattened_mut().as_flattened_mut()
}

#[inline(always)]
pub(super) fn add_times<const LINES: usize, const COLUMNS: usize>(
    sums: &mut Grid<LINES, COLUMNS>,
    values: &Grid<LINES, COLUMNS>,
    times: f32,
) {
    for (sum, value) in flat_mut(sums).iter_mut().zip(flat(values)) {
        *sum += value * times;
    }
}

/// It adds lane by lane, which the compiler may not decide by itself.
#[inline(always)]
pub(super) fn dot<const LINES: usize, const COLUMNS: usize>(
    one: &Grid<LINES, COLUMNS>,
    other: &Grid<LINES, COLUMNS>,
) -> f32 {
    let mut sums = [0.0; LANES];
    for (one, other) in one.as_flattened().iter().zip(other.as_flattened()) {
        for lane in 0..LANES {
            sums[lane] += one[lane] * other[lane];
        }
    }
    for half in (0..LANES.ilog2()).rev().map(|power| 1 << power) {
        for lane in 0..half {
            sums[lane] += sums[half + lane];
        }
    }
    sums[0]
}
