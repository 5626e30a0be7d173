//! The network, in whole numbers. `training/model.rs` has the same one in floating point.
//!
//! Each pattern that a piece sees picks a row of 32 numbers, and the rows add up to the piece's units. The
//! units are clipped and squared, and gathered two by two in their side's 16 pools. The verdict weighs the
//! terms, the pools, and a layer of neurons over the pools. The spread weighs the first two in another way.

use super::{Features, Kernel, TERMS, Terms, Watcher};

/// The most patterns that a game may know, and stages that it may have.
pub(crate) const ROWS: usize = 2_048;
pub(crate) const STAGES: usize = 36;
pub(crate) const UNITS: usize = 32;
pub(crate) const POOLS: usize = UNITS / 2;
pub(crate) const NEURONS: usize = 16;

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
pub(crate) struct Row(pub [u32; UNITS / 4]);

impl Row {
    pub(super) const ZERO: Row = Row([u32::from_le_bytes([UNIT_ZERO; 4]); UNITS / 4]);
}

/// Something that a piece may see, known by where its row starts among the bytes of all rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pattern(u16);

impl Pattern {
    #[inline(always)]
    pub const fn new(row: usize) -> Pattern {
        Pattern((row * size_of::<Row>()) as u16)
    }

    /// The pattern that is so many rows further on.
    #[inline(always)]
    pub const fn plus(self, rows: usize) -> Pattern {
        Pattern(self.0.wrapping_add(Pattern::new(rows).0))
    }

    #[cfg(any(test, feature = "desktop"))]
    pub const fn row(self) -> usize {
        self.0 as usize / size_of::<Row>()
    }

    #[inline(always)]
    fn among(self, rows: &[Row; ROWS]) -> &Row {
        const { assert!(size_of::<[Row; ROWS]>() == 1 << u16::BITS) };
        // SAFETY: the offset is a multiple of a row's size, and the rows fill all that 16 bits can reach.
        unsafe { &*rows.as_ptr().byte_add(self.0.into()) }
    }
}

/// One side's pools.
pub(crate) type Pools = [i16; POOLS];

/// For each stage, the weights of the terms, and of both sides' pools.
#[repr(C)]
pub(crate) struct Head {
    pub terms: [Terms; STAGES],
    pub pools: [Terms; STAGES],
}

impl Head {
    #[inline(always)]
    fn weigh(&self, kernel: impl Kernel, stage: usize, terms: &Terms, pools: &Terms) -> i32 {
        let by_pools = kernel.weigh(pools, &self.pools[stage]) >> FRACTION_BITS;
        kernel.weigh(terms, &self.terms[stage]).wrapping_add(by_pools)
    }
}

#[repr(C)]
pub(crate) struct Network {
    pub rows: [Row; ROWS],
    pub verdict: Head,
    pub spread: Head,
    /// For each neuron, the weights of the pools.
    pub neurons: [Terms; NEURONS],
    pub neuron_biases: [i16; NEURONS],
    pub neuron_weights: [i16; NEURONS],
}

const _: () = assert!(2 * POOLS == TERMS, "one routine weighs both");

impl Network {
    /// The position's terms. Then the logarithm of the mover's odds of winning, and how far from it a short
    /// search is likely to land, both in [`UNITS_A_LOGIT`].
    #[inline(always)]
    pub(super) fn judge<G: Features>(&self, kernel: impl Kernel, position: &G) -> (Terms, [i32; 2]) {
        let mut pooling = Pooling { kernel, rows: &self.rows, pools: [[0; POOLS]; 2] };
        let terms = position.show(kernel, &mut pooling);
        let mut pools = [0; TERMS];
        pools.copy_from_slice(pooling.pools.as_flattened());

        let mut verdict = self.verdict.weigh(kernel, position.stage(), &terms, &pools);
        if G::HAS_NEURONS {
            verdict = verdict.wrapping_add(self.by_neurons(kernel, &pools));
        }
        (terms, [verdict, self.spread.weigh(kernel, position.stage(), &terms, &pools)])
    }

    #[inline(always)]
    fn by_neurons(&self, kernel: impl Kernel, pools: &Terms) -> i32 {
        let (sums, mut total) = (kernel.weigh_each(pools, &self.neurons), 0_i32);
        for (neuron, sum) in sums.iter().enumerate() {
            let activity = ((sum >> UNITS_A_LOGIT.ilog2()) + i32::from(self.neuron_biases[neuron])).max(0);
            total = total.wrapping_add(activity.wrapping_mul(self.neuron_weights[neuron].into()));
        }
        total >> FRACTION_BITS
    }
}

struct Pooling<'a, K> {
    kernel: K,
    rows: &'a [Row; ROWS],
    pools: [Pools; 2],
}

impl<K: Kernel> Watcher for Pooling<'_, K> {
    #[inline(always)]
    fn piece<const PATTERNS: usize>(&mut self, side: usize, patterns: [Pattern; PATTERNS]) {
        let mut units = Row::ZERO;
        for pattern in patterns {
            units = self.kernel.add(units, pattern.among(self.rows));
        }
        self.pools[side] = self.kernel.add_squares(self.pools[side], units);
    }
}
