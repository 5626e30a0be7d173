use super::*;
use crate::engine::eval::{Estimate, POINTS_A_LOGIT};
use crate::rules::{Abalone, Yinsh};

pub(super) fn samples<G: Playable>(games: usize, weights: Option<Weights>) -> Samples<G> {
    let (mut samples, mut random) = (Samples::new(), Rng::with_seed(94));
    for _ in 0..games {
        samples.add_game(&selfplay::play::<G>(weights, 150, &mut random)).unwrap();
    }
    samples
}

fn turns<G: Playable>(games: usize) -> Vec<G> {
    let positions =
        samples::<G>(games, Weights::built_in::<G>()).learned.into_iter().map(|each| each.position);
    positions.filter(|position| !position.owes_action()).collect()
}

fn check_scores<G: Playable>() {
    let weights = Weights::built_in::<G>();
    let (model, turns) = (Model::of(weights.unwrap().network), turns::<G>(10));
    let errors = turns.iter().map(|position| {
        let [logit, _] = model.judge(Plain, position, &mut Trace::default());
        (Estimate::of(Plain, weights, position).score as f32 - logit * POINTS_A_LOGIT as f32).abs()
    });
    let mean_error = errors.sum::<f32>() / turns.len() as f32;
    assert!(mean_error < 2.0, "{mean_error}");
}

#[test]
fn the_engines_integers_give_the_models_score_within_two_points() {
    check_scores::<Abalone>();
    check_scores::<Yinsh>();
}

fn check_no_pass<G: Playable>() {
    let start = Weights::built_in::<G>();
    let fit = fit(Samples::<G>::new(), start, Schedule::new(0, start));
    assert!(fit.file == G::weights_file().unwrap().0);
}

#[test]
fn a_fit_of_no_pass_writes_the_weights_that_it_read() {
    check_no_pass::<Abalone>();
    check_no_pass::<Yinsh>();
}

#[test]
fn the_gradient_is_the_slope_of_the_logit_and_the_spread() {
    const STEP: f32 = 0.002;
    let mut model = Model::untrained(&mut Rng::with_seed(1));
    let (position, mut trace, mut gradient) = (turns::<Abalone>(1)[0], Trace::default(), Model::zero());
    model.judge(Plain, &position, &mut trace);
    model.add_gradient::<Abalone>(&trace, [1.0, 0.5], &mut gradient);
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

fn check_learning<G: Playable>() {
    let [before, after] =
        [0, 6].map(|passes| fit(samples::<G>(300, None), None, Schedule::new(passes, None)));
    assert!(after.loss < 0.8 * before.loss, "{} to {}", before.loss, after.loss);
    assert!(after.policy_loss < before.policy_loss - 0.2, "{} to {}", before.policy_loss, after.policy_loss);
    assert!(Weights::read::<G>(&after.file).is_some());
}

#[test]
fn a_fit_from_nothing_learns_what_holds_in_games_that_it_never_saw() {
    check_learning::<Abalone>();
    check_learning::<Yinsh>();
}

#[test]
fn a_line_that_is_no_game_is_refused() {
    let start = format!("5\t{}", <Abalone as crate::rules::Game>::START);
    assert_eq!(Samples::<Abalone>::new().add_game(&format!("{start}\ta1b2 3")), Some(()));
    for line in ["", "5", &format!("{start}\ta1b2"), &format!("{start}\ta1i9 3"), &format!("{start}\ta1b2 x")]
    {
        assert_eq!(Samples::<Abalone>::new().add_game(line), None, "{line}");
    }
}
