//! The kernel in AVX2.
//!
//! Every `unsafe` block here needs only that the host has AVX2. A `Vector` proves it, and so does a
//! `VectorPair`, which only a `Vector` makes.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, Not};

use super::{Kernel, Pair, TERMS, Terms};
use crate::engine::eval::network::{Block, LANES, Lanes, Pools, SQUARES_SHIFT, UNIT_ONE, UNIT_ZERO};
use crate::rules::Bitboard;
use crate::rules::isa::Vector;

impl Kernel for Vector {
    type Pair = VectorPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> VectorPair {
        VectorPair(unsafe { transmute::<[u128; 2], __m256i>([movers, others]) })
    }

    #[inline(always)]
    fn a_byte_each<const SETS: usize, const BYTES: usize, const PLACES: usize>(
        self,
        sets: [[u8; BYTES]; SETS],
    ) -> [u8; PLACES] {
        let mut bytes = [0; PLACES];
        for (index, places) in bytes.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            unsafe {
                let mut numbers = _mm256_setzero_si256();
                for set in sets.iter().rev() {
                    let members = members(i32::from_le_bytes(set.as_chunks::<4>().0[index]));
                    numbers = _mm256_sub_epi8(_mm256_add_epi8(numbers, numbers), members);
                }
                *places = transmute::<__m256i, [u8; 32]>(numbers);
            }
        }
        bytes
    }

    #[inline(always)]
    fn add(self, units: Block, row: &Block) -> Block {
        unsafe { transmute::<__m256i, Block>(_mm256_add_epi32(register(units), register(*row))) }
    }

    #[inline(always)]
    fn add_squares(self, pools: Lanes, units: Block) -> Lanes {
        unsafe {
            let above_zero = _mm256_subs_epu8(register(units), _mm256_set1_epi8(UNIT_ZERO as i8));
            let clipped = _mm256_min_epu8(above_zero, _mm256_set1_epi8(UNIT_ONE as i8));
            let squares =
                _mm256_srli_epi16::<{ SQUARES_SHIFT as i32 }>(_mm256_maddubs_epi16(clipped, clipped));
            transmute::<__m256i, Lanes>(_mm256_add_epi16(transmute::<Lanes, __m256i>(pools), squares))
        }
    }

    #[inline(always)]
    fn weigh(self, values: &[Lanes], weights: &[Lanes]) -> i32 {
        let sums = unsafe { transmute::<__m256i, [i32; 8]>(products(values, weights)) };
        sums.into_iter().fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    fn weigh_each<const BLOCKS: usize>(
        self,
        pools: &Pools<BLOCKS>,
        neurons: &[Pools<BLOCKS>; LANES],
    ) -> [i32; LANES] {
        let values = pools.as_flattened();
        let sums = [weigh_eight(values, &neurons[..8]), weigh_eight(values, &neurons[8..])];
        unsafe { transmute::<[__m256i; 2], [i32; LANES]>(sums) }
    }
}

/// A byte for each bit of `set`: -1 if it is on, or else 0.
#[inline(always)]
fn members(set: i32) -> __m256i {
    const EACH_BYTE: i64 = 0x0101_0101_0101_0101;
    unsafe {
        let eight_times = _mm256_setr_epi64x(0, EACH_BYTE, 2 * EACH_BYTE, 3 * EACH_BYTE);
        let each_bit = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64.cast_signed());
        let bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(set), eight_times);
        _mm256_cmpeq_epi8(_mm256_and_si256(bytes, each_bit), each_bit)
    }
}

#[inline(always)]
fn register(row: Block) -> __m256i {
    unsafe { transmute::<Block, __m256i>(row) }
}

/// Eight sums that share the products between them.
#[inline(always)]
fn products(values: &[Lanes], weights: &[Lanes]) -> __m256i {
    unsafe {
        let mut sums = _mm256_setzero_si256();
        for (&values, &weights) in values.iter().zip(weights) {
            let [values, weights] = transmute::<[Lanes; 2], [__m256i; 2]>([values, weights]);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(values, weights));
        }
        sums
    }
}

#[inline(always)]
fn weigh_eight<const BLOCKS: usize>(values: &[Lanes], neurons: &[Pools<BLOCKS>]) -> __m256i {
    let (early, late) = (weigh_four(values, &neurons[..4]), weigh_four(values, &neurons[4..]));
    unsafe {
        let low_halves = _mm256_permute2x128_si256::<0x20>(early, late);
        _mm256_add_epi32(low_halves, _mm256_permute2x128_si256::<0x31>(early, late))
    }
}

