//! What the pairs of games between two engines say of their difference in strength.

use super::{DEVIATIONS_FOR_95, elo_of};

/// What a pair of games can score, as a share of its two points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// Stands in for a count of zero, which would put the likelihood's root on a pole.
const ALMOST_NONE: f64 = 0.001;
/// Bartlett's correction: over `n` pairs, the likelihood ratio runs about `1 + BARTLETT / n` times too high.
const BARTLETT: f64 = 1.0;
/// Enough to find a score to twelve decimals.
const BISECTIONS: usize = 40;

/// How many pairs of games scored 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

/// A 95% interval in Elo. An end is open where the games cannot bound it, as after a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Pairs {
    pub fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of the points.
    pub(super) fn mean(self) -> f64 {
        self.average(|share| share)
    }

    /// The mean square of the pairs' distances from `score`.
    pub(super) fn spread_about(self, score: f64) -> f64 {
        self.average(|share| (share - score).powi(2))
    }

    /// The difference in strength: none without a pair, or when one side has every point.
    pub fn elo(self) -> Option<f64> {
        elo_of(self.mean())
    }

    /// Half the width of the normal approximation's 95% interval, unless that is unbounded.
    ///
    /// Where all pairs scored alike the approximation would give zero, so [`Pairs::interval`] stands in.
    pub fn elo_error(self) -> Option<f64> {
        let (mean, variance) = (self.mean(), self.spread_about(self.mean()));
        if variance == 0.0 {
            let interval = self.interval();
            return Some((interval.high? - interval.low?) / 2.0);
        }
        let margin = DEVIATIONS_FOR_95 * (variance / f64::from(self.count())).sqrt();
        Some((elo_of(mean + margin)? - elo_of(mean - margin)?) / 2.0)
    }

    /// The differences that a likelihood-ratio test does not reject. It allows for scores that no pair has
    /// had yet, so it keeps its width when the pairs are few or all alike.
    pub fn interval(self) -> Interval {
        if self.count() == 0 {
            return Interval { low: None, high: None };
        }
        let mean = self.mean();
        let end_towards = |limit: f64| {
            let end = (mean != limit).then(|| bisect(mean, limit, |score| self.allows(score)));
            end.and_then(elo_of)
        };
        Interval { low: end_towards(0.0), high: end_towards(1.0) }
    }

    /// Whether an expected score lies in the 95% interval.
    pub(super) fn allows(self, score: f64) -> bool {
        let correction = 1.0 + BARTLETT / f64::from(self.count());
        2.0 * self.misfit(score) <= DEVIATIONS_FOR_95.powi(2) * correction
    }

    /// How far the log-likelihood falls when the expected score is held at `expected`.
    pub(super) fn misfit(self, expected: f64) -> f64 {
        let counts = self.0.map(|count| f64::from(count).max(ALMOST_NONE));
        let terms = || counts.into_iter().zip(SHARES.map(|share| share - expected));
        let slope = |theta: f64| terms().map(|(count, gap)| count * gap / (1.0 + theta * gap)).sum::<f64>();
        let theta = bisect(-1.0 / (1.0 - expected), 1.0 / expected, |theta| slope(theta) > 0.0);
        terms().map(|(count, gap)| count * (1.0 + theta * gap).ln()).sum()
    }

    fn average(self, of: impl Fn(f64) -> f64) -> f64 {
        let total: f64 = self.0.iter().zip(SHARES).map(|(&count, share)| f64::from(count) * of(share)).sum();
        total / f64::from(self.count())
    }
}

/// The point between `inside` and `outside` at which `holds` stops being true.
fn bisect(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..BISECTIONS {
        let middle = f64::midpoint(inside, outside);
        if holds(middle) { inside = middle } else { outside = middle }
    }
    f64::midpoint(inside, outside)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_its_error_are_those_of_fastchess_and_a_large_samples_interval_agrees() {
        for (counts, elo, error) in [
            ([34, 54, 63, 64, 75], 55.58, 27.65),
            ([332, 433, 498, 333, 334], -8.64, 10.33),
            ([223, 9863, 21279, 10037, 246], 0.92, 1.21),
        ] {
            let (pairs, interval) = (Pairs(counts), Pairs(counts).interval());
            assert!((pairs.elo().unwrap() - elo).abs() < 0.005, "{counts:?}");
            assert!((pairs.elo_error().unwrap() - error).abs() < 0.005, "{counts:?}");
            assert!((interval.low.unwrap() - (elo - error)).abs() < error / 30.0, "{interval:?}");
            assert!((interval.high.unwrap() - (elo + error)).abs() < error / 30.0, "{interval:?}");
        }
    }

    #[test]
    fn a_sweep_is_bounded_on_one_side_only() {
        let (won, lost) = (Pairs([0, 0, 0, 0, 5]), Pairs([5, 0, 0, 0, 0]));
        assert_eq!((won.elo(), won.elo_error(), won.interval().high), (None, None, None));
        // At worst a pair is won or lost whole, and then a sweep of five has the likelihood score⁵.
        let score = (-3.841 * 1.2 / 2.0 / 5.0_f64).exp();
        assert!((won.interval().low.unwrap() - elo_of(score).unwrap()).abs() < 3.0);
        assert!((won.interval().low.unwrap() + lost.interval().high.unwrap()).abs() < 1e-6);
        assert_eq!(lost.interval().low, None);
    }

    #[test]
    fn pairs_that_all_score_alike_have_an_error_that_shrinks_but_is_never_zero() {
        for share in 1..4 {
            let errors = [1, 20, 500_000].map(|count| {
                let mut pairs = Pairs::default();
                pairs.0[share] = count;
                pairs.elo_error().unwrap()
            });
            assert!(errors[0] > 300.0 && errors[1] < errors[0] && errors[2] > 0.0, "{errors:?}");
        }
    }

    #[test]
    fn no_pair_gives_no_figure() {
        let none = Pairs::default();
        assert_eq!([none.elo(), none.elo_error(), none.interval().low, none.interval().high], [None; 4]);
    }
}
