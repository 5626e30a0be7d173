//! The results of all pairings so far.

use super::{Contest, Played, Tally};
use crate::arena::stats::{self, Rating};
use crate::engine::Playable;

/// A game that was lost off the board.
pub struct Forfeit {
    /// From 1.
    pub game: u32,
    pub engine: usize,
    pub reason: String,
    /// The last lines of its standard error. A game that was read back has none.
    pub stderr: Vec<String>,
}

pub struct Standings {
    engines: usize,
    /// Each pairing's engines, A and B, and its result.
    pub tallies: Vec<([usize; 2], Tally)>,
    pub forfeits: Vec<Forfeit>,
    /// The games counted, and those that the whole contest has.
    pub games: u32,
    pub planned: u32,
}

impl Standings {
    pub fn new<G: Playable>(contest: &Contest<G>) -> Standings {
        Standings {
            engines: contest.specs.len(),
            tallies: contest.pairings.iter().map(|&engines| (engines, Tally::default())).collect(),
            forfeits: Vec::new(),
            games: 0,
            planned: contest.planned(),
        }
    }

    /// Counts a game, and tells if it was lost off the board.
    pub fn add(&mut self, played: &Played) -> Option<&Forfeit> {
        let fixture = played.fixture;
        self.games += 1;
        self.tallies[fixture.pairing].1.add(played);
        let (side, reason) = played.fault()?;
        self.forfeits.push(Forfeit {
            game: fixture.index + 1,
            engine: fixture.engine_of(side),
            reason,
            stderr: played.stderr.clone(),
        });
        self.forfeits.last()
    }

    pub fn repeated(&self) -> u32 {
        self.tallies.iter().map(|(_, tally)| tally.repeated).sum()
    }

    /// The wins, losses and draws of `engine` against `opponent`, if the two meet.
    pub fn between(&self, engine: usize, opponent: usize) -> Option<[u32; 3]> {
        self.tallies.iter().find_map(|&(engines, Tally { wins, losses, draws, .. })| match engines {
            _ if engines == [engine, opponent] => Some([wins, losses, draws]),
            _ if engines == [opponent, engine] => Some([losses, wins, draws]),
            _ => None,
        })
    }

    /// The wins, losses and draws of `engine` against all.
    pub fn total(&self, engine: usize) -> [u32; 3] {
        let results = (0..self.engines).filter_map(|opponent| self.between(engine, opponent));
        results.fold([0; 3], |total, result| [0, 1, 2].map(|kind| total[kind] + result[kind]))
    }

    pub fn ratings(&self, anchor: Option<usize>) -> Option<Vec<Rating>> {
        let results: Vec<_> =
            self.tallies.iter().map(|(engines, tally)| (*engines, tally.distinct_pairs)).collect();
        stats::ratings(self.engines, &results, anchor)
    }
}