/// Each half has a part of four neurons' sums.
#[inline(always)]
fn weigh_four<const BLOCKS: usize>(values: &[Lanes], neurons: &[Pools<BLOCKS>]) -> __m256i {
    unsafe {
        let first_two = _mm256_hadd_epi32(
            products(values, neurons[0].as_flattened()),
            products(values, neurons[1].as_flattened()),
        );
        let last_two = _mm256_hadd_epi32(
            products(values, neurons[2].as_flattened()),
            products(values, neurons[3].as_flattened()),
        );
        _mm256_hadd_epi32(first_two, last_two)
    }
}

/// A side in each half of a register.
#[derive(Clone, Copy)]
pub(crate) struct VectorPair(__m256i);

/// The count of the bits in each byte of a pair.
#[derive(Clone, Copy)]
pub(crate) struct ByteCounts(__m256i);

impl Pair for VectorPair {
    type Tally = ByteCounts;

    #[inline(always)]
    fn swapped(self) -> VectorPair {
        VectorPair(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) })
    }

    #[inline(always)]
    fn halves(self) -> [u128; 2] {
        unsafe { transmute::<__m256i, [u128; 2]>(self.0) }
    }

    #[inline(always)]
    fn tally(self) -> ByteCounts {
        unsafe {
            let bits_of_nibble =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_and_si256(self.0, _mm256_set1_epi8(15));
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), _mm256_set1_epi8(15));
            let (low, high) =
                (_mm256_shuffle_epi8(bits_of_nibble, low), _mm256_shuffle_epi8(bits_of_nibble, high));
            ByteCounts(_mm256_add_epi8(low, high))
        }
    }

    #[inline(always)]
    fn add(one: ByteCounts, other: ByteCounts) -> ByteCounts {
        ByteCounts(unsafe { _mm256_add_epi8(one.0, other.0) })
    }

    #[inline(always)]
    fn totals(tallies: [ByteCounts; TERMS / 2]) -> Terms {
        let (early, late) = (eight_totals(&tallies[..8]), eight_totals(&tallies[8..]));
        unsafe {
            let movers = _mm256_permute2x128_si256::<0x20>(early, late);
            let others = _mm256_permute2x128_si256::<0x31>(early, late);
            transmute::<[__m256i; 2], Terms>([movers, others])
        }
    }
}

/// Each half has its side's totals of eight tallies.
#[inline(always)]
fn eight_totals(tallies: &[ByteCounts]) -> __m256i {
    unsafe {
        let first_four = _mm256_packus_epi32(two_totals(&tallies[0..]), two_totals(&tallies[2..]));
        let last_four = _mm256_packus_epi32(two_totals(&tallies[4..]), two_totals(&tallies[6..]));
        _mm256_hadd_epi16(first_four, last_four)
    }
}

/// The totals of each 64 bits of the first two tallies, in 32 bits each.
#[inline(always)]
fn two_totals(tallies: &[ByteCounts]) -> __m256i {
    unsafe {
        let zero = _mm256_setzero_si256();
        _mm256_packus_epi32(_mm256_sad_epu8(tallies[0].0, zero), _mm256_sad_epu8(tallies[1].0, zero))
    }
}

/// AVX2 shifts bits only within 64, so those that cross over are moved apart.
impl Bitboard for VectorPair {
    #[inline(always)]
    fn up(self, bits: u32) -> VectorPair {
        unsafe {
            let staying = _mm256_sllv_epi64(self.0, _mm256_set1_epi64x(bits.into()));
            let low_as_high = _mm256_bslli_epi128::<8>(self.0);
            let crossing = _mm256_srlv_epi64(low_as_high, _mm256_set1_epi64x((64 - bits).into()));
            VectorPair(_mm256_or_si256(staying, crossing))
        }
    }

    #[inline(always)]
    fn down(self, bits: u32) -> VectorPair {
        unsafe {
            let staying = _mm256_srlv_epi64(self.0, _mm256_set1_epi64x(bits.into()));
            let high_as_low = _mm256_bsrli_epi128::<8>(self.0);
            let crossing = _mm256_sllv_epi64(high_as_low, _mm256_set1_epi64x((64 - bits).into()));
            VectorPair(_mm256_or_si256(staying, crossing))
        }
    }
}

impl BitAnd for VectorPair {
    type Output = VectorPair;

    #[inline(always)]
    fn bitand(self, other: VectorPair) -> VectorPair {
        VectorPair(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for VectorPair {
    type Output = VectorPair;

    #[inline(always)]
    fn bitor(self, other: VectorPair) -> VectorPair {
        VectorPair(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl Not for VectorPair {
    type Output = VectorPair;

    #[inline(always)]
    fn not(self) -> VectorPair {
        VectorPair(unsafe { _mm256_xor_si256(self.0, _mm256_set1_epi8(-1)) })
    }
}
