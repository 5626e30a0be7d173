//! The kernel in ARM's NEON. Its `unsafe` blocks need only NEON, without which this file is not built.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::Kernel;
use super::plain::PlainPair;
use crate::engine::eval::network::{Block, Lanes, SQUARES_SHIFT, UNIT_ONE, UNIT_ZERO};
use crate::rules::isa::Vector;

impl Kernel for Vector {
    type Pair = PlainPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> PlainPair {
        PlainPair(movers, others)
    }

    #[inline(always)]
    fn add(self, units: Block, row: &Block) -> Block {
        unsafe {
            let [units, row] = transmute::<[Block; 2], [[uint32x4_t; 2]; 2]>([units, *row]);
            transmute::<[uint32x4_t; 2], Block>([vaddq_u32(units[0], row[0]), vaddq_u32(units[1], row[1])])
        }
    }

    #[inline(always)]
    fn add_squares(self, pools: Lanes, units: Block) -> Lanes {
        unsafe {
            let mut pools = transmute::<Lanes, [uint16x8_t; 2]>(pools);
            for (pools, units) in pools.iter_mut().zip(transmute::<Block, [uint8x16_t; 2]>(units)) {
                let clipped = vminq_u8(vqsubq_u8(units, vdupq_n_u8(UNIT_ZERO)), vdupq_n_u8(UNIT_ONE));
                let low = vmull_u8(vget_low_u8(clipped), vget_low_u8(clipped));
                let squares = vpaddq_u16(low, vmull_high_u8(clipped, clipped));
                *pools = vsraq_n_u16::<{ SQUARES_SHIFT as i32 }>(*pools, squares);
            }
            transmute::<[uint16x8_t; 2], Lanes>(pools)
        }
    }

    #[inline(always)]
    fn weigh(self, values: &[Lanes], weights: &[Lanes]) -> i32 {
        unsafe {
            let mut sums = vdupq_n_s32(0);
            let eights = |numbers| <[Lanes]>::as_flattened(numbers).as_chunks::<8>().0;
            for (&values, &weights) in eights(values).iter().zip(eights(weights)) {
                let [values, weights] = transmute::<[[i16; 8]; 2], [int16x8_t; 2]>([values, weights]);
                sums = vmlal_s16(sums, vget_low_s16(values), vget_low_s16(weights));
                sums = vmlal_high_s16(sums, values, weights);
            }
            vaddvq_s32(sums)
        }
    }
}
