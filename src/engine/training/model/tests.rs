use super::*;
use crate::engine::eval::{Estimate, POINTS_A_LOGIT, with_layers};
use crate::engine::training::tests::samples;
use crate::engine::{Network, Playable, Weights};
use crate::rules::isa::Plain;
use crate::rules::{Abalone, Yinsh};

fn turns<G: Playable>(games: usize) -> Vec<G> {
    let samples = samples::<G>(games, Weights::built_in::<G>(Network::Small)).learned;
    samples.into_iter().map(|each| each.position).filter(|position| !position.owes_action()).collect()
}

/// The model's score, once its pools have lost the low bits of each two squares, as the engine's do.
fn score<G: Playable, const BLOCKS: usize, const NEURONS: usize>(
    model: &Model<BLOCKS, NEURONS>,
    position: &G,
) -> f32 {
    let mut trace = Trace::default();
    model.judge(Plain, position, &mut trace);
    for piece in &trace.pieces {
        for (index, pool) in trace.pools[piece.side].as_flattened_mut().iter_mut().enumerate() {
            let square = |line: usize| (48.0 * clip(piece.units[line].as_flattened()[index])).round().powi(2);
            *pool -= (square(0) + square(1)) % 8.0 / 8.0 / 1_024.0 * pool_scale(BLOCKS);
        }
    }
    model.weigh::<G>(&mut trace)[0] * POINTS_A_LOGIT as f32
}

fn check_scores<G: Playable>(network: Network) {
    let weights = Weights::built_in::<G>(network).unwrap();
    with_layers!(weights, layers => {
        let model = Model::of(layers);
        for position in turns::<G>(10) {
            let (_, [verdict, _]) = layers.judge(Plain, &position);
            let exact = (verdict * POINTS_A_LOGIT) as f32 / UNITS_A_LOGIT as f32;
            assert!((exact - score(&model, &position)).abs() < 0.5, "{exact} in {position}");
            assert_eq!(Estimate::of(Plain, Some(weights), &position).score, exact as i32);
        }
    });
}

#[test]
fn the_engines_integers_give_the_models_score_to_half_a_point_in_each_position() {
    for network in Network::BOTH {
        check_scores::<Abalone>(network);
        check_scores::<Yinsh>(network);
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_logit_and_the_spread() {
    const STEP: f32 = 0.002;
    let mut model = Model::<2, 16>::untrained(&mut Rng::with_seed(1));
    let (position, mut trace, mut gradient) = (turns::<Abalone>(1)[0], Trace::default(), Model::zero());
    model.judge(Plain, &position, &mut trace);
    model.add_gradient(&trace, [1.0, 0.5], &mut gradient);
    let mut slopes_that_matter = 0;
    for (index, &slope) in gradient.numbers().iter().enumerate().step_by(7) {
        let [below, above, _] = [-STEP, 2.0 * STEP, -STEP].map(|step| {
            model.numbers()[index] += step;
            let [logit, spread] = model.judge(Plain, &position, &mut trace);
            logit + 0.5 * spread
        });
        assert!(((above - below) / (2.0 * STEP) - slope).abs() < 0.02, "weight {index}");
        slopes_that_matter += usize::from(slope.abs() > 0.05);
    }
    assert!(slopes_that_matter > 100, "{slopes_that_matter}");
}
