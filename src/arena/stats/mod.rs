//! Elo with its interval, the sequential test and joint ratings, all over pairs of games.

mod pairs;
mod ratings;
mod sprt;

pub use pairs::{Interval, Pairs};
pub use ratings::{Rating, ratings};
pub use sprt::{Hypothesis, Sprt};

/// 95% of a normal distribution lies within this many deviations of its mean.
const DEVIATIONS_FOR_95: f64 = 1.959_964;

/// The share of the points that a side can expect when it is `elo` stronger.
fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

fn elo_of(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

#[cfg(test)]
mod coverage;
