//! The kernel in plain integers, which every processor has.

use core::ops::{BitAnd, BitOr, Not};

use super::{Kernel, Pair, TERMS, Terms};
use crate::engine::eval::eight_times;
use crate::engine::eval::network::{Block, Lanes, SQUARES_SHIFT, UNIT_ONE, UNIT_ZERO};
use crate::rules::Bitboard;
use crate::rules::isa::Plain;

impl Kernel for Plain {
    type Pair = PlainPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> PlainPair {
        PlainPair(movers, others)
    }

    #[inline(always)]
    fn add(self, mut units: Block, row: &Block) -> Block {
        eight_times!(word => units.0[word] = units.0[word].wrapping_add(row.0[word]));
        units
    }

    #[inline(always)]
    fn add_squares(self, mut pools: Lanes, units: Block) -> Lanes {
        eight_times!(word => {
            let square = |unit: usize| SQUARES[usize::from(units.0[word].to_le_bytes()[unit])];
            let two = &mut pools[2 * word..];
            two[0] = two[0].wrapping_add((square(0) + square(1)) >> SQUARES_SHIFT);
            two[1] = two[1].wrapping_add((square(2) + square(3)) >> SQUARES_SHIFT);
        });
        pools
    }

    #[inline(always)]
    fn weigh(self, values: &[Lanes], weights: &[Lanes]) -> i32 {
        let mut total = 0_i32;
        let eights = |numbers| <[Lanes]>::as_flattened(numbers).as_chunks::<8>().0;
        for (values, weights) in eights(values).iter().zip(eights(weights)) {
            eight_times!(index => total = total.wrapping_add(i32::from(values[index]) * i32::from(weights[index])));
        }
        total
    }
}

/// Each unit's square, once it is clipped. A 486 is slow to multiply.
static SQUARES: [i16; 256] = {
    let (mut table, mut byte) = ([0; 256], UNIT_ZERO as usize);
    while byte < 256 {
        let unit = byte as u8 - UNIT_ZERO;
        table[byte] = (if unit < UNIT_ONE { unit } else { UNIT_ONE } as i16).pow(2);
        byte += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(crate) struct PlainPair(pub u128, pub u128);

impl Pair for PlainPair {
    type Tally = [u32; 2];

    #[inline(always)]
    fn swapped(self) -> PlainPair {
        PlainPair(self.1, self.0)
    }

    #[inline(always)]
    fn halves(self) -> [u128; 2] {
        [self.0, self.1]
    }

    #[inline(always)]
    fn tally(self) -> [u32; 2] {
        [self.0.count_ones(), self.1.count_ones()]
    }

    #[inline(always)]
    fn add(one: [u32; 2], other: [u32; 2]) -> [u32; 2] {
        [one[0] + other[0], one[1] + other[1]]
    }

    #[inline(always)]
    fn totals(tallies: [[u32; 2]; TERMS / 2]) -> Terms {
        let mut terms = [0; TERMS];
        for (index, [movers, others]) in tallies.into_iter().enumerate() {
            terms[index] = movers as i16;
            terms[TERMS / 2 + index] = others as i16;
        }
        terms
    }
}

impl Bitboard for PlainPair {
    #[inline(always)]
    fn up(self, bits: u32) -> PlainPair {
        PlainPair(self.0 << bits, self.1 << bits)
    }

    #[inline(always)]
    fn down(self, bits: u32) -> PlainPair {
        PlainPair(self.0 >> bits, self.1 >> bits)
    }
}

impl BitAnd for PlainPair {
    type Output = PlainPair;

    #[inline(always)]
    fn bitand(self, other: PlainPair) -> PlainPair {
        PlainPair(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for PlainPair {
    type Output = PlainPair;

    #[inline(always)]
    fn bitor(self, other: PlainPair) -> PlainPair {
        PlainPair(self.0 | other.0, self.1 | other.1)
    }
}

impl Not for PlainPair {
    type Output = PlainPair;

    #[inline(always)]
    fn not(self) -> PlainPair {
        PlainPair(!self.0, !self.1)
    }
}
