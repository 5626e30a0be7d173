//! The network, in whole numbers. `training/model.rs` has the same one in floating point.
//!
//! Each pattern that a piece sees picks a row of numbers, and the rows add up to the piece's units. The units
//! are clipped and squared, and gathered two by two in their side's pools. The verdict weighs the terms, the
//! pools, and a layer of neurons over the pools. The spread weighs the first two in another way.

use super::{Features, Kernel, TERMS, Terms, Watcher};

/// The two sizes: their blocks of units, and their neurons.
pub(crate) type Small = Layers<1, 16>;
#[cfg(feature = "roomy")]
pub(crate) type Large = Layers<4, 32>;

/// The most patterns that a game may know, and stages that it may have.
pub(crate) const ROWS: usize = 2_048;
pub(crate) const STAGES: usize = 36;
/// The numbers that a kernel weighs at once.
pub(crate) const LANES: usize = 16;
/// The units of a block. Two share a pool, so the pools of a block fill the lanes.
pub(crate) const BLOCK_UNITS: usize = 2 * LANES;

/// A unit is a byte, in which this stands for 0.
pub(crate) const UNIT_ZERO: u8 = 128;
/// A unit is clipped between 0 and this much more.
pub(crate) const UNIT_ONE: u8 = 48;
/// Two squares are shifted by this, so that a pool holds those of 56 pieces.
pub(crate) const SQUARES_SHIFT: u32 = 3;
/// A pool or a neuron that holds 1 shifted by this counts as 1.
pub(crate) const FRACTION_BITS: u32 = 10;
/// What a weight of 1 is stored as, and so what the verdict counts the logarithm of the odds in.
pub(crate) const UNITS_A_LOGIT: i32 = 2_048;

/// A number for each unit, four to a word as digits in base 256, so that even a 486 adds four at once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(32))]
pub(crate) struct Block(pub [u32; BLOCK_UNITS / 4]);

impl Block {
    pub(super) const ZERO: Block = Block([u32::from_le_bytes([UNIT_ZERO; 4]); _]);
}

pub(crate) type Rows<const BLOCKS: usize> = [[Block; BLOCKS]; ROWS];
pub(crate) type Lanes = [i16; LANES];
/// The pools of the mover and of the other side, or their weights.
pub(crate) type Pools<const BLOCKS: usize> = [[Lanes; BLOCKS]; 2];

/// Something that a piece may see, known by the number of its row. That is below [`ROWS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pattern(u16);

impl Pattern {
    #[inline(always)]
    pub const fn new(row: usize) -> Pattern {
        Pattern((row % ROWS) as u16)
    }

    /// The pattern that is so many rows further on.
    #[inline(always)]
    pub const fn plus(self, rows: usize) -> Pattern {
        Pattern::new(self.0 as usize + rows)
    }

    #[inline(always)]
    pub const fn row(self) -> usize {
        // SAFETY: only `new` makes a pattern. This spares each read of a row its check.
        unsafe { core::hint::assert_unchecked((self.0 as usize) < ROWS) };
        self.0 as usize
    }
}

/// For each stage, the weights of the terms, and of the pools.
#[repr(C)]
pub(crate) struct Head<const BLOCKS: usize> {
    pub terms: [Terms; STAGES],
    pub pools: [Pools<BLOCKS>; STAGES],
}

const _: () = assert!(TERMS.is_multiple_of(LANES), "the terms fill whole lanes");

impl<const BLOCKS: usize> Head<BLOCKS> {
    #[inline(always)]
    fn weigh(&self, kernel: impl Kernel, stage: usize, terms: &Terms, pools: &Pools<BLOCKS>) -> i32 {
        let by_pools = kernel.weigh(pools.as_flattened(), self.pools[stage].as_flattened()) >> FRACTION_BITS;
        kernel.weigh(terms.as_chunks().0, self.terms[stage].as_chunks().0).wrapping_add(by_pools)
    }
}

#[repr(C)]
pub(crate) struct Layers<const BLOCKS: usize, const NEURONS: usize> {
    pub rows: Rows<BLOCKS>,
    pub verdict: Head<BLOCKS>,
    pub spread: Head<BLOCKS>,
    /// For each neuron, the weights of the pools.
    pub neurons: [Pools<BLOCKS>; NEURONS],
    pub neuron_biases: [i16; NEURONS],
    pub neuron_weights: [i16; NEURONS],
}

impl<const BLOCKS: usize, const NEURONS: usize> Layers<BLOCKS, NEURONS> {
    /// The position's terms. Then the logarithm of the mover's odds of winning, and how far from it a short
    /// search is likely to land, both in [`UNITS_A_LOGIT`].
    #[inline(always)]
    pub(in crate::engine) fn judge<G: Features>(
        &self,
        kernel: impl Kernel,
        position: &G,
    ) -> (Terms, [i32; 2]) {
        let mut pooling = Pooling { kernel, rows: &self.rows, pools: [[[0; LANES]; BLOCKS]; 2] };
        let terms = position.show(kernel, &mut pooling);
        let pools = pooling.pools;

        let mut verdict = self.verdict.weigh(kernel, position.stage(), &terms, &pools);
        if G::HAS_NEURONS {
            verdict = verdict.wrapping_add(self.by_neurons(kernel, &pools));
        }
        (terms, [verdict, self.spread.weigh(kernel, position.stage(), &terms, &pools)])
    }

    #[inline(always)]
    fn by_neurons(&self, kernel: impl Kernel, pools: &Pools<BLOCKS>) -> i32 {
        const { assert!(NEURONS.is_multiple_of(LANES), "the neurons fill whole lanes") };
        let mut total = 0_i32;
        for (group, neurons) in self.neurons.as_chunks::<LANES>().0.iter().enumerate() {
            for (lane, sum) in kernel.weigh_each(pools, neurons).iter().enumerate() {
                let neuron = group * LANES + lane;
                let activity =
                    ((sum >> UNITS_A_LOGIT.ilog2()) + i32::from(self.neuron_biases[neuron])).max(0);
                total = total.wrapping_add(activity.wrapping_mul(self.neuron_weights[neuron].into()));
            }
        }
        total >> FRACTION_BITS
    }
}

struct Pooling<'a, K, const BLOCKS: usize> {
    kernel: K,
    rows: &'a Rows<BLOCKS>,
    pools: Pools<BLOCKS>,
}

impl<K: Kernel, const BLOCKS: usize> Watcher for Pooling<'_, K, BLOCKS> {
    #[inline(always)]
    fn piece<const PATTERNS: usize>(&mut self, side: usize, patterns: [Pattern; PATTERNS]) {
        self.kernel.pool(&mut self.pools[side], self.rows, patterns);
    }
}
