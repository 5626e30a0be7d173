//! Elo and the sequential probability ratio test, both over pairs of games.

use std::str::FromStr;

/// What a pair of games can score, as a share of its two points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// 95% of a normal distribution lies within this many deviations of its mean.
const DEVIATIONS_FOR_95: f64 = 1.959_964;
/// Stands in for a count of zero, which would put the likelihood's root on a pole.
const ALMOST_NONE: f64 = 0.001;
const MAX_ELO_BOUND: f64 = 1_000.0;

/// How many pairs of games scored 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    pub fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// The difference in strength: none without a pair, or when one side has every point.
    pub fn elo(self) -> Option<f64> {
        elo_of(self.average(|share| share))
    }

    /// Half the width of the 95% interval, unless that interval is unbounded.
    pub fn elo_error(self) -> Option<f64> {
        let mean = self.average(|share| share);
        let variance = self.average(|share| (share - mean).powi(2));
        let margin = DEVIATIONS_FOR_95 * (variance / f64::from(self.count())).sqrt();
        Some((elo_of(mean + margin)? - elo_of(mean - margin)?) / 2.0)
    }

    fn average(self, of: impl Fn(f64) -> f64) -> f64 {
        let total: f64 = self.0.iter().zip(SHARES).map(|(&count, share)| f64::from(count) * of(share)).sum();
        total / f64::from(self.count())
    }

    /// How far the log-likelihood falls when the expected score is held at that of `elo`.
    fn misfit(self, elo: f64) -> f64 {
        let expected = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let counts = self.0.map(|count| f64::from(count).max(ALMOST_NONE));
        let terms = || counts.into_iter().zip(SHARES.map(|share| share - expected));
        let slope = |theta: f64| terms().map(|(count, gap)| count * gap / (1.0 + theta * gap)).sum::<f64>();
        let (mut low, mut high) = (-1.0 / (1.0 - expected), 1.0 / expected);
        for _ in 0..f64::MANTISSA_DIGITS {
            let middle = f64::midpoint(low, high);
            if slope(middle) > 0.0 { low = middle } else { high = middle }
        }
        terms().map(|(count, gap)| count * (1.0 + f64::midpoint(low, high) * gap).ln()).sum()
    }
}

fn elo_of(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

/// A test of "A is `elo0` stronger" against "A is `elo1` stronger", wrong 5% of the time either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

impl Sprt {
    /// ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944;

    /// The log-likelihood ratio. The usual normal approximation would pass a short sweep by mistake.
    pub fn llr(self, pairs: Pairs) -> f64 {
        pairs.misfit(self.elo0) - pairs.misfit(self.elo1)
    }

    pub fn accepted(self, pairs: Pairs) -> Option<Hypothesis> {
        let llr = self.llr(pairs);
        (llr.abs() >= Sprt::BOUND).then_some(if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 })
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let bound = |word: &str| word.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_ELO_BOUND);
        text.split_once(',')
            .and_then(|(low, high)| Some(Sprt { elo0: bound(low)?, elo1: bound(high)? }))
            .filter(|test| test.elo0 < test.elo1)
            .ok_or(format!("give two Elo bounds within ±{MAX_ELO_BOUND}, the lower first, such as 0,10"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_error_and_llr_are_those_of_fastchess() {
        for (counts, elo, error, bounds, llr) in [
            ([34, 54, 63, 64, 75], 55.58, 27.65, "0,10", 2.551),
            ([332, 433, 498, 333, 334], -8.64, 10.33, "0,5", -1.999),
            ([223, 9863, 21279, 10037, 246], 0.92, 1.21, "0.5,2.5", -3.07),
        ] {
            let pairs = Pairs(counts);
            assert!((pairs.elo().unwrap() - elo).abs() < 0.005, "{counts:?}");
            assert!((pairs.elo_error().unwrap() - error).abs() < 0.005, "{counts:?}");
            assert!((bounds.parse::<Sprt>().unwrap().llr(pairs) - llr).abs() < 0.005, "{counts:?}");
        }
    }

    #[test]
    fn a_sweep_of_five_pairs_has_no_elo_and_proves_nothing() {
        let (sweep, test) = (Pairs([0, 0, 0, 0, 5]), Sprt { elo0: 0.0, elo1: 10.0 });
        assert_eq!((sweep.elo(), sweep.elo_error(), test.accepted(sweep)), (None, None, None));
        assert!((test.llr(sweep) - 0.142).abs() < 0.0005);
    }

    #[test]
    fn no_pair_gives_no_figure() {
        assert_eq!((Pairs::default().elo(), Pairs::default().elo_error()), (None, None));
    }

    #[test]
    fn the_test_stops_on_the_side_that_the_ratio_leaves_by() {
        let test = Sprt { elo0: 0.5, elo1: 2.5 };
        assert_eq!(test.accepted(Pairs([223, 9863, 21279, 10037, 246])), Some(Hypothesis::H0));
        assert_eq!(test.accepted(Pairs([0, 0, 0, 0, 600])), Some(Hypothesis::H1));
    }

    #[test]
    fn bounds_must_be_two_finite_numbers_in_order() {
        for text in ["", "5", "10,0", "5,5", "nan,5", "0,inf", "0,1e9", "0,5,10"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
