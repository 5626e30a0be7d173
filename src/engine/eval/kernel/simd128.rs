//! The kernel in WebAssembly's vector instructions.

use core::arch::wasm32::*;

use super::Kernel;
use super::plain::PlainPair;
use crate::rules::isa::Vector;

// SAFETY: a register is eight `i16`.
unsafe impl Kernel for Vector {
    type Lanes = v128;
    type Sums = v128;
    type Pair = PlainPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> PlainPair {
        PlainPair(movers, others)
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
