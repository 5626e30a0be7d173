use super::*;
use crate::rules::{Abalone, Yinsh};

pub(super) fn samples<G: Playable>(games: usize, weights: Option<Weights>) -> Samples<G> {
    let (mut samples, mut random) = (Samples::new(), Rng::with_seed(94));
    for _ in 0..games {
        samples.add_game(&selfplay::play::<G>(weights, 150, &mut random)).unwrap();
    }
    samples
}

fn check_no_pass<G: Playable>(network: Network) {
    let fit = fit(Samples::<G>::new(), Start::From(Weights::built_in::<G>(network).unwrap()), 0);
    assert!(fit.file == G::WEIGHTS_FILES[network as usize].0);
}

#[test]
fn a_fit_of_no_pass_writes_the_weights_that_it_read() {
    for network in Network::BOTH {
        check_no_pass::<Abalone>(network);
        check_no_pass::<Yinsh>(network);
    }
}

fn check_learning<G: Playable>(network: Network) {
    let [before, after] =
        [0, 6].map(|passes| fit(samples::<G>(300, None), Start::Untrained(network), passes));
    assert!(after.loss < 0.8 * before.loss, "{} to {}", before.loss, after.loss);
    assert!(after.policy_loss < before.policy_loss - 0.2, "{} to {}", before.policy_loss, after.policy_loss);
    assert_eq!(Weights::read::<G>(&after.file).map(Weights::network), Ok(network));
}

#[test]
fn a_fit_from_nothing_learns_what_holds_in_games_that_it_never_saw() {
    for network in Network::BOTH {
        check_learning::<Abalone>(network);
        check_learning::<Yinsh>(network);
    }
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
