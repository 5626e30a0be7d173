//! The network's arithmetic, written once over a few instructions that each kind of processor supplies.
//! All of them give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod unrolled;

use core::slice;

use super::{TERMS, Terms};
use crate::rules::Bitboard;
use crate::rules::isa::Isa;

/// Twelve AVX2 registers' worth, so that a position's sums never leave the registers.
pub(super) const HIDDEN: usize = 192;
/// A hidden unit's sum is clipped between 0 and this, then squared.
const ONE: i16 = 256;
/// From squares times output weights, which count in 64ths, to the units of the terms' weights.
const OUTPUT_SHIFT: u32 = 11;

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(in crate::engine) struct Layer(pub(super) [i16; HIDDEN]);

/// A board of 128 bits for each side, the mover's first, so that one operation serves both.
pub(crate) trait Pair: Bitboard {
    /// The sizes of both sets, in a form that is quick to make. It holds the sum of up to 31 tallies.
    type Tally: Copy;

    fn swapped(self) -> Self;

    fn halves(self) -> [u128; 2];

    fn tally(self) -> Self::Tally;

    fn add(one: Self::Tally, other: Self::Tally) -> Self::Tally;

    /// The mover's counts, then the other side's.
    fn totals(tallies: [Self::Tally; TERMS / 2]) -> Terms;
}

/// What a processor supplies. Arithmetic on lanes wraps round.
///
/// # Safety
/// `Lanes` must be nothing but one or more `i16`, in a size that divides 64 bytes.
pub(crate) unsafe trait Kernel: Isa {
    /// A register of 16-bit numbers.
    type Lanes: Copy;
    /// A register of 32-bit sums.
    type Sums: Copy;
    type Pair: Pair;

    fn pair(self, movers: u128, others: u128) -> Self::Pair;

    /// `lanes` plus `other`, or with a `sign` of -1 minus it.
    fn add_signed(self, lanes: Self::Lanes, other: Self::Lanes, sign: i16) -> Self::Lanes;

    fn multiply(self, lanes: Self::Lanes, other: Self::Lanes) -> Self::Lanes;

    /// Each lane brought between 0 and `most`.
    fn clip(self, lanes: Self::Lanes, most: i16) -> Self::Lanes;

    fn no_sums(self) -> Self::Sums;

    /// `sums` with the whole products of the lanes added.
    fn add_products(self, sums: Self::Sums, lanes: Self::Lanes, other: Self::Lanes) -> Self::Sums;

    fn total(self, sums: Self::Sums) -> i32;
}

impl Layer {
    /// Adds `row`, or with a `sign` of -1 takes it away.
    #[inline(always)]
    pub(super) fn add<K: Kernel>(&mut self, kernel: K, row: &Layer, sign: i16) {
        if cfg!(for_size) {
            return unrolled::add(&mut self.0, &row.0, sign);
        }
        let (sums, row) = (self.registers_mut::<K>(), row.registers::<K>());
        for index in 0..row.len() {
            sums[index] = kernel.add_signed(sums[index], row[index], sign);
        }
    }

    /// The network's verdict on these sums. Output weights fit in a byte, so nothing overflows.
    #[inline(always)]
    pub(super) fn output<K: Kernel>(&self, kernel: K, weights: &Layer) -> i32 {
        if cfg!(for_size) {
            return unrolled::weighed_squares(&self.0, &weights.0) >> OUTPUT_SHIFT;
        }
        let (sums, weights) = (self.registers::<K>(), weights.registers::<K>());
        let mut total = kernel.no_sums();
        for index in 0..sums.len() {
            let units = kernel.clip(sums[index], ONE);
            total = kernel.add_products(total, kernel.multiply(units, weights[index]), units);
        }
        kernel.total(total) >> OUTPUT_SHIFT
    }

    #[inline(always)]
    fn registers<K: Kernel>(&self) -> &[K::Lanes] {
        // SAFETY: `Kernel` promises that its registers tile a layer.
        unsafe { slice::from_raw_parts(self.0.as_ptr().cast(), size_of::<Layer>() / size_of::<K::Lanes>()) }
    }

    #[inline(always)]
    fn registers_mut<K: Kernel>(&mut self) -> &mut [K::Lanes] {
        let count = self.registers::<K>().len();
        // SAFETY: as above.
        unsafe { slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), count) }
    }
}

/// The sum of the terms, each times its weight. The compiler makes vector code of it by itself.
#[inline(always)]
pub(super) fn weigh(terms: &Terms, weights: &Terms) -> i32 {
    let mut total = 0;
    for index in 0..TERMS {
        total += i32::from(terms[index]) * i32::from(weights[index]);
    }
    total
}
