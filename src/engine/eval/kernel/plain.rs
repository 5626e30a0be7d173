//! The kernel in plain integers, which every processor has.

use core::ops::{BitAnd, BitOr, Not};

use super::{Kernel, Pair, TERMS, Terms};
use crate::rules::Bitboard;
use crate::rules::isa::Plain;

// SAFETY: a register is one `i16`.
unsafe impl Kernel for Plain {
    type Lanes = i16;
    type Sums = i32;
    type Pair = PlainPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> PlainPair {
        PlainPair(movers, others)
    }

    #[inline(always)]
    fn add_signed(self, lanes: i16, other: i16, sign: i16) -> i16 {
        // A 486 is slow to multiply.
        if sign < 0 { lanes.wrapping_sub(other) } else { lanes.wrapping_add(other) }
    }

    #[inline(always)]
    fn multiply(self, lanes: i16, other: i16) -> i16 {
        lanes.wrapping_mul(other)
    }

    #[inline(always)]
    fn clip(self, lanes: i16, most: i16) -> i16 {
        lanes.clamp(0, most)
    }

    #[inline(always)]
    fn no_sums(self) -> i32 {
        0
    }

    #[inline(always)]
    fn add_products(self, sums: i32, lanes: i16, other: i16) -> i32 {
        sums.wrapping_add(i32::from(lanes) * i32::from(other))
    }

    #[inline(always)]
    fn total(self, sums: i32) -> i32 {
        sums
    }
}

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
