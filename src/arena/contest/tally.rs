//! The result of one pairing so far, from A's side.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Played;
use crate::arena::stats::Pairs;
use crate::rules::Outcome;
use crate::rules::{Game, each_game};
use crate::sheet::Cause;

#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// A game whose twin was not played is left out of these.
    pub pairs: Pairs,
    /// The pairs with no repeated game. Only these are evidence, so all statistics come from them.
    pub distinct_pairs: Pairs,
    /// Games with the same colours and moves as an earlier one.
    pub repeated: u32,
    pub at_ply_limit: u32,
    pub on_time: u32,
    pub longest: usize,
    plies: usize,
    fingerprints: HashSet<u64>,
    /// Of the first game of the pair in hand: A's half-points, and whether it was new.
    first_leg: Option<(usize, bool)>,
}

impl Tally {
    /// Games come in order.
    pub fn add(&mut self, played: &Played) {
        let (count, half_points) = match played.ending.outcome {
            Outcome::Win(side) if side == played.fixture.side_of_a => (&mut self.wins, 2),
            Outcome::Win(_) => (&mut self.losses, 0),
            Outcome::Draw => (&mut self.draws, 1),
        };
        *count += 1;
        let is_new = self.fingerprints.insert(fingerprint(played));
        self.repeated += u32::from(!is_new);
        match self.first_leg.take() {
            None => self.first_leg = Some((half_points, is_new)),
            Some((earlier, was_new)) => {
                self.pairs.0[earlier + half_points] += 1;
                self.distinct_pairs.0[earlier + half_points] += u32::from(was_new && is_new);
            }
        }
        self.at_ply_limit += u32::from(played.ending.cause == Cause::PlyLimit);
        self.on_time += u32::from(played.ending.cause == Cause::Time);
        self.longest = self.longest.max(played.sheet.plies());
        self.plies += played.sheet.plies();
    }

    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// A's share of the points, from 0 to 1.
    pub fn score(&self) -> Option<f64> {
        self.a_game(f64::from(self.wins) + f64::from(self.draws) / 2.0)
    }

    pub fn mean_plies(&self) -> Option<f64> {
        self.a_game(self.plies as f64)
    }

    fn a_game(&self, total: f64) -> Option<f64> {
        (self.games() > 0).then(|| total / f64::from(self.games()))
    }
}

fn fingerprint(played: &Played) -> u64 {
    let (history, mut hasher) = (played.sheet.history(), DefaultHasher::new());
    each_game!(history, game => (played.fixture.side_of_a, game.start().key(), game.moves()).hash(&mut hasher));
    hasher.finish()
}
