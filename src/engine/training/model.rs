//! The network of `eval/network.rs` in floating point, with its gradient.

use core::array::from_fn;

use fastrand::Rng;

use super::grid::{Grid, add_times, dot, flat, flat_mut, grid, zeros};
use crate::engine::eval::network::{
    BLOCK_UNITS, FRACTION_BITS, Head, LANES, Layers, Pattern, ROWS, SQUARES_SHIFT, STAGES, UNIT_ONE,
    UNIT_ZERO, UNITS_A_LOGIT,
};
use crate::engine::eval::{Features, Kernel, TERMS, Watcher};

/// A line for each side.
type Pools<const BLOCKS: usize> = Grid<2, BLOCKS>;
/// A line for the first unit of each pool, and one for the second.
type Units<const BLOCKS: usize> = Grid<2, BLOCKS>;

/// What the integers make of a square of 1.
const SQUARE_SCALE: f32 = (UNIT_ONE as f32 * UNIT_ONE as f32) / (1 << (SQUARES_SHIFT + FRACTION_BITS)) as f32;
/// Terms run up to dozens, so their weights must move in smaller steps than the others.
const TERM_SCALE: f32 = 0.25;
/// A stage's weights are what all stages share, plus this much of its own. So rare stages lean on the rest.
const STAGE_SCALE: f32 = 0.4;
/// A unit must fit a byte, so one that strays beyond this, either way, is pulled back.
const UNIT_RANGE: f32 = 2.0;
const PULL: f32 = 0.002;

#[repr(C)]
struct Staged<const LINES: usize, const COLUMNS: usize> {
    shared: Grid<LINES, COLUMNS>,
    own: [Grid<LINES, COLUMNS>; STAGES],
}

impl<const LINES: usize, const COLUMNS: usize> Staged<LINES, COLUMNS> {
    fn of(stages: [&[i16]; STAGES], scale: f32) -> Self {
        let mut staged =
            Staged { shared: zeros(), own: stages.map(|stage| grid_of(stage, scale * STAGE_SCALE)) };
        for own in &staged.own {
            add_times(&mut staged.shared, own, STAGE_SCALE / STAGES as f32);
        }
        for own in &mut staged.own {
            add_times(own, &staged.shared, -1.0 / STAGE_SCALE);
        }
        staged
    }

    #[inline(always)]
    fn at(&self, stage: usize) -> Grid<LINES, COLUMNS> {
        let mut weights = self.shared;
        add_times(&mut weights, &self.own[stage], STAGE_SCALE);
        weights
    }

    #[inline(always)]
    fn add(&mut self, stage: usize, values: &Grid<LINES, COLUMNS>, times: f32) {
        add_times(&mut self.shared, values, times);
        add_times(&mut self.own[stage], values, times * STAGE_SCALE);
    }
}

#[repr(C)]
struct Weighing<const BLOCKS: usize> {
    terms: Staged<1, { TERMS / LANES }>,
    pools: Staged<2, BLOCKS>,
}

impl<const BLOCKS: usize> Weighing<BLOCKS> {
    fn of(head: &Head<BLOCKS>) -> Self {
        let pools = head.pools.each_ref().map(|pools| pools.as_flattened().as_flattened());
        Weighing {
            terms: Staged::of(head.terms.each_ref().map(|terms| &terms[..]), TERM_SCALE),
            pools: Staged::of(pools, pool_scale(BLOCKS)),
        }
    }

    #[inline(always)]
    fn weigh(&self, trace: &Trace<BLOCKS>) -> f32 {
        dot(&trace.terms, &self.terms.at(trace.stage)) + dot(&trace.pools, &self.pools.at(trace.stage))
    }

    #[inline(always)]
    fn add(&mut self, trace: &Trace<BLOCKS>, error: f32) {
        self.terms.add(trace.stage, &trace.terms, error);
        self.pools.add(trace.stage, &trace.pools, error);
    }
}

/// The weights, or a gradient.
#[repr(C, align(64))]
pub(super) struct Model<const BLOCKS: usize, const NEURONS: usize> {
    rows: [Units<BLOCKS>; ROWS],
    verdict: Weighing<BLOCKS>,
    spread: Weighing<BLOCKS>,
    neurons: [Pools<BLOCKS>; NEURONS],
    neuron_biases: [f32; NEURONS],
    neuron_weights: [f32; NEURONS],
}

/// What the gradient needs to know of how a logit came about.
pub(super) struct Trace<const BLOCKS: usize> {
    pieces: Vec<Piece<BLOCKS>>,
    /// Those of all pieces, in turn.
    patterns: Vec<Pattern>,
    stage: usize,
    terms: Grid<1, { TERMS / LANES }>,
    pools: Pools<BLOCKS>,
    neurons: Vec<f32>,
}

