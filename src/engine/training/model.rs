//! The network of `eval/network.rs` in floating point, with its gradient.

use core::array::from_fn;

use fastrand::Rng;

use crate::engine::eval::network::*;
use crate::engine::eval::{Features, Kernel, TERMS, Watcher};

/// The units of a piece, the terms, or both sides' pools. The first of each two units that share a pool
/// are in the low half, and the second in the high one.
type Vector = [f32; 32];

/// What the integers make of a square of 1.
const POOL_SCALE: f32 = (UNIT_ONE as f32 * UNIT_ONE as f32) / (1 << (SQUARES_SHIFT + FRACTION_BITS)) as f32;
/// Terms run up to dozens, so their weights must move in smaller steps than the others.
const TERM_SCALE: f32 = 0.25;
/// A stage's weights are what all stages share, plus this much of its own. So rare stages lean on the rest.
const STAGE_SCALE: f32 = 0.4;
/// A unit must fit a byte, so one that strays beyond this, either way, is pulled back.
const UNIT_RANGE: f32 = 2.0;
const PULL: f32 = 0.002;

#[derive(Clone, Copy)]
#[repr(C)]
struct Staged {
    shared: Vector,
    own: [Vector; STAGES],
}

impl Staged {
    fn of(weights: &[[i16; TERMS]; STAGES], scale: f32) -> Staged {
        let weights = weights.map(|stage| stage.map(|weight| weight_of(weight) / scale));
        let shared = from_fn(|index| weights.iter().map(|stage| stage[index]).sum::<f32>() / STAGES as f32);
        Staged {
            shared,
            own: weights.map(|stage| from_fn(|index| (stage[index] - shared[index]) / STAGE_SCALE)),
        }
    }

    #[inline(always)]
    fn at(&self, stage: usize) -> Vector {
        let mut weights = self.shared;
        add_times(&mut weights, &self.own[stage], STAGE_SCALE);
        weights
    }

    #[inline(always)]
    fn add(&mut self, stage: usize, values: &Vector, times: f32) {
        add_times(&mut self.shared, values, times);
        add_times(&mut self.own[stage], values, times * STAGE_SCALE);
    }
}

#[repr(C)]
struct Weighing {
    terms: Staged,
    pools: Staged,
}

impl Weighing {
    fn of(head: &Head) -> Weighing {
        Weighing { terms: Staged::of(&head.terms, TERM_SCALE), pools: Staged::of(&head.pools, 1.0) }
    }

    #[inline(always)]
    fn weigh(&self, trace: &Trace) -> f32 {
        dot(&trace.terms, &self.terms.at(trace.stage)) + dot(&trace.pools, &self.pools.at(trace.stage))
    }

    #[inline(always)]
    fn add(&mut self, trace: &Trace, error: f32) {
        self.terms.add(trace.stage, &trace.terms, error);
        self.pools.add(trace.stage, &trace.pools, error);
    }
}

/// The weights, or a gradient.
#[repr(C, align(64))]
pub(super) struct Model {
    rows: [Vector; ROWS],
    verdict: Weighing,
    spread: Weighing,
    neurons: [Vector; NEURONS],
    neuron_biases: [f32; NEURONS],
    neuron_weights: [f32; NEURONS],
}

/// What the gradient needs to know of how a logit came about.
#[derive(Default)]
pub(super) struct Trace {
    pieces: Vec<Piece>,
    stage: usize,
    terms: Vector,
    pools: Vector,
    neurons: [f32; NEURONS],
}

const MOST_PATTERNS: usize = 16;

#[repr(C, align(32))]
struct Piece {
    units: Vector,
    side: usize,
    patterns: [Pattern; MOST_PATTERNS],
    count: usize,
}

struct Tracing<'a> {
    rows: &'a [Vector; ROWS],
    pieces: &'a mut Vec<Piece>,
}

