//! The kernel in ARM's NEON. Its `unsafe` blocks need only NEON, without which this file is not built.

use core::arch::aarch64::*;

use super::Kernel;
use super::plain::PlainPair;
use crate::rules::isa::Vector;

// SAFETY: a register is eight `i16`.
unsafe impl Kernel for Vector {
    type Lanes = int16x8_t;
    type Sums = int32x4_t;
    type Pair = PlainPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> PlainPair {
        PlainPair(movers, others)
    }

    #[inline(always)]
    fn add_signed(self, lanes: int16x8_t, other: int16x8_t, sign: i16) -> int16x8_t {
        unsafe { vmlaq_n_s16(lanes, other, sign) }
    }

    #[inline(always)]
    fn multiply(self, lanes: int16x8_t, other: int16x8_t) -> int16x8_t {
        unsafe { vmulq_s16(lanes, other) }
    }

    #[inline(always)]
    fn clip(self, lanes: int16x8_t, most: i16) -> int16x8_t {
        unsafe { vminq_s16(vmaxq_s16(lanes, vdupq_n_s16(0)), vdupq_n_s16(most)) }
    }

    #[inline(always)]
    fn no_sums(self) -> int32x4_t {
        unsafe { vdupq_n_s32(0) }
    }

    #[inline(always)]
    fn add_products(self, sums: int32x4_t, lanes: int16x8_t, other: int16x8_t) -> int32x4_t {
        unsafe {
            let low = vmull_s16(vget_low_s16(lanes), vget_low_s16(other));
            vaddq_s32(sums, vmlal_high_s16(low, lanes, other))
        }
    }

    #[inline(always)]
    fn total(self, sums: int32x4_t) -> i32 {
        unsafe { vaddvq_s32(sums) }
    }
}
