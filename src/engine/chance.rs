//! From a score to the chance of winning, in whole numbers, since one host has no floating point.

use core::fmt;

use super::{Playable, plies_to_win};
use crate::rules::{Game, GameKind, Outcome, Side, with_game};

const WHOLE: u16 = 1_000;
/// The logistic function at each quarter from 0, in thousandths. It stops short of certainty, which takes a proof.
const LOGISTIC: [i32; 29] = [
    500, 562, 622, 679, 731, 777, 818, 852, 881, 905, 924, 940, 953, 963, 971, 977, 982, 986, 989, 991, 993,
    995, 996, 997, 998, 998, 998, 999, 999,
];
const STEPS_A_LOGIT: i32 = 4;

/// What a game's scores are worth.
pub(crate) trait Odds: Game {
    /// The score that multiplies the odds of winning by e. `docs/figures.md` says how it was fitted.
    const SCORE_A_LOGIT: i32;
}

/// A side's expected share of the point: a win is all of it, and a draw is half.
///
/// ```
/// use abalone94::engine::Chance;
/// use abalone94::rules::Abalone;
///
/// assert_eq!(Chance::of::<Abalone>(0), Chance::EVEN);
/// assert_eq!(Chance::of::<Abalone>(150).other(), Chance::of::<Abalone>(-150));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u16);

impl Chance {
    /// A proved loss.
    pub const NONE: Chance = Chance(0);
    /// A level game.
    pub const EVEN: Chance = Chance(WHOLE / 2);
    /// A proved win.
    pub const CERTAIN: Chance = Chance(WHOLE);

    /// The chance of the side that has this [score](super::Thought::score) in a game of `G`.
    pub fn of<G: Playable>(score: i32) -> Chance {
        Chance::in_game(G::KIND, score)
    }

    pub(crate) fn in_game(game: GameKind, score: i32) -> Chance {
        match plies_to_win(score) {
            Some(_) if score > 0 => Chance::CERTAIN,
            Some(_) => Chance::NONE,
            None => Chance::logistic(score, with_game!(game, G => G::SCORE_A_LOGIT)),
        }
    }

    /// What `side` has of a game that ended so.
    pub fn of_outcome(outcome: Outcome, side: Side) -> Chance {
        match outcome {
            Outcome::Win(winner) if winner == side => Chance::CERTAIN,
            Outcome::Win(_) => Chance::NONE,
            Outcome::Draw => Chance::EVEN,
        }
    }

    /// The chance whose odds are e to the power of `lead` over `a_logit`, short of certainty.
    pub(crate) fn logistic(lead: i32, a_logit: i32) -> Chance {
        let last = LOGISTIC.len() as i32 - 1;
        let steps = lead.saturating_abs().saturating_mul(STEPS_A_LOGIT).min(last * a_logit - 1);
        let (step, rest) = ((steps / a_logit) as usize, steps % a_logit);
        let rise = ((LOGISTIC[step + 1] - LOGISTIC[step]) * rest + a_logit / 2) / a_logit;
        let ahead = Chance((LOGISTIC[step] + rise) as u16);
        if lead < 0 { ahead.other() } else { ahead }
    }

    /// The other side's.
    #[must_use]
    pub const fn other(self) -> Chance {
        Chance(WHOLE - self.0)
    }

    /// From 0 to 1,000.
    pub const fn thousandths(self) -> u16 {
        self.0
    }

    /// From 0 to 100. Only a proof gives either end.
    pub fn percent(self) -> u16 {
        match self {
            Chance::NONE | Chance::CERTAIN => self.0 / 10,
            Chance(ahead @ 500..) => ((ahead + 5) / 10).min(99),
            behind => 100 - behind.other().percent(),
        }
    }
}

/// As `62%`.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}%", self.percent()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::thought::WON;
    use crate::rules::Abalone;

    #[test]
    fn whole_numbers_follow_the_logistic_function_within_two_thousandths() {
        for lead in -3_000..=3_000 {
            let exact = 1_000.0 / (1.0 + (-f64::from(lead) / 137.0).exp());
            assert!((f64::from(Chance::logistic(lead, 137).thousandths()) - exact).abs() < 2.0, "{lead}");
        }
    }

    #[test]
    fn only_a_proof_is_certain() {
        let percents = [i32::MIN, 3 - WON, -14_000, 0, 14_000, WON - 3, i32::MAX];
        assert_eq!(percents.map(|score| Chance::of::<Abalone>(score).percent()), [1, 0, 1, 50, 99, 100, 99]);
    }
}
