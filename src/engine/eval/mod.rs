//! The learned evaluation: a weighted sum of counted terms, plus a network over what each piece sees.

mod kernel;
pub(super) mod network;
pub(super) mod places;
mod policy;
mod weights;

pub(super) use kernel::{Kernel, Pair};
pub(super) use network::Pattern;
pub(super) use policy::{Policy, Priors, Tables};
pub(crate) use weights::{Aligned, Weights};
pub(super) use weights::{AnyLayers, with_layers};

use super::minimax::Handcrafted;
use super::thought::PROVED;
use crate::rules::Side;
use crate::rules::isa::compiled_for;

/// Which of its two networks the modern engine asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// That of the levels up to `master`, the skills and the emulated processors. It is the same in every release.
    Small,
    /// The stronger one, for today's machines. Without the feature `roomy`, the small one stands in for it.
    Large,
}

impl Network {
    /// The small one, then the large one.
    pub const BOTH: [Network; 2] = [Network::Small, Network::Large];

    /// `small` or `large`.
    pub const fn name(self) -> &'static str {
        ["small", "large"][self as usize]
    }

    /// The network with this name, in any case.
    pub fn named(name: &str) -> Option<Network> {
        Network::BOTH.into_iter().find(|network| network.name().eq_ignore_ascii_case(name))
    }
}

pub(super) const POINTS_A_LOGIT: i32 = 100;

pub(super) const TERMS: usize = 32;
/// Counts that a game makes of a position, for the mover. Those that it does not need are 0.
pub(super) type Terms = [i16; TERMS];
/// The term that is not 0 whenever the mover can score at once.
const CHANCES_TO_SCORE: usize = 0;

/// The two sides, as the evaluation knows them.
pub(super) const MOVER: usize = 0;
pub(super) const WAITER: usize = 1;

/// How a game shows a position to the evaluation.
///
/// A game with no network leaves all of this as it is, and the modern engine uses its evaluation of 1994.
pub(crate) trait Features: Handcrafted + Policy {
    /// The term that is not 0 whenever the other side could score at once.
    const THREATS: usize = 0;
    /// Whether the network's neurons are worth their time.
    const HAS_NEURONS: bool = false;
    /// What `tools/train` has made for the game: for the small network, then for the large one.
    const WEIGHTS_FILES: &'static [&'static Aligned<[u8]>] = &[];

    /// Tells `watcher` what each piece sees, and returns the terms. The first is [`CHANCES_TO_SCORE`], and the
    /// last is 1.
    fn show(&self, _kernel: impl Kernel, _watcher: &mut impl Watcher) -> Terms {
        [0; TERMS]
    }

    /// How closely the two sides are engaged, in a game where they can keep apart. It is below 64.
    fn tension(_terms: &Terms) -> u8 {
        0
    }

    /// Which stage the game is in, for the mover, if it is not over. Each has weights of its own.
    fn stage(&self) -> usize {
        0
    }

    /// What `side` has yet to score, less one, in a game that is not over.
    #[inline(always)]
    fn to_go(&self, side: Side) -> usize {
        usize::from(self.win().saturating_sub(self.score(side) + 1))
    }
}

/// Hears what the pieces of a position see.
pub(crate) trait Watcher {
    /// A piece of [`MOVER`] or [`WAITER`] sees these patterns.
    fn piece<const PATTERNS: usize>(&mut self, side: usize, patterns: [Pattern; PATTERNS]);
}

/// What the evaluation makes of a position, for its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Estimate {
    pub score: i32,
    /// How far from it a short search is likely to land.
    pub spread: u8,
    pub tension: u8,
    /// If not, the mover surely has no move that scores.
    pub may_score: bool,
    /// Whether the other side could score if the mover did nothing about it.
    pub is_threatened: bool,
}

impl Estimate {
    /// No position is taken to be calmer than this.
    const LEAST_SPREAD: i32 = 4;
    /// That of every position, to the evaluation of 1994.
    const UNKNOWN_SPREAD: u8 = 40;

    /// The position must owe no action. Without `weights`, it is judged as in 1994.
    pub fn of<G: Features>(kernel: impl Kernel, weights: Option<Weights>, position: &G) -> Estimate {
        match weights {
            Some(weights) => {
                with_layers!(weights, layers => compiled_for!(kernel, {
                    Estimate::judged::<G>(layers.judge(kernel, position))
                }))
            }
            None => Estimate::as_in_1994(position),
        }
    }

    fn as_in_1994<G: Features>(position: &G) -> Estimate {
        let score = (position.evaluate(position.mover()) * 100 / G::ONE_AHEAD).clamp(-PROVED / 2, PROVED / 2);
        Estimate {
            score,
            spread: Estimate::UNKNOWN_SPREAD,
            tension: 0,
            may_score: true,
            is_threatened: false,
        }
    }

    #[inline(always)]
    fn judged<G: Features>((terms, [verdict, spread]): (Terms, [i32; 2])) -> Estimate {
        let points = |units: i32| units.wrapping_mul(POINTS_A_LOGIT) / network::UNITS_A_LOGIT;
        Estimate {
            score: points(verdict).clamp(-PROVED / 2, PROVED / 2),
            spread: points(spread).clamp(Estimate::LEAST_SPREAD, u8::MAX.into()) as u8,
            tension: G::tension(&terms),
            may_score: terms[CHANCES_TO_SCORE] != 0,
            is_threatened: terms[G::THREATS] != 0,
        }
    }
}

/// A loop that is written out. The build for DOS leaves loops as they are, and these are most of its work.
macro_rules! eight_times {
    ($index:ident => $body:expr) => {
        eight_times!($index in [0 1 2 3 4 5 6 7] => $body)
    };
    ($index:ident in [$($value:literal)*] => $body:expr) => {
        $({
            let $index: usize = $value;
            $body;
        })*
    };
}
pub(super) use eight_times;

#[cfg(test)]
pub(super) mod tests;
