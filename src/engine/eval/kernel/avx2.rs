//! The kernel in AVX2.
//!
//! Every `unsafe` block here needs only that the host has AVX2. A `Vector` proves it, and so does a
//! `VectorPair`, which only a `Vector` makes.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, Not};

use super::{Kernel, Pair, TERMS, Terms};
use crate::rules::Bitboard;
use crate::rules::isa::Vector;

// SAFETY: a register is sixteen `i16`.
unsafe impl Kernel for Vector {
    type Lanes = __m256i;
    type Sums = __m256i;
    type Pair = VectorPair;

    #[inline(always)]
    fn pair(self, movers: u128, others: u128) -> VectorPair {
        VectorPair(unsafe { transmute::<[u128; 2], __m256i>([movers, others]) })
    }

    #[inline(always)]
    fn add_signed(self, lanes: __m256i, other: __m256i, sign: i16) -> __m256i {
        unsafe { _mm256_add_epi16(lanes, _mm256_sign_epi16(other, _mm256_set1_epi16(sign))) }
    }

    #[inline(always)]
    fn multiply(self, lanes: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_mullo_epi16(lanes, other) }
    }

    #[inline(always)]
    fn clip(self, lanes: __m256i, most: i16) -> __m256i {
        unsafe { _mm256_min_epi16(_mm256_max_epi16(lanes, _mm256_setzero_si256()), _mm256_set1_epi16(most)) }
    }

    #[inline(always)]
    fn no_sums(self) -> __m256i {
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, lanes: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(lanes, other)) }
    }

    #[inline(always)]
    fn total(self, sums: __m256i) -> i32 {
        unsafe { transmute::<__m256i, [i32; 8]>(sums) }.into_iter().fold(0, i32::wrapping_add)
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
