//! The standing of a match, from A's side.

use super::{Ending, Played};
use crate::arena::stats::Pairs;
use crate::engine::Playable;
use crate::rules::Outcome;

#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// A game whose twin was not played is left out of these.
    pub pairs: Pairs,
    pub at_ply_limit: u32,
    pub longest: usize,
    plies: usize,
    /// The last game's index and A's half-points in it.
    last: Option<(u32, usize)>,
}

impl Tally {
    /// Games come in rising order, perhaps with gaps.
    pub fn add<G: Playable>(&mut self, played: &Played<G>) {
        let (count, half_points) = match played.outcome {
            Outcome::Win(side) if side == played.side_of_a => (&mut self.wins, 2),
            Outcome::Win(_) => (&mut self.losses, 0),
            Outcome::Draw => (&mut self.draws, 1),
        };
        *count += 1;
        if let Some((twin, earlier)) = self.last.replace((played.index, half_points))
            && twin / 2 == played.index / 2
        {
            self.pairs.0[earlier + half_points] += 1;
        }
        self.at_ply_limit += u32::from(matches!(played.ending, Ending::PlyLimit));
        self.longest = self.longest.max(played.history.moves().len());
        self.plies += played.history.moves().len();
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
