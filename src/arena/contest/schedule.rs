//! Who plays whom, and in which order.

use super::Contest;
use crate::arena::openings::{self, Opening};
use crate::engine::Playable;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairings {
    /// Each engine meets every other.
    RoundRobin,
    /// The first engine meets every other.
    Gauntlet,
    /// Each engine meets the next.
    Chain,
}

impl Pairings {
    pub const fn name(self) -> &'static str {
        ["round-robin", "gauntlet", "chain"][self as usize]
    }

    pub fn among(self, engines: usize) -> Vec<[usize; 2]> {
        let all = (0..engines).flat_map(|a| (a + 1..engines).map(move |b| [a, b]));
        let meet = |&[a, b]: &[usize; 2]| match self {
            Pairings::RoundRobin => true,
            Pairings::Gauntlet => a == 0,
            Pairings::Chain => b == a + 1,
        };
        all.filter(meet).collect()
    }
}

/// One game's place in a contest.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    /// Among all games, from 0.
    pub index: u32,
    pub pairing: usize,
    /// The pairing's engines, A and B.
    pub engines: [usize; 2],
    /// 0 for the first game from its opening, and 1 for the second.
    pub leg: usize,
    pub side_of_a: Side,
}

impl Fixture {
    pub fn engine_of(self, side: Side) -> usize {
        self.engines[usize::from(side != self.side_of_a)]
    }
}

impl<G: Playable> Contest<G> {
    /// The games of all pairings together.
    pub fn planned(&self) -> u32 {
        self.games * self.pairings.len() as u32
    }

    /// Every pairing plays one game before any plays its next, and all play the same openings. So a contest
    /// that is cut short is still balanced, and a longer one begins with the games of a shorter one.
    pub fn schedule(&self) -> impl Iterator<Item = (Fixture, Opening<G>)> + Send {
        self.endless_schedule().take(self.planned() as usize)
    }

    /// The planned games, and those that a longer contest would go on with.
    pub fn endless_schedule(&self) -> impl Iterator<Item = (Fixture, Opening<G>)> + Send {
        let openings = openings::series(&self.book, self.opening_plies, self.max_plies - 1, self.seed);
        let rounds = openings.flat_map(|opening| [(0, opening.clone()), (1, opening)]);
        rounds.zip(0_u32..).flat_map(move |((leg, opening), round)| {
            self.pairings.iter().enumerate().map(move |(pairing, &engines)| {
                let index = round * self.pairings.len() as u32 + pairing as u32;
                let side_of_a = [G::FIRST, G::FIRST.other()][leg];
                (Fixture { index, pairing, engines, leg, side_of_a }, opening.clone())
            })
        })
    }
}
