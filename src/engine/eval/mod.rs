//! The learned evaluation: a weighted sum of counted terms, plus a network over the pieces.

mod abalone;
mod kernel;
mod weights;
mod yinsh;

pub(super) use kernel::Kernel;
use kernel::Layer;
pub(crate) use weights::Weights;

use super::thought::PROVED;
use crate::prelude::*;
use crate::rules::{Game, Side};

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

/// How a game shows a position to the evaluation. `tools/training/games.py` mirrors the sizes.
pub(crate) trait Features: Game {
    /// The network's inputs, a bit each.
    type Planes: Copy + Default + AsRef<[u128]>;

    /// Each stage of the game weighs the terms in its own way.
    const STAGES: usize;

    /// The weights that are built in.
    fn weights() -> &'static Weights;

    /// The pieces as `viewer` sees them, its own first.
    fn planes(&self, viewer: Side) -> Self::Planes;

    /// The terms, of which the first is [`CHANCES_TO_SCORE`].
    fn terms(&self) -> Terms;

    /// Which stage the game is in, for the mover, if it is not over.
    fn stage(&self) -> usize;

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
}

/// The hidden layer's sums for some position. Those of a similar position are a few additions away.
#[derive(Clone, Copy)]
struct Base<P> {
    planes: P,
    sums: Layer,
}

/// Evaluates the positions of a search, each from the sums of its parent.
pub(super) struct Evaluator<'a, G: Features, K> {
    kernel: K,
    weights: &'a Weights,
    /// For each ply and viewer. Any base gives the right score; a near one gives it sooner.
    bases: Vec<[Base<G::Planes>; 2]>,
}

impl<'a, G: Features, K: Kernel> Evaluator<'a, G, K> {
    /// Room is made for `max_ply`, and filled only as deep as the search goes.
    pub fn new(kernel: K, weights: &'a Weights, max_ply: usize) -> Self {
        Evaluator { kernel, weights, bases: Vec::with_capacity(max_ply + 1) }
    }

    /// Gets ready for the positions at `ply` that follow `parent`.
    #[inline(always)]
    pub fn prepare(&mut self, parent: &G, ply: usize) {
        if ply >= self.bases.len() {
            self.add_bases(ply);
        }
        self.rebase(parent, parent.mover().other(), ply);
        if parent.owes_action() {
            self.rebase(parent, parent.mover(), ply);
        }
    }

    /// The worth for its mover of a position at a `ply` that was prepared. It must owe no action.
    #[inline(always)]
    pub fn estimate(&self, position: &G, ply: usize) -> Estimate {
        let (terms, mover) = (position.terms(), position.mover());
        let sums = self.sums(&self.bases[ply][mover.index()], position.planes(mover));
        let units = self.kernel.weigh(&terms, &self.weights.terms[position.stage()])
            + self.kernel.output(&sums, &self.weights.output);
        let score = (units * POINTS_A_LOGIT / UNITS_A_LOGIT).clamp(-PROVED / 2, PROVED / 2);
        Estimate { score, may_score: terms[CHANCES_TO_SCORE] != 0 }
    }

    #[cold]
    fn add_bases(&mut self, ply: usize) {
        let empty_board = Base { planes: G::Planes::default(), sums: self.weights.bias };
        self.bases.resize(ply + 1, self.bases.last().copied().unwrap_or([empty_board; 2]));
    }

    #[inline(always)]
    fn rebase(&mut self, position: &G, viewer: Side, ply: usize) {
        let planes = position.planes(viewer);
        let sums = self.sums(&self.bases[ply][viewer.index()], planes);
        self.bases[ply][viewer.index()] = Base { planes, sums };
    }

    #[inline(always)]
    fn sums(&self, base: &Base<G::Planes>, planes: G::Planes) -> Layer {
        let mut sums = base.sums;
        for (plane, (&now, &before)) in planes.as_ref().iter().zip(base.planes.as_ref()).enumerate() {
            let (rows, mut changed) = (&self.weights.inputs[plane], now ^ before);
            while changed != 0 {
                let input = changed.trailing_zeros() as usize % PLANE_BITS;
                let is_set = now & changed & changed.wrapping_neg() != 0;
                self.kernel.add(&mut sums, &rows[input], if is_set { 1 } else { -1 });
                changed &= changed - 1;
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests;
