//! The network's arithmetic, in plain integers and in AVX2. Both give the same results.

use super::Terms;
use crate::rules::isa::{Isa, Plain, Vector};

/// Twelve vector registers' worth, so that a position's sums never leave the registers.
pub(super) const HIDDEN: usize = 192;
/// A hidden unit's sum is clipped between 0 and this, then squared.
const ONE: i16 = 256;
/// From squares times output weights, which count in 64ths, to the units of the terms' weights.
const OUTPUT_SHIFT: u32 = 11;

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(in crate::engine) struct Layer(pub(super) [i16; HIDDEN]);

/// The methods given here are the plain path.
pub(in crate::engine) trait Kernel: Isa {
    /// Adds `row` to `sums`, or with a `sign` of -1 takes it away.
    #[inline(always)]
    fn add(self, sums: &mut Layer, row: &Layer, sign: i16) {
        for (sum, weight) in sums.0.iter_mut().zip(&row.0) {
            *sum = sum.wrapping_add(weight.wrapping_mul(sign));
        }
    }

    /// The network's verdict. Output weights fit in a byte, so nothing overflows.
    #[inline(always)]
    fn output(self, sums: &Layer, weights: &Layer) -> i32 {
        let units = sums.0.iter().map(|&sum| sum.clamp(0, ONE)).zip(&weights.0);
        units.map(|(unit, &weight)| i32::from(unit * weight) * i32::from(unit)).sum::<i32>() >> OUTPUT_SHIFT
    }

    #[inline(always)]
    fn weigh(self, terms: &Terms, weights: &Terms) -> i32 {
        terms.iter().zip(weights).map(|(&term, &weight)| i32::from(term) * i32::from(weight)).sum()
    }
}

impl Kernel for Plain {}

#[cfg(not(target_arch = "x86_64"))]
impl Kernel for Vector {}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use core::arch::x86_64::*;
    use core::mem::transmute;

    use super::{HIDDEN, Kernel, Layer, ONE, OUTPUT_SHIFT, Vector};

    type Registers = [__m256i; HIDDEN / 16];

    // SAFETY: a `Vector` proves that the host has AVX2, and a `Layer` has the size and at least the
    // alignment of `Registers`, with every bit pattern valid in both.
    impl Kernel for Vector {
        #[inline(always)]
        fn add(self, sums: &mut Layer, row: &Layer, sign: i16) {
            unsafe {
                let (sums, row) = (transmute::<&mut Layer, &mut Registers>(sums), registers(row));
                for index in 0..row.len() {
                    sums[index] =
                        _mm256_add_epi16(sums[index], _mm256_sign_epi16(row[index], _mm256_set1_epi16(sign)));
                }
            }
        }

        #[inline(always)]
        fn output(self, sums: &Layer, weights: &Layer) -> i32 {
            let (sums, weights) = (registers(sums), registers(weights));
            unsafe {
                let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(ONE));
                let mut total = zero;
                for index in 0..sums.len() {
                    let units = _mm256_min_epi16(_mm256_max_epi16(sums[index], zero), one);
                    let weighed = _mm256_mullo_epi16(units, weights[index]);
                    total = _mm256_add_epi32(total, _mm256_madd_epi16(weighed, units));
                }
                transmute::<__m256i, [i32; 8]>(total).iter().sum::<i32>() >> OUTPUT_SHIFT
            }
        }
    }

    #[inline(always)]
    fn registers(layer: &Layer) -> &Registers {
        // SAFETY: as above.
        unsafe { transmute(layer) }
    }
}
