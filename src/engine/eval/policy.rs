//! The learned policy: how likely a move is to be the best, before it is played.
//!
//! A move has a few features, each an entry of some table. The sum of their weights is the logarithm of the
//! move's chance, up to a number that all of a position's moves share.

use super::{Features, Kernel, Network, Weights};
use crate::rules::Game;

/// How a game shows a move to the policy.
pub(crate) trait Policy: Game {
    /// The entries of all its tables. A game with no policy has none, and moves go by their history alone.
    const POLICY_WEIGHTS: usize;
    /// What is worked out once for all the moves of a position.
    type Survey;

    fn survey(&self, kernel: impl Kernel) -> Self::Survey;

    /// Calls `add` with each feature of a legal move.
    fn move_features(&self, survey: &Self::Survey, of: Self::Move, add: impl FnMut(usize));
}

/// A game's policy weights, if it has any.
#[derive(Clone, Copy)]
pub(crate) struct Priors(Option<&'static [i16]>);

impl Priors {
    pub fn built_in<G: Features>() -> Priors {
        Priors::new::<G>(Weights::built_in::<G>(Network::Small))
    }

    #[inline(always)]
    pub fn new<G: Features>(weights: Option<Weights>) -> Priors {
        Priors(weights.map(|weights| &weights.policy[..G::POLICY_WEIGHTS]))
    }

    /// The logarithm of a move's chance of being the best, in 256ths, give or take the same for all moves.
    #[inline(always)]
    pub fn of<G: Policy>(self, position: &G, survey: &G::Survey, legal_move: G::Move) -> i32 {
        let (Some(weights), mut sum) = (self.0, 0) else { return 0 };
        position.move_features(
            survey,
            legal_move,
            #[inline(always)]
            |feature| sum += i32::from(weights[feature]),
        );
        sum
    }
}

/// Tables that lie end to end.
pub(crate) struct Tables<const N: usize> {
    starts: [usize; N],
    size: usize,
}

impl<const N: usize> Tables<N> {
    pub const fn new(sizes: [usize; N]) -> Self {
        let (mut tables, mut table) = (Tables { starts: [0; N], size: 0 }, 0);
        while table < N {
            tables.starts[table] = tables.size;
            tables.size += sizes[table];
            table += 1;
        }
        tables
    }

    #[inline(always)]
    pub const fn start(&self, table: usize) -> usize {
        self.starts[table]
    }

    /// It is rounded up, as a file of weights is a whole number of 64-byte blocks.
    pub const fn size(&self) -> usize {
        self.size.next_multiple_of(32)
    }
}
