//! The sequential probability ratio test, in logistic Elo.

use std::str::FromStr;

use super::{Pairs, expected_score};

const MAX_ELO_BOUND: f64 = 1_000.0;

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
        pairs.misfit(expected_score(self.elo0)) - pairs.misfit(expected_score(self.elo1))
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
    fn the_ratio_is_that_of_fastchesss_logistic_model() {
        for (counts, bounds, llr) in [
            ([34, 54, 63, 64, 75], "0,10", 2.551),
            ([332, 433, 498, 333, 334], "0,5", -1.999),
            ([223, 9863, 21279, 10037, 246], "0.5,2.5", -3.07),
        ] {
            assert!((bounds.parse::<Sprt>().unwrap().llr(Pairs(counts)) - llr).abs() < 0.005, "{counts:?}");
        }
    }

    #[test]
    fn a_sweep_of_five_pairs_proves_nothing() {
        let (sweep, test) = (Pairs([0, 0, 0, 0, 5]), Sprt { elo0: 0.0, elo1: 10.0 });
        assert_eq!(test.accepted(sweep), None);
        assert!((test.llr(sweep) - 0.142).abs() < 0.0005);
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
