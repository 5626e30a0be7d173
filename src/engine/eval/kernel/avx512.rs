//! The kernel in AVX-512, which takes two blocks at once. It leaves the rest to AVX2.
//!
//! Every `unsafe` block here needs only that the host has AVX-512, which a `Wide` proves.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::Kernel;
use super::avx2::VectorPair;
use crate::engine::eval::network::{
    Block, LANES, Lanes, Pattern, Pools, Rows, SQUARES_SHIFT, UNIT_ONE, UNIT_ZERO,
};
use crate::rules::isa::Wide;

impl Kernel for Wide {
    type Pair = VectorPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> VectorPair {
        self.narrow().pair(movers, others)
    }

    #[inline(always)]
    fn a_byte_each<const SETS: usize, const BYTES: usize, const PLACES: usize>(
        self,
        sets: [[u8; BYTES]; SETS],
    ) -> [u8; PLACES] {
        let mut bytes = [0; PLACES];
        for (index, places) in bytes.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            unsafe {
                let mut numbers = _mm512_setzero_si512();
                for (bit, set) in sets.iter().enumerate() {
                    let members = u64::from_le_bytes(set.as_chunks::<8>().0[index]);
                    numbers = _mm512_mask_add_epi8(numbers, members, numbers, _mm512_set1_epi8(1 << bit));
                }
                *places = transmute::<__m512i, [u8; 64]>(numbers);
            }
        }
        bytes
    }

    #[inline(always)]
    fn add(self, units: Block, row: &Block) -> Block {
        self.narrow().add(units, row)
    }

    #[inline(always)]
    fn add_squares(self, pools: Lanes, units: Block) -> Lanes {
        self.narrow().add_squares(pools, units)
    }

    #[inline(always)]
    fn pool<const BLOCKS: usize, const PATTERNS: usize>(
        self,
        pools: &mut [Lanes; BLOCKS],
        rows: &Rows<BLOCKS>,
        patterns: [Pattern; PATTERNS],
    ) {
        let (pairs, []) = pools.as_chunks_mut::<2>() else {
            return self.narrow().pool(pools, rows, patterns);
        };
        for (pair, pools) in pairs.iter_mut().enumerate() {
            unsafe {
                let zero = _mm512_set1_epi8(UNIT_ZERO as i8);
                let mut units = zero;
                for pattern in patterns {
                    let row = transmute::<[Block; 2], __m512i>(rows[pattern.row()].as_chunks().0[pair]);
                    units = _mm512_add_epi32(units, row);
                }
                let clipped =
                    _mm512_min_epu8(_mm512_subs_epu8(units, zero), _mm512_set1_epi8(UNIT_ONE as i8));
                let squares = _mm512_srli_epi16::<SQUARES_SHIFT>(_mm512_maddubs_epi16(clipped, clipped));
                *pools = transmute::<__m512i, [Lanes; 2]>(_mm512_add_epi16(register(pools), squares));
            }
        }
    }

    #[inline(always)]
    fn weigh(self, values: &[Lanes], weights: &[Lanes]) -> i32 {
        match values.len() % 2 {
            0 => unsafe { _mm512_reduce_add_epi32(products(values, weights)) },
            _ => self.narrow().weigh(values, weights),
        }
    }

    /// Each round of folding halves the registers, and the parts that each sum is in.
    #[inline(always)]
    fn weigh_each<const BLOCKS: usize>(
        self,
        pools: &Pools<BLOCKS>,
        neurons: &[Pools<BLOCKS>; LANES],
    ) -> [i32; LANES] {
        unsafe {
            let mut sums = [_mm512_setzero_si512(); LANES];
            for (sum, weights) in sums.iter_mut().zip(neurons) {
                *sum = products(pools.as_flattened(), weights.as_flattened());
            }
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
            for registers in [8, 4, 2, 1] {
                for index in 0..registers {
                    let (one, other) = (sums[2 * index], sums[2 * index + 1]);
                    let evens = _mm512_permutex2var_epi32(one, even, other);
                    sums[index] = _mm512_add_epi32(evens, _mm512_permutex2var_epi32(one, odd, other));
                }
            }
            transmute::<__m512i, [i32; LANES]>(sums[0])
        }
    }
}

#[inline(always)]
fn register(two: &[Lanes; 2]) -> __m512i {
    unsafe { transmute::<[Lanes; 2], __m512i>(*two) }
}

/// Sixteen sums that share the products between them.
#[inline(always)]
fn products(values: &[Lanes], weights: &[Lanes]) -> __m512i {
    unsafe {
        let mut sums = _mm512_setzero_si512();
        for (values, weights) in values.as_chunks().0.iter().zip(weights.as_chunks().0) {
            sums = _mm512_dpwssd_epi32(sums, register(values), register(weights));
        }
        sums
    }
}
