//! The kernel in WebAssembly's vector instructions.

use core::arch::wasm32::*;
use core::ops::{BitAnd, BitOr, Not};

use super::{Kernel, Pair, TERMS, Terms};
use crate::rules::Bitboard;
use crate::rules::isa::Vector;

// SAFETY: a register is eight `i16`.
unsafe impl Kernel for Vector {
    type Lanes = v128;
    type Sums = v128;
    type Pair = VectorPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> VectorPair {
        let high = u64x2((movers >> 64) as u64, (others >> 64) as u64);
        VectorPair { low: u64x2(movers as u64, others as u64), high }
    }

    #[inline(always)]
    fn add_signed(self, lanes: v128, other: v128, sign: i16) -> v128 {
        if sign < 0 { i16x8_sub(lanes, other) } else { i16x8_add(lanes, other) }
    }

    #[inline(always)]
    fn multiply(self, lanes: v128, other: v128) -> v128 {
        i16x8_mul(lanes, other)
    }

    #[inline(always)]
    fn clip(self, lanes: v128, most: i16) -> v128 {
        i16x8_min(i16x8_max(lanes, i16x8_splat(0)), i16x8_splat(most))
    }

    #[inline(always)]
    fn no_sums(self) -> v128 {
        i32x4_splat(0)
    }

    #[inline(always)]
    fn add_products(self, sums: v128, lanes: v128, other: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(lanes, other))
    }

    #[inline(always)]
    fn total(self, sums: v128) -> i32 {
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