impl Watcher for Tracing<'_> {
    #[inline(always)]
    fn piece<const PATTERNS: usize>(&mut self, side: usize, patterns: [Pattern; PATTERNS]) {
        let (mut units, mut kept) = ([0.0; UNITS], [Pattern::new(0); MOST_PATTERNS]);
        for pattern in patterns {
            add_times(&mut units, &self.rows[pattern.row()], 1.0);
        }
        kept[..PATTERNS].copy_from_slice(&patterns);
        self.pieces.push(Piece { units, side, patterns: kept, count: PATTERNS });
    }
}

impl Model {
    pub fn zero() -> Box<Model> {
        // SAFETY: it is all floats, and zero bits are 0.
        unsafe { Box::new_zeroed().assume_init() }
    }

    /// Small random weights, from which a fit can start.
    pub fn untrained(random: &mut Rng) -> Box<Model> {
        let (mut model, mut noise) = (Model::zero(), |most: f32| most * (2.0 * random.f32() - 1.0));
        let either_way = |index: usize| if index.is_multiple_of(2) { 0.25 } else { -0.25 };
        model.rows.fill_with(|| from_fn(|_| 0.04 + noise(0.05)));
        model.neurons.fill_with(|| from_fn(|_| noise(0.25)));
        model.verdict.pools.shared = from_fn(|pool| either_way(pool + pool / POOLS));
        model.neuron_weights = from_fn(either_way);
        model
    }

    pub fn of(network: &Network) -> Box<Model> {
        let mut model = Model::zero();
        for (vector, row) in model.rows.iter_mut().zip(&network.rows) {
            let bytes = row.0.map(|word| word.wrapping_add(u32::from_le_bytes([UNIT_ZERO; 4])).to_le_bytes());
            for (unit, &byte) in bytes.as_flattened().iter().enumerate() {
                vector[place_of(unit)] = (f32::from(byte) - f32::from(UNIT_ZERO)) / f32::from(UNIT_ONE);
            }
        }
        model.verdict = Weighing::of(&network.verdict);
        model.spread = Weighing::of(&network.spread);
        model.neurons = network.neurons.map(|neuron| neuron.map(weight_of));
        model.neuron_biases = network.neuron_biases.map(|bias| f32::from(bias) / (1 << FRACTION_BITS) as f32);
        model.neuron_weights = network.neuron_weights.map(weight_of);
        model
    }

