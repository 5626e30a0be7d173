//! The kernel in WebAssembly's vector instructions.
//!
//! Its `unsafe` blocks only look at integers as registers, and back.

use core::arch::wasm32::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, Not};

use super::{Kernel, Pair, TERMS, Terms};
use crate::engine::eval::network::{Block, Lanes, SQUARES_SHIFT, UNIT_ONE, UNIT_ZERO};
use crate::rules::Bitboard;
use crate::rules::isa::Vector;

impl Kernel for Vector {
    type Pair = VectorPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> VectorPair {
        let high = u64x2((movers >> 64) as u64, (others >> 64) as u64);
        VectorPair { low: u64x2(movers as u64, others as u64), high }
    }

    #[inline(always)]
    fn a_byte_each<const SETS: usize, const BYTES: usize, const PLACES: usize>(
        self,
        sets: [[u8; BYTES]; SETS],
    ) -> [u8; PLACES] {
        let (mut bytes, each_bit) = ([0; PLACES], u64x2_splat(0x8040_2010_0804_0201));
        for (index, places) in bytes.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let mut numbers = u8x16_splat(0);
            for set in sets.iter().rev() {
                let two = u16x8_splat(u16::from_le_bytes(set.as_chunks::<2>().0[index]));
                let eight_times = u8x16_shuffle::<0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1>(two, two);
                let members = u8x16_eq(v128_and(eight_times, each_bit), each_bit);
                numbers = u8x16_sub(u8x16_add(numbers, numbers), members);
            }
            *places = unsafe { transmute::<v128, [u8; 16]>(numbers) };
        }
        bytes
    }

    #[inline(always)]
    fn add(self, units: Block, row: &Block) -> Block {
        let [units, row] = unsafe { transmute::<[Block; 2], [[v128; 2]; 2]>([units, *row]) };
        unsafe { transmute::<[v128; 2], Block>([u32x4_add(units[0], row[0]), u32x4_add(units[1], row[1])]) }
    }

    #[inline(always)]
    fn add_squares(self, pools: Lanes, units: Block) -> Lanes {
        let mut pools = unsafe { transmute::<Lanes, [v128; 2]>(pools) };
        for (pools, units) in pools.iter_mut().zip(unsafe { transmute::<Block, [v128; 2]>(units) }) {
            let clipped = u8x16_min(u8x16_sub_sat(units, u8x16_splat(UNIT_ZERO)), u8x16_splat(UNIT_ONE));
            let (first, second) = (v128_and(clipped, u16x8_splat(0xFF)), u16x8_shr(clipped, 8));
            let squares = u16x8_add(u16x8_mul(first, first), u16x8_mul(second, second));
            *pools = u16x8_add(*pools, u16x8_shr(squares, SQUARES_SHIFT));
        }
        unsafe { transmute::<[v128; 2], Lanes>(pools) }
    }

    #[inline(always)]
    fn weigh(self, values: &[Lanes], weights: &[Lanes]) -> i32 {
        let mut sums = i32x4_splat(0);
        for (&values, &weights) in values.iter().zip(weights) {
            let [values, weights] = unsafe { transmute::<[Lanes; 2], [[v128; 2]; 2]>([values, weights]) };
            sums = i32x4_add(sums, i32x4_dot_i16x8(values[0], weights[0]));
            sums = i32x4_add(sums, i32x4_dot_i16x8(values[1], weights[1]));
        }
        let halves = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
    }
}

/// The low words of both boards, and their high words. A shift then moves no bit from one lane to the other.
#[derive(Clone, Copy)]
pub(crate) struct VectorPair {
    low: v128,
    high: v128,
}

impl Pair for VectorPair {
    /// The mover's count in the low half, and the other side's in the high one.
    type Tally = u32;

    #[inline(always)]
    fn swapped(self) -> VectorPair {
        VectorPair {
            low: u64x2_shuffle::<1, 0>(self.low, self.low),
            high: u64x2_shuffle::<1, 0>(self.high, self.high),
        }
    }

    #[inline(always)]
    fn halves(self) -> [u128; 2] {
        let joined = |low: u64, high: u64| u128::from(high) << 64 | u128::from(low);
        [
            joined(u64x2_extract_lane::<0>(self.low), u64x2_extract_lane::<0>(self.high)),
            joined(u64x2_extract_lane::<1>(self.low), u64x2_extract_lane::<1>(self.high)),
        ]
    }

    #[inline(always)]
    fn tally(self) -> u32 {
        let movers = |words| u64x2_extract_lane::<0>(words).count_ones();
        let others = |words| u64x2_extract_lane::<1>(words).count_ones();
        (movers(self.low) + movers(self.high)) | (others(self.low) + others(self.high)) << 16
    }

    #[inline(always)]
    fn add(one: u32, other: u32) -> u32 {
        one + other
    }

    #[inline(always)]
    fn totals(tallies: [u32; TERMS / 2]) -> Terms {
        let mut terms = [0; TERMS];
        for (index, tally) in tallies.into_iter().enumerate() {
            terms[index] = tally as i16;
            terms[TERMS / 2 + index] = (tally >> 16) as i16;
        }
        terms
    }
}

impl Bitboard for VectorPair {
    #[inline(always)]
    fn up(self, bits: u32) -> VectorPair {
        let carried = u64x2_shr(self.low, 64 - bits);
        VectorPair { low: u64x2_shl(self.low, bits), high: v128_or(u64x2_shl(self.high, bits), carried) }
    }

    #[inline(always)]
    fn down(self, bits: u32) -> VectorPair {
        let carried = u64x2_shl(self.high, 64 - bits);
        VectorPair { low: v128_or(u64x2_shr(self.low, bits), carried), high: u64x2_shr(self.high, bits) }
    }
}

impl BitAnd for VectorPair {
    type Output = VectorPair;

    #[inline(always)]
    fn bitand(self, other: VectorPair) -> VectorPair {
        VectorPair { low: v128_and(self.low, other.low), high: v128_and(self.high, other.high) }
    }
}

impl BitOr for VectorPair {
    type Output = VectorPair;

    #[inline(always)]
    fn bitor(self, other: VectorPair) -> VectorPair {
        VectorPair { low: v128_or(self.low, other.low), high: v128_or(self.high, other.high) }
    }
}

impl Not for VectorPair {
    type Output = VectorPair;

    #[inline(always)]
    fn not(self) -> VectorPair {
        VectorPair { low: v128_not(self.low), high: v128_not(self.high) }
    }
}
