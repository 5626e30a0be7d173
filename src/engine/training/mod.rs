//! How the weights are made: the engine plays itself, and a model is fitted to its games.

mod adam;
mod grid;
mod model;
mod policy;
mod samples;
pub(crate) mod selfplay;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use super::eval::network::{Large, Layers, Small};
use super::eval::{Estimate, Kernel, POINTS_A_LOGIT, with_layers};
use super::{Network, Playable, Weights};
use crate::rules::isa::{compiled_for, with_best_isa};
use adam::Adam;
use model::{Model, Trace};
use samples::Sample;
pub(crate) use samples::Samples;

const BATCH: usize = 1_024;
/// How much the spread counts beside the verdict.
const SPREAD_WEIGHT: f32 = 0.5;
/// A search that lands further from the verdict, in logits, counts as landing this far.
const WIDEST_MISS: f32 = 2.5;

/// The size of the first steps, which falls to nothing by the last. Weights that know much take smaller ones.
const RATE_FROM_NOTHING: f32 = 0.016;
const RATE_FROM_WEIGHTS: f32 = 0.005;

/// Where a fit begins.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Untrained(Network),
    From(Weights),
}

/// A file of weights, and how it does on the games that the fit never saw.
pub(crate) struct Fit {
    pub file: Vec<u8>,
    /// How far the evaluation's chances of winning are from the targets: their mean relative entropy.
    pub loss: f32,
    /// The mean of minus the logarithm of the chance that the policy gives the search's move.
    pub policy_loss: f32,
}

/// Fits the evaluation and the policy, and sees each position `passes` times.
pub(crate) fn fit<G: Playable>(mut samples: Samples<G>, start: Start, passes: u32) -> Fit {
    with_best_isa!(kernel => {
        let learned = &mut samples.learned;
        let (layers, mut priors) = match start {
            Start::Untrained(network) => {
                let layers = match network {
                    Network::Small => fit_layers(kernel, learned, None::<&Small>, passes),
                    Network::Large => fit_layers(kernel, learned, None::<&Large>, passes),
                };
                (layers, policy::Model::new::<G>(None))
            }
            Start::From(weights) => {
                let layers = with_layers!(weights, layers => fit_layers(kernel, learned, Some(layers), passes));
                (layers, policy::Model::new::<G>(Some(weights)))
            }
        };
        // It has less to learn, so one pass will do.
        if passes > 0 {
            priors.learn(kernel, learned);
        }
        let file = [layers, priors.to_bytes()].concat();
        let weights = Weights::read::<G>(&file).expect("a fit writes what the engine reads");
        let held_out = &samples.held_out;
        Fit { file, loss: loss(kernel, weights, held_out), policy_loss: priors.loss(kernel, held_out) }
    })
}

/// The header and the layers of a file of weights.
fn fit_layers<G: Playable, const BLOCKS: usize, const NEURONS: usize>(
    kernel: impl Kernel,
    samples: &mut [Sample<G>],
    start: Option<&Layers<BLOCKS, NEURONS>>,
    passes: u32,
) -> Vec<u8> {
    let mut random = Rng::with_seed(1994);
    let (mut model, rate) = match start {
        Some(start) => (Model::of(start), RATE_FROM_WEIGHTS),
        None => (Model::untrained(&mut random), RATE_FROM_NOTHING),
    };
    let steps = passes as usize * samples.len().div_ceil(BATCH);
    let (mut adam, mut gradient) = (Adam::new(model.numbers().len(), steps, rate), Model::zero());
    for _ in 0..passes {
        random.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            add_gradient(kernel, &model, batch, &mut gradient);
            adam.step(kernel, model.numbers(), gradient.numbers());
        }
    }
    [Layers::<BLOCKS, NEURONS>::header::<G>().concat(), model.to_bytes()].concat()
}

fn add_gradient<G: Playable, const BLOCKS: usize, const NEURONS: usize>(
    kernel: impl Kernel,
    model: &Model<BLOCKS, NEURONS>,
    batch: &[Sample<G>],
    gradient: &mut Model<BLOCKS, NEURONS>,
) {
    compiled_for!(kernel, {
        let mut trace = Trace::default();
        for sample in batch.iter().filter(|sample| !sample.position.owes_action()) {
            let [logit, spread] = model.judge(kernel, &sample.position, &mut trace);
            let (chance, miss) = (logistic(logit), (sample.logit - logit).abs().min(WIDEST_MISS));
            // The spread matters most while the game is open.
            let spread_error = SPREAD_WEIGHT * chance * (1.0 - chance) * (spread - miss);
            model.add_gradient(&trace, [chance - sample.target, spread_error], gradient);
        }
    })
}

fn loss<G: Playable>(kernel: impl Kernel, weights: Weights, samples: &[Sample<G>]) -> f32 {
    let (mut sum, mut count) = (0.0, 0);
    for sample in samples.iter().filter(|sample| !sample.position.owes_action()) {
        let score = Estimate::of(kernel, Some(weights), &sample.position).score;
        let chance = logistic(score as f32 / POINTS_A_LOGIT as f32);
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
