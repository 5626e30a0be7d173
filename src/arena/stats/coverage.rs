//! Simulated studies with a known truth: do the 95% intervals hold it 95 times in 100?
//!
//! `cargo test --lib coverage -- --nocapture` prints the figures.

use fastrand::Rng;

use super::{Pairs, elo_of, expected_score, ratings};

/// The chances that a game is won and drawn, and by how much its opening tilts the first of those.
#[derive(Clone, Copy, Debug)]
struct Odds {
    win: f64,
    draw: f64,
    tilt: f64,
}

impl Odds {
    fn simulate(self, count: u32, rng: &mut Rng) -> Pairs {
        let mut half_points = |win: f64| match rng.f64() {
            roll if roll < win => 2,
            roll if roll < win + self.draw => 1,
            _ => 0,
        };
        let mut pairs = Pairs::default();
        for _ in 0..count {
            pairs.0[half_points(self.win + self.tilt) + half_points(self.win - self.tilt)] += 1;
        }
        pairs
    }
}

const KINDS_OF_MATCH: [Odds; 6] = [
    Odds { win: 0.5, draw: 0.0, tilt: 0.0 },
    Odds { win: 0.6, draw: 0.1, tilt: 0.0 },
    Odds { win: 0.73, draw: 0.04, tilt: 0.0 },
    Odds { win: 0.9, draw: 0.0, tilt: 0.0 },
    Odds { win: 0.35, draw: 0.4, tilt: 0.0 },
    Odds { win: 0.5, draw: 0.1, tilt: 0.3 },
];

fn percent(trials: u32, mut is_covered: impl FnMut() -> bool) -> f64 {
    100.0 * (0..trials).filter(|_| is_covered()).count() as f64 / f64::from(trials)
}

#[test]
fn a_matchs_interval_covers_the_truth_from_two_pairs_up() {
    let mut rng = Rng::with_seed(1994);
    for count in [2, 3, 5, 10, 20, 50, 200] {
        let covered = KINDS_OF_MATCH
            .map(|odds| percent(4_000, || odds.simulate(count, &mut rng).allows(odds.win + odds.draw / 2.0)));
        let mean = covered.iter().sum::<f64>() / covered.len() as f64;
        println!("match, {count} pairs: {mean:.1}% on average, of {covered:.1?}");
        assert!(covered.iter().all(|&each| each > 92.0) && mean > 94.5, "{count} pairs: {covered:?}");
        // A handful of pairs can come out in too few ways for any interval to miss 5 times in 100.
        assert!(count < 10 || mean < 96.5, "{count} pairs: {covered:?}");
    }
}

#[test]
fn the_intervals_ends_are_where_scores_stop_being_allowed() {
    let mut rng = Rng::with_seed(1);
    for odds in KINDS_OF_MATCH {
        let pairs = odds.simulate(4, &mut rng);
        let interval = pairs.interval();
        let inside = interval.low.unwrap_or(f64::MIN)..=interval.high.unwrap_or(f64::MAX);
        for score in (1..100).map(|hundredths| f64::from(hundredths) / 100.0) {
            assert_eq!(inside.contains(&elo_of(score).unwrap()), pairs.allows(score), "{pairs:?} {score}");
        }
    }
}

#[test]
fn a_round_robins_errors_cover_the_truth_from_two_pairs_up() {
    const FIELDS: [[f64; 4]; 2] = [[60.0, 20.0, -20.0, -60.0], [300.0, 100.0, -100.0, -300.0]];
    const PAIRINGS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    let mut rng = Rng::with_seed(1994);
    for count in [2, 3, 5, 10, 20, 50, 200] {
        let covered = FIELDS.map(|truth| {
            percent(1_000, || {
                let results = PAIRINGS.map(|[a, b]| {
                    let score = expected_score(truth[a] - truth[b]);
                    let draw = 0.4 * score * (1.0 - score);
                    ([a, b], Odds { win: score - draw / 2.0, draw, tilt: 0.0 }.simulate(count, &mut rng))
                });
                let engine = rng.usize(..truth.len());
                let rating = ratings(truth.len(), &results, None).unwrap()[engine];
                (rating.elo - truth[engine]).abs() <= rating.error
            })
        });
        println!("round robin, {count} pairs a pairing: {covered:.1?}");
        let highest = if count < 5 { 100.0 } else { 98.0 };
        assert!(covered.iter().all(|each| (93.0..=highest).contains(each)), "{count} pairs: {covered:?}");
    }
}
