//! AdamW: each weight moves by its recent gradient over that gradient's usual size, and decays a little.

use super::model::Model;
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
    means: Box<Model>,
    squares: Box<Model>,
    taken: usize,
    steps: usize,
    rate: f32,
}

impl Adam {
    /// The rate falls from `rate` to nothing over `steps`.
    pub fn new(steps: usize, rate: f32) -> Adam {
        Adam { means: Model::zero(), squares: Model::zero(), taken: 0, steps, rate }
    }

    /// Moves `model` against `gradient`, and clears that.
    pub fn step(&mut self, isa: impl Isa, model: &mut Model, gradient: &mut Model) {
        let left = 1.0 - self.taken as f32 / self.steps as f32;
        self.taken += 1;
        let rate = self.rate * left * (self.taken as f32 / WARM_UP_STEPS).min(1.0);
        let unbias = 1.0 / (1.0 - SQUARE_MEMORY.powf(self.taken as f32));
        let (weights, slopes) = (model.numbers(), gradient.numbers());
        let (means, squares) = (self.means.numbers(), self.squares.numbers());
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
