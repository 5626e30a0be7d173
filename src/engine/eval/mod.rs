//! The learned evaluation: a weighted sum of counted terms, plus a network over the pieces.

mod kernel;
mod policy;
mod weights;

use core::marker::PhantomData;

pub(super) use kernel::{Kernel, Pair};
use kernel::{Layer, weigh};
pub(super) use policy::{Policy, Priors, Tables, a_byte_each};
pub(crate) use weights::{Aligned, Weights};

use super::minimax::Handcrafted;
use super::thought::PROVED;
use crate::prelude::*;
use crate::rules::Side;

/// The inputs of the network that one plane holds.
const PLANE_BITS: usize = u128::BITS as usize;
/// The weights give the logarithm of the odds of winning in these units.
const UNITS_A_LOGIT: i32 = 2_048;
pub(super) const POINTS_A_LOGIT: i32 = 100;

pub(super) const TERMS: usize = 32;
/// Counts that a game makes of a position, for the mover. Those that it does not need are 0.
pub(super) type Terms = [i16; TERMS];
/// The term that is not 0 whenever the mover can score at once.
const CHANCES_TO_SCORE: usize = 0;

/// The network's inputs, a bit each. The planes that a game does not need are empty.
pub(super) type Planes = [u128; 4];

/// How a game shows a position to the evaluation. `tools/training/games.py` mirrors the sizes.
///
/// A game with no network leaves all of this as it is, and the modern engine uses its evaluation of 1994.
pub(crate) trait Features: Handcrafted + Policy {
    const PLANES: usize = 0;
    /// Each stage of the game weighs the terms in its own way.
    const STAGES: usize = 1;
    /// The term that is not 0 whenever the other side could score at once.
    const THREATS: usize = 0;

    /// What `tools/train` has made for the game.
    fn weights_file() -> Option<&'static Aligned<[u8]>> {
        None
    }

    /// The pieces as `viewer` sees them, its own first.
    fn planes(&self, _viewer: Side) -> Planes {
        Planes::default()
    }

    /// The terms, of which the first is [`CHANCES_TO_SCORE`].
    fn terms(&self, _kernel: impl Kernel) -> Terms {
        [0; TERMS]
    }

    /// How closely the two sides are engaged, in a game where they can keep apart.
    fn tension(_terms: &Terms) -> i32 {
        0
    }

    /// Which stage the game is in, for the mover, if it is not over.
    fn stage(&self) -> usize {
        0
    }

    /// What `side` has yet to score, less one, in a game that is not over.
    #[inline(always)]
    fn to_go(&self, side: Side) -> usize {
        usize::from(self.win().saturating_sub(self.score(side) + 1))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub score: i32,
    /// If not, the mover surely has no move that scores.
    pub may_score: bool,
    /// Whether the other side could score if the mover did nothing about it.
    pub is_threatened: bool,
}

/// The hidden layer's sums for some position. Those of a similar position are a few additions away.
#[derive(Clone, Copy)]
struct Base {
    planes: Planes,
    sums: Layer,
}

/// Evaluates the positions of a search, each from the sums of its parent.
pub(super) struct Evaluator<G, K> {
    kernel: K,
    weights: Option<Weights>,
    /// For each ply and viewer. Any base gives the right score; a near one gives it sooner.
    bases: Vec<[Base; 2]>,
    /// What a unit of tension is worth to each side, in 16ths of a point.
    pressure: [i32; 2],
    game: PhantomData<G>,
}

impl<G: Features, K: Kernel> Evaluator<G, K> {
    /// Room is made for `max_ply`, and filled only as deep as the search goes.
    pub fn new(kernel: K, weights: Option<Weights>, max_ply: usize) -> Self {
        Evaluator {
            kernel,
            weights,
            bases: Vec::with_capacity(max_ply + 1),
            pressure: [0; 2],
            game: PhantomData,
        }
    }

    /// Makes positions look better for `side` the more tension they have, by `pressure` for each unit.
    pub fn press(&mut self, side: Side, pressure: i32) {
        self.pressure[side.index()] = pressure;
        self.pressure[side.other().index()] = -pressure;
    }

    /// Gets ready for the positions at `ply` that follow `parent`.
    #[inline(always)]
    pub fn prepare(&mut self, parent: &G, ply: usize) {
        let Some(weights) = self.weights else { return };
        if ply >= self.bases.len() {
            self.add_bases(weights.bias, ply);
        }
        self.rebase(&weights, parent, parent.mover().other(), ply);
        if parent.owes_action() {
            self.rebase(&weights, parent, parent.mover(), ply);
        }
    }

    /// The worth for its mover of a position at a `ply` that was prepared. It must owe no action.
    #[inline(always)]
    pub fn estimate(&self, position: &G, ply: usize) -> Estimate {
        let mover = position.mover();
        let Some(weights) = &self.weights else {
            let score = position.evaluate(mover) * 100 / G::ONE_AHEAD;
            return Estimate { score, may_score: true, is_threatened: false };
        };
        let terms = position.terms(self.kernel);
        let sums = self.sums(weights, &self.bases[ply][mover.index()], position.planes(mover));
        let units =
            weigh(&terms, &weights.terms[position.stage()]) + sums.output(self.kernel, weights.output);
        let pressure = self.pressure[mover.index()] * G::tension(&terms) / 16;
        let score = (units * POINTS_A_LOGIT / UNITS_A_LOGIT + pressure).clamp(-PROVED / 2, PROVED / 2);
        Estimate { score, may_score: terms[CHANCES_TO_SCORE] != 0, is_threatened: terms[G::THREATS] != 0 }
    }

    #[inline(always)]
    pub fn priors(&self) -> Priors {
        Priors(self.weights.map(|weights| &weights.policy[..G::POLICY_WEIGHTS]))
    }

    #[cold]
    fn add_bases(&mut self, bias: &Layer, ply: usize) {
        let empty_board = Base { planes: Planes::default(), sums: *bias };
        self.bases.resize(ply + 1, self.bases.last().copied().unwrap_or([empty_board; 2]));
    }

    #[inline(always)]
    fn rebase(&mut self, weights: &Weights, position: &G, viewer: Side, ply: usize) {
        let planes = position.planes(viewer);
        let sums = self.sums(weights, &self.bases[ply][viewer.index()], planes);
        self.bases[ply][viewer.index()] = Base { planes, sums };
    }

    #[inline(always)]
    fn sums(&self, weights: &Weights, base: &Base, planes: Planes) -> Layer {
        let mut sums = base.sums;
        for (plane, &now) in planes[..G::PLANES].iter().enumerate() {
            let (rows, mut changed) = (&weights.inputs[plane], now ^ base.planes[plane]);
            while changed != 0 {
                let input = changed.trailing_zeros() as usize % PLANE_BITS;
                let lowest = changed & changed.wrapping_neg();
                sums.add(self.kernel, &rows[input], if now & lowest != 0 { 1 } else { -1 });
                changed ^= lowest;
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests;