    /// The bytes of the nearest [`Network`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for vector in &self.rows {
            let digits: [i8; UNITS] =
                from_fn(|unit| (vector[place_of(unit)] * f32::from(UNIT_ONE)).round() as i8);
            for four in digits.as_chunks::<4>().0 {
                let word =
                    four.iter().rev().fold(0_i32, |word, &digit| (word << 8).wrapping_add(digit.into()));
                bytes.extend(word.to_le_bytes());
            }
        }
        let mut write = |numbers: &[f32], one: f32| {
            bytes.extend(numbers.iter().flat_map(|number| ((number * one).round() as i16).to_le_bytes()));
        };
        let one = UNITS_A_LOGIT as f32;
        for head in [&self.verdict, &self.spread] {
            (0..STAGES).for_each(|stage| write(&head.terms.at(stage), TERM_SCALE * one));
            (0..STAGES).for_each(|stage| write(&head.pools.at(stage), one));
        }
        write(self.neurons.as_flattened(), one);
        write(&self.neuron_biases, (1 << FRACTION_BITS) as f32);
        write(&self.neuron_weights, one);
        bytes
    }

    /// All of its numbers, end to end.
    pub fn numbers(&mut self) -> &mut [f32] {
        // SAFETY: it is floats with nothing between them.
        unsafe {
            core::slice::from_raw_parts_mut((&raw mut *self).cast(), size_of::<Model>() / size_of::<f32>())
        }
    }

    /// The logarithm of the mover's odds of winning, and its spread.
    #[inline(always)]
    pub fn judge<G: Features>(&self, kernel: impl Kernel, position: &G, trace: &mut Trace) -> [f32; 2] {
        trace.pieces.clear();
        let terms = position.show(kernel, &mut Tracing { rows: &self.rows, pieces: &mut trace.pieces });
        trace.stage = position.stage();
        trace.terms = terms.map(|term| f32::from(term) * TERM_SCALE);
        let mut squares = [[0.0; UNITS]; 2];
        for piece in &trace.pieces {
            for (square, &unit) in squares[piece.side].iter_mut().zip(&piece.units) {
                *square += clip(unit) * clip(unit);
            }
        }
        for (pools, squares) in trace.pools.as_chunks_mut::<POOLS>().0.iter_mut().zip(&squares) {
            *pools = from_fn(|pool| POOL_SCALE * (squares[pool] + squares[POOLS + pool]));
        }
        let mut logit = self.verdict.weigh(trace);
        if G::HAS_NEURONS {
            for (neuron, activity) in trace.neurons.iter_mut().enumerate() {
                *activity = (dot(&trace.pools, &self.neurons[neuron]) + self.neuron_biases[neuron]).max(0.0);
                logit += *activity * self.neuron_weights[neuron];
            }
        }
        [logit, self.spread.weigh(trace)]
    }

    /// Adds the gradients of a traced logit and spread, each times its error.
    #[inline(always)]
    pub fn add_gradient<G: Features>(
        &self,
        trace: &Trace,
        [error, spread_error]: [f32; 2],
        gradient: &mut Model,
    ) {
        gradient.verdict.add(trace, error);
        gradient.spread.add(trace, spread_error);
        let mut by_pool = [0.0; TERMS];
        add_times(&mut by_pool, &self.verdict.pools.at(trace.stage), error);
        add_times(&mut by_pool, &self.spread.pools.at(trace.stage), spread_error);
        if G::HAS_NEURONS {
            for (neuron, &activity) in trace.neurons.iter().enumerate() {
                let weight = if activity > 0.0 { self.neuron_weights[neuron] } else { 0.0 };
                gradient.neuron_weights[neuron] += error * activity;
                gradient.neuron_biases[neuron] += error * weight;
                add_times(&mut gradient.neurons[neuron], &trace.pools, error * weight);
                add_times(&mut by_pool, &self.neurons[neuron], error * weight);
            }
        }
        let by_square: [Vector; 2] =
            from_fn(|side| from_fn(|unit| POOL_SCALE * by_pool[side * POOLS + unit % POOLS]));
        for piece in &trace.pieces {
            let mut by_unit = by_square[piece.side];
            for (slope, &unit) in by_unit.iter_mut().zip(&piece.units) {
                let square_slope = if unit < 1.0 { 2.0 * clip(unit) } else { 0.0 };
                *slope = *slope * square_slope + PULL * (unit - unit.clamp(-UNIT_RANGE, UNIT_RANGE));
            }
            for &pattern in &piece.patterns[..piece.count] {
                add_times(&mut gradient.rows[pattern.row()], &by_unit, 1.0);
            }
        }
    }
}

/// Where a [`Vector`] keeps a unit of a [`Row`].
fn place_of(unit: usize) -> usize {
    unit % 2 * POOLS + unit / 2
}

fn weight_of(stored: i16) -> f32 {
    f32::from(stored) / UNITS_A_LOGIT as f32
}

#[inline(always)]
fn clip(unit: f32) -> f32 {
    unit.clamp(0.0, 1.0)
}

#[inline(always)]
fn add_times(sums: &mut Vector, values: &Vector, times: f32) {
    let (mut added, values) = (*sums, *values);
    for index in 0..added.len() {
        added[index] += values[index] * times;
    }
    *sums = added;
}

/// It adds in eight lanes, which the compiler may not decide by itself.
#[inline(always)]
fn dot(one: &Vector, other: &Vector) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}
