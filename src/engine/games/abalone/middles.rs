//! How far each cell is from the middle of each side's marbles.

use crate::rules::Abalone;
use crate::rules::abalone::{CELLS, Cell, CellSet};

/// Distances count in half steps, up to one less than this.
const DISTANCES: usize = 12;
/// What a cell's two distances may be.
pub(super) const BEARINGS: usize = DISTANCES * DISTANCES;

/// A spot is a point of a grid four times as fine as the board's, and wide enough for the way between any two.
const FINE: usize = 4;
const SPAN: usize = 8 * FINE;
const WIDTH: usize = 2 * SPAN + 1;
const CENTRAL_SPOT: usize = SPAN * WIDTH + SPAN;
/// Above the spot of every cell, and quick to wrap at.
const SPOTS: usize = (CENTRAL_SPOT + 1).next_power_of_two();

/// The distance of each spot from the middle of the mover's marbles, and from that of the other side's.
pub(super) struct Middles([&'static [u8; SPOTS]; 2]);

impl Middles {
    #[inline(always)]
    pub fn of(position: &Abalone) -> Middles {
        Middles([distances(position.own), distances(position.theirs)])
    }

    /// A number for the distances of a cell from the middle of `side`, and from the other one.
    #[inline(always)]
    pub fn bearing(&self, side: usize, cell: usize) -> usize {
        let spot = usize::from(SPOT_OF[cell % 64]) % SPOTS;
        usize::from(self.0[side][spot]) * DISTANCES + usize::from(self.0[1 - side][spot])
    }
}

#[inline(always)]
fn distances(marbles: CellSet) -> &'static [u8; SPOTS] {
    let (mut sums, mut count) = (0, 0);
    for marble in marbles.iter() {
        sums += COORDINATES[marble.index() % 64];
        count += 1;
    }
    let mean = |sum: u32| ((FINE as u32 * sum + count / 2) / count.max(1)) as usize;
    let middle = mean(sums >> 16) * WIDTH + mean(sums & 0xFFFF);
    HALF_STEPS[CENTRAL_SPOT - middle..].first_chunk().expect("the table goes on for long enough")
}

/// Each cell's row in the high half, and its number from 0 in the low one.
static COORDINATES: [u32; 64] = {
    let (mut table, mut index) = ([0; 64], 0);
    while index < CELLS {
        let cell = Cell::from_index(index as u8);
        table[index] = (cell.row() as u32) << 16 | (cell.number() as u32 - 1);
        index += 1;
    }
    table
};

static SPOT_OF: [u16; 64] = {
    let (mut table, mut index) = ([0; 64], 0);
    while index < CELLS {
        let (row, number) = (COORDINATES[index] as usize >> 16, COORDINATES[index] as usize & 0xFFFF);
        table[index] = (FINE * (row * WIDTH + number)) as u16;
        index += 1;
    }
    table
};

/// The distance, as the crow flies, of each spot from the central one.
static HALF_STEPS: [u8; CENTRAL_SPOT + SPOTS] = {
    let (mut table, mut spot) = ([0; _], 0);
    while spot < WIDTH * WIDTH {
        let (x, y) = ((spot / WIDTH) as i32 - SPAN as i32, (spot % WIDTH) as i32 - SPAN as i32);
        let halves = (x * x + y * y - x * y).isqrt() as usize * 2 / FINE;
        table[spot] = if halves < DISTANCES { halves } else { DISTANCES - 1 } as u8;
        spot += 1;
    }
    table
};
