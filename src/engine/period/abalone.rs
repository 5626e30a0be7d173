//! Abalone as a program of 1994 saw it: marbles, the centre, and keeping together.

use super::Period;
use crate::rules::abalone::{Direction, RINGS};
use crate::rules::{Abalone, Game, Side};

const MARBLE: i32 = 1_000;
/// By distance from the centre. The computer cares more to drive the other side out than to stay in, so
/// that it attacks.
const OWN_PLACE: [i32; 5] = [24, 20, 14, 4, -20];
const THEIR_PLACE: [i32; 5] = [48, 40, 24, 0, -48];
const OWN_NEIGHBOURS: i32 = 2;
const THEIR_NEIGHBOURS: i32 = 4;

impl Period for Abalone {
    const COST_OF_100: [u64; 3] = [100, 100, 100];

    fn appraise(&self, computer: Side) -> i32 {
        let lead = i32::from(self.score(computer)) - i32::from(self.score(computer.other()));
        MARBLE * lead + shape(self.marbles(computer), OWN_PLACE, OWN_NEIGHBOURS)
            - shape(self.marbles(computer.other()), THEIR_PLACE, THEIR_NEIGHBOURS)
    }

    /// Two careful players never meet, so the computer grows restless while nothing falls.
    fn whim(_depth: u32, quiet_plies: usize) -> i32 {
        6 + quiet_plies.min(120) as i32 / 2
    }
}

fn shape(marbles: u64, places: [i32; 5], neighbours: i32) -> i32 {
    let count = |set: u64| (marbles & set).count_ones() as i32;
    let placed: i32 = RINGS.into_iter().zip(places).map(|(ring, worth)| worth * count(ring)).sum();
    let pairs: i32 = Direction::AXES.into_iter().map(|axis| count(axis.behind(marbles))).sum();
    placed + neighbours * pairs
}
