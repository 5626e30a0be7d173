//! The kernel in ARM's NEON. Its `unsafe` blocks need only NEON, without which this file is not built.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::plain::PlainPair;
use super::{Kernel, Terms};
use crate::engine::eval::network::{Pools, Row, SQUARES_SHIFT, UNIT_ONE, UNIT_ZERO};
use crate::rules::isa::Vector;

impl Kernel for Vector {
    type Pair = PlainPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> PlainPair {
        PlainPair(movers, others)
    }

    #[inline(always)]
    fn add(self, units: Row, row: &Row) -> Row {
        unsafe {
            let [units, row] = transmute::<[Row; 2], [[uint32x4_t; 2]; 2]>([units, *row]);
            transmute::<[uint32x4_t; 2], Row>([vaddq_u32(units[0], row[0]), vaddq_u32(units[1], row[1])])
        }
    }

    #[inline(always)]
    fn add_squares(self, pools: Pools, units: Row) -> Pools {
        unsafe {
            let mut pools = transmute::<Pools, [uint16x8_t; 2]>(pools);
            for (pools, units) in pools.iter_mut().zip(transmute::<Row, [uint8x16_t; 2]>(units)) {
                let clipped = vminq_u8(vqsubq_u8(units, vdupq_n_u8(UNIT_ZERO)), vdupq_n_u8(UNIT_ONE));
                let low = vmull_u8(vget_low_u8(clipped), vget_low_u8(clipped));
                let squares = vpaddq_u16(low, vmull_high_u8(clipped, clipped));
                *pools = vsraq_n_u16::<{ SQUARES_SHIFT as i32 }>(*pools, squares);
            }
            transmute::<[uint16x8_t; 2], Pools>(pools)
        }
    }

    #[inline(always)]
    fn weigh(self, values: &Terms, weights: &Terms) -> i32 {
        unsafe {
            let [values, weights] = transmute::<[Terms; 2], [[int16x8_t; 4]; 2]>([*values, *weights]);
            let mut sums = vdupq_n_s32(0);
            for (values, weights) in values.into_iter().zip(weights) {
                sums = vmlal_s16(sums, vget_low_s16(values), vget_low_s16(weights));
                sums = vmlal_high_s16(sums, values, weights);
            }
            vaddvq_s32(sums)
        }
    }
}
