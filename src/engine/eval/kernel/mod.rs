//! The few instructions that the network needs, which each kind of processor supplies in its own way.
//! All of them give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use super::network::{Block, LANES, Lanes, Pattern, Pools, Rows};
use super::{TERMS, Terms};
use crate::rules::Bitboard;
use crate::rules::isa::Isa;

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

/// What a processor supplies. All arithmetic wraps round.
pub(crate) trait Kernel: Isa {
    type Pair: Pair;

    fn pair(self, movers: u128, others: u128) -> Self::Pair;

    /// A byte for each place of a board, whose bits say which of `sets` hold it.
    #[inline(always)]
    fn a_byte_each<const SETS: usize, const BYTES: usize, const PLACES: usize>(
        self,
        sets: [[u8; BYTES]; SETS],
    ) -> [u8; PLACES] {
        super::places::a_byte_each(sets)
    }

    /// The sums of the rows' words.
    fn add(self, units: Block, row: &Block) -> Block;

    /// Clips and squares the units, and adds each two of them to their pool.
    fn add_squares(self, pools: Lanes, units: Block) -> Lanes;

    /// Adds to its side's pools what a piece makes of the patterns that it sees.
    #[inline(always)]
    fn pool<const BLOCKS: usize, const PATTERNS: usize>(
        self,
        pools: &mut [Lanes; BLOCKS],
        rows: &Rows<BLOCKS>,
        patterns: [Pattern; PATTERNS],
    ) {
        // With `enumerate`, the search of the build for DOS is up to 8% slower.
        for block in 0..BLOCKS {
            let mut units = Block::ZERO;
            for pattern in patterns {
                units = self.add(units, &rows[pattern.row()][block]);
            }
            pools[block] = self.add_squares(pools[block], units);
        }
    }

    /// The sum of the values, each times its weight.
    fn weigh(self, values: &[Lanes], weights: &[Lanes]) -> i32;

    /// [`Kernel::weigh`] for each of some neurons.
    #[inline(always)]
    fn weigh_each<const BLOCKS: usize>(
        self,
        pools: &Pools<BLOCKS>,
        neurons: &[Pools<BLOCKS>; LANES],
    ) -> [i32; LANES] {
        let mut sums = [0; LANES];
        for (sum, weights) in sums.iter_mut().zip(neurons) {
            *sum = self.weigh(pools.as_flattened(), weights.as_flattened());
        }
        sums
    }
}
