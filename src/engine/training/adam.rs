//! AdamW: each weight moves by its recent gradient over that gradient's usual size, and decays a little.

use crate::rules::isa::{Isa, compiled_for};

/// The shares of the gradient's mean, and of its mean square, that each step keeps.
const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
/// A gradient much smaller than this moves nothing.
const NEGLIGIBLE: f32 = 1e-3;
/// Keeps the means of an unused weight from dwindling into numbers that processors are slow with.
const FLOOR: f32 = 1e-12;
const WARM_UP_STEPS: f32 = 50.0;
const DECAY: f32 = 0.06;

pub(super) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    taken: usize,
    steps: usize,
    rate: f32,
}

impl Adam {
    /// The rate falls from `rate` to nothing over `steps`.
    pub fn new(weights: usize, steps: usize, rate: f32) -> Adam {
        Adam { means: vec![0.0; weights], squares: vec![0.0; weights], taken: 0, steps, rate }
    }

    /// Moves `weights` against their `slopes`, and clears those.
    pub fn step(&mut self, isa: impl Isa, weights: &mut [f32], slopes: &mut [f32]) {
        let left = 1.0 - self.taken as f32 / self.steps as f32;
        self.taken += 1;
        let rate = self.rate * left * (self.taken as f32 / WARM_UP_STEPS).min(1.0);
        let unbias = 1.0 / (1.0 - SQUARE_MEMORY.powf(self.taken as f32));
        let (means, squares) = (&mut self.means, &mut self.squares);
        compiled_for!(isa, {
            for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
                *mean += (1.0 - MEAN_MEMORY) * (*slope - *mean);
                *square += (1.0 - SQUARE_MEMORY) * (*slope * *slope - *square);
                *weight -= rate * (*mean / ((*square * unbias).sqrt() + NEGLIGIBLE) + DECAY * *weight);
                *slope = FLOOR;
            }
        })
    }
}