impl<const BLOCKS: usize> Default for Trace<BLOCKS> {
    fn default() -> Self {
        let (pieces, patterns, neurons) = Default::default();
        Trace { pieces, patterns, neurons, stage: 0, terms: zeros(), pools: zeros() }
    }
}

#[repr(C, align(64))]
struct Piece<const BLOCKS: usize> {
    units: Units<BLOCKS>,
    side: usize,
    patterns: core::ops::Range<usize>,
}

struct Tracing<'a, const BLOCKS: usize> {
    rows: &'a [Units<BLOCKS>; ROWS],
    trace: &'a mut Trace<BLOCKS>,
}

impl<const BLOCKS: usize> Watcher for Tracing<'_, BLOCKS> {
    #[inline(always)]
    fn piece<const PATTERNS: usize>(&mut self, side: usize, patterns: [Pattern; PATTERNS]) {
        let (mut units, first) = (zeros(), self.trace.patterns.len());
        for (index, unit) in flat_mut(&mut units).iter_mut().enumerate() {
            for pattern in patterns {
                *unit += flat(&self.rows[pattern.row()])[index];
            }
        }
        self.trace.patterns.extend_from_slice(&patterns);
        self.trace.pieces.push(Piece { units, side, patterns: first..first + PATTERNS });
    }
}

impl<const BLOCKS: usize, const NEURONS: usize> Model<BLOCKS, NEURONS> {
    pub fn zero() -> Box<Self> {
        // SAFETY: it is all floats, and zero bits are 0.
        unsafe { Box::new_zeroed().assume_init() }
    }

    /// Small random weights, from which a fit can start.
    pub fn untrained(random: &mut Rng) -> Box<Self> {
        let (mut model, mut noise) = (Self::zero(), |most: f32| most * (2.0 * random.f32() - 1.0));
        let either_way = |index: usize| if index.is_multiple_of(2) { 0.25 } else { -0.25 };
        model.rows.fill_with(|| grid(|_| 0.04 + noise(0.05)));
        model.neurons.fill_with(|| grid(|_| noise(0.25)));
        model.verdict.pools.shared = grid(|pool| either_way(pool + pool / (BLOCKS * LANES)));
        model.neuron_weights = from_fn(either_way);
        model
    }

    pub fn of(layers: &Layers<BLOCKS, NEURONS>) -> Box<Self> {
        let mut model = Self::zero();
        for (units, row) in model.rows.iter_mut().zip(&layers.rows) {
            let zero = u32::from_le_bytes([UNIT_ZERO; 4]);
            let bytes =
                row.iter().flat_map(|block| block.0).flat_map(|word| word.wrapping_add(zero).to_le_bytes());
            for (unit, byte) in bytes.enumerate() {
                units[unit % 2].as_flattened_mut()[unit / 2] =
                    (f32::from(byte) - f32::from(UNIT_ZERO)) / f32::from(UNIT_ONE);
            }
        }
        model.verdict = Weighing::of(&layers.verdict);
        model.spread = Weighing::of(&layers.spread);
        model.neurons =
            layers.neurons.map(|pools| grid_of(pools.as_flattened().as_flattened(), pool_scale(BLOCKS)));
        model.neuron_biases = layers.neuron_biases.map(|bias| f32::from(bias) / (1 << FRACTION_BITS) as f32);
        model.neuron_weights = layers.neuron_weights.map(|weight| f32::from(weight) / UNITS_A_LOGIT as f32);
        model
    }

