//! How the weights are made: the engine plays itself, and a model is fitted to its games.

mod adam;
mod model;
mod policy;
mod samples;
pub(crate) mod selfplay;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use super::eval::Kernel;
use super::{Playable, Weights};
use crate::rules::isa::{Plain, Vector, compiled_for};
use adam::Adam;
use model::{Model, Trace};
use samples::Sample;
pub(crate) use samples::Samples;

const BATCH: usize = 1_024;
/// How much the spread counts beside the verdict.
const SPREAD_WEIGHT: f32 = 0.5;
/// A search that lands further from the verdict, in logits, counts as landing this far.
const WIDEST_MISS: f32 = 2.5;

/// How long and how boldly to learn.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The times that each position is seen, on average.
    pub passes: u32,
    /// The size of the first steps. It falls to nothing by the last.
    pub rate: f32,
}

impl Schedule {
    /// Weights that already know much take smaller steps.
    pub fn new(passes: u32, start: Option<Weights>) -> Schedule {
        Schedule { passes, rate: if start.is_some() { 0.005 } else { 0.012 } }
    }
}

/// A file of weights, and how it does on the games that the fit never saw.
pub(crate) struct Fit {
    pub file: Vec<u8>,
    /// How far the evaluation's chances of winning are from the targets: their mean relative entropy.
    pub loss: f32,
    /// The mean of minus the logarithm of the chance that the policy gives the search's move.
    pub policy_loss: f32,
}

/// Fits the evaluation and the policy, going on from `start` if there is one.
pub(crate) fn fit<G: Playable>(samples: Samples<G>, start: Option<Weights>, schedule: Schedule) -> Fit {
    match Vector::detect() {
        Some(vector) => fit_on(vector, samples, start, schedule),
        None => fit_on(Plain, samples, start, schedule),
    }
}

fn fit_on<G: Playable>(
    kernel: impl Kernel,
    mut samples: Samples<G>,
    start: Option<Weights>,
    schedule: Schedule,
) -> Fit {
    let mut random = Rng::with_seed(1994);
    let mut model = match start {
        Some(start) => Model::of(start.network),
        None => Model::untrained(&mut random),
    };
    let mut priors = policy::Model::new::<G>(start);
    let steps = schedule.passes as usize * samples.learned.len().div_ceil(BATCH);
    let (mut adam, mut gradient) = (Adam::new(steps, schedule.rate), Model::zero());
    for pass in 0..schedule.passes {
        random.shuffle(&mut samples.learned);
        for batch in samples.learned.chunks(BATCH) {
            add_gradient(kernel, &model, batch, &mut gradient);
            adam.step(kernel, &mut model, &mut gradient);
        }
        // It has less to learn.
        if pass == 0 {
            priors.learn(kernel, &samples.learned);
        }
    }
    Fit {
        file: [model.to_bytes(), priors.to_bytes()].concat(),
        loss: loss(kernel, &model, &samples.held_out),
        policy_loss: priors.loss(kernel, &samples.held_out),
    }
}

fn add_gradient<G: Playable>(kernel: impl Kernel, model: &Model, batch: &[Sample<G>], gradient: &mut Model) {
    compiled_for!(kernel, {
        let mut trace = Trace::default();
        for sample in batch.iter().filter(|sample| !sample.position.owes_action()) {
            let [logit, spread] = model.judge(kernel, &sample.position, &mut trace);
            let (chance, miss) = (logistic(logit), (sample.logit - logit).abs().min(WIDEST_MISS));
            // The spread matters most while the game is open.
            let spread_error = SPREAD_WEIGHT * chance * (1.0 - chance) * (spread - miss);
            model.add_gradient::<G>(&trace, [chance - sample.target, spread_error], gradient);
        }
    })
}

fn loss<G: Playable>(kernel: impl Kernel, model: &Model, samples: &[Sample<G>]) -> f32 {
    let (mut trace, mut sum, mut count) = (Trace::default(), 0.0, 0);
    for sample in samples.iter().filter(|sample| !sample.position.owes_action()) {
        let chance = logistic(model.judge(kernel, &sample.position, &mut trace)[0]);
        let surprise = |target: f32, chance: f32| target * (target.max(1e-7) / chance.max(1e-7)).ln();
        sum += f64::from(surprise(sample.target, chance) + surprise(1.0 - sample.target, 1.0 - chance));
        count += 1;
    }
    (sum / f64::from(count.max(1))) as f32
}

#[inline(always)]
fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