    /// The bytes of the nearest [`Layers`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for units in &self.rows {
            let digit =
                |unit: usize| (units[unit % 2].as_flattened()[unit / 2] * f32::from(UNIT_ONE)).round() as i8;
            for first in (0..BLOCKS * BLOCK_UNITS).step_by(4) {
                let word = (first..first + 4)
                    .rev()
                    .fold(0_i32, |word, unit| (word << 8).wrapping_add(digit(unit).into()));
                bytes.extend(word.to_le_bytes());
            }
        }
        let mut write = |numbers: &[f32], one: f32| {
            bytes.extend(numbers.iter().flat_map(|number| ((number * one).round() as i16).to_le_bytes()));
        };
        let one = UNITS_A_LOGIT as f32;
        for head in [&self.verdict, &self.spread] {
            (0..STAGES).for_each(|stage| write(flat(&head.terms.at(stage)), TERM_SCALE * one));
            (0..STAGES).for_each(|stage| write(flat(&head.pools.at(stage)), pool_scale(BLOCKS) * one));
        }
        self.neurons.iter().for_each(|neuron| write(flat(neuron), pool_scale(BLOCKS) * one));
        write(&self.neuron_biases, (1 << FRACTION_BITS) as f32);
        write(&self.neuron_weights, one);
        bytes
    }

    /// All of its numbers, end to end.
    pub fn numbers(&mut self) -> &mut [f32] {
        // SAFETY: it is floats with nothing between them.
        unsafe {
            core::slice::from_raw_parts_mut((&raw mut *self).cast(), size_of::<Self>() / size_of::<f32>())
        }
    }

    /// The logarithm of the mover's odds of winning, and its spread.
    #[inline(always)]
    pub fn judge<G: Features>(
        &self,
        kernel: impl Kernel,
        position: &G,
        trace: &mut Trace<BLOCKS>,
    ) -> [f32; 2] {
        trace.pieces.clear();
        trace.patterns.clear();
        let terms = position.show(kernel, &mut Tracing { rows: &self.rows, trace });
        trace.stage = position.stage();
        trace.terms = grid(|term| f32::from(terms[term]) * TERM_SCALE);
        let mut squares: Pools<BLOCKS> = zeros();
        for Piece { units: [firsts, seconds], side, .. } in &trace.pieces {
            let pairs = firsts.as_flattened().iter().zip(seconds.as_flattened());
            for (sum, (&first, &second)) in squares[*side].as_flattened_mut().iter_mut().zip(pairs) {
                *sum += clip(first) * clip(first) + clip(second) * clip(second);
            }
        }
        trace.pools = zeros();
        add_times(&mut trace.pools, &squares, SQUARE_SCALE * pool_scale(BLOCKS));
        self.weigh::<G>(trace)
    }

    /// What [`Model::judge`] makes of the terms and the pools.
    #[inline(always)]
    fn weigh<G: Features>(&self, trace: &mut Trace<BLOCKS>) -> [f32; 2] {
        let mut logit = self.verdict.weigh(trace);
        trace.neurons.clear();
        if G::HAS_NEURONS {
            for neuron in 0..NEURONS {
                let activity =
                    (dot(&trace.pools, &self.neurons[neuron]) + self.neuron_biases[neuron]).max(0.0);
                logit += activity * self.neuron_weights[neuron];
                trace.neurons.push(activity);
            }
        }
        [logit, self.spread.weigh(trace)]
    }

    /// Adds the gradients of a traced logit and spread, each times its error.
    #[inline(always)]
    pub fn add_gradient(&self, trace: &Trace<BLOCKS>, [error, spread_error]: [f32; 2], gradient: &mut Self) {
        gradient.verdict.add(trace, error);
        gradient.spread.add(trace, spread_error);
        let mut by_pool = zeros();
        add_times(&mut by_pool, &self.verdict.pools.at(trace.stage), error);
        add_times(&mut by_pool, &self.spread.pools.at(trace.stage), spread_error);
        for (neuron, &activity) in trace.neurons.iter().enumerate() {
            if activity > 0.0 {
                let by_activity = error * self.neuron_weights[neuron];
                gradient.neuron_weights[neuron] += error * activity;
                gradient.neuron_biases[neuron] += by_activity;
                add_times(&mut gradient.neurons[neuron], &trace.pools, by_activity);
                add_times(&mut by_pool, &self.neurons[neuron], by_activity);
            }
        }
        let mut by_square: Pools<BLOCKS> = zeros();
        add_times(&mut by_square, &by_pool, SQUARE_SCALE * pool_scale(BLOCKS));
        for piece in &trace.pieces {
            let mut by_unit = [by_square[piece.side]; 2];
            for (slope, &unit) in flat_mut(&mut by_unit).iter_mut().zip(flat(&piece.units)) {
                let square_slope = if unit < 1.0 { 2.0 * clip(unit) } else { 0.0 };
                *slope = *slope * square_slope + PULL * (unit - unit.clamp(-UNIT_RANGE, UNIT_RANGE));
            }
            for pattern in &trace.patterns[piece.patterns.clone()] {
                add_times(&mut gradient.rows[pattern.row()], &by_unit, 1.0);
            }
        }
    }
}

/// The more pools there are, the smaller the steps that their weights must take.
#[inline(always)]
fn pool_scale(blocks: usize) -> f32 {
    1.0 / blocks as f32
}

/// The stored weights of inputs that the model multiplies by `scale`.
fn grid_of<const LINES: usize, const COLUMNS: usize>(stored: &[i16], scale: f32) -> Grid<LINES, COLUMNS> {
    grid(|index| f32::from(stored[index]) / UNITS_A_LOGIT as f32 / scale)
}

#[inline(always)]
fn clip(unit: f32) -> f32 {
    unit.clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests;
