//! What the modern engine knows of Abalone.

use super::Tactics;
use crate::rules::abalone::{Move, RINGS};
use crate::rules::{Abalone, MoveList};

/// How far in from the edge each cell is.
const INWARDNESS: [i32; 64] = {
    let (mut table, mut pair) = ([0; 64], 0);
    while pair < 64 * 5 {
        if RINGS[pair % 5] >> (pair / 5) & 1 != 0 {
            table[pair / 5] = 4 - (pair % 5) as i32;
        }
        pair += 1;
    }
    table
};

impl Tactics for Abalone {
    const REPEATS: bool = true;

    #[inline(always)]
    fn code(of: Move) -> u16 {
        (of.first.index() as u16) << 8
            | (of.direction as u16) << 5
            | (of.along as u16) << 2
            | u16::from(of.length)
    }

    #[inline(always)]
    fn generate_scoring(&self, moves: &mut MoveList<Move>) {
        self.generate_ejections(moves);
    }

    #[inline(always)]
    fn promise(&self, of: Move) -> i32 {
        let (group, arrived) = (of.group(), of.direction.ahead(of.group()));
        let inwardness =
            |set: u64| crate::rules::bits(set).map(|cell| INWARDNESS[usize::from(cell)]).sum::<i32>();
        1_000 * (inwardness(arrived) - inwardness(group)) + 4_000 * i32::from(arrived & self.theirs != 0)
    }

    #[inline(always)]
    fn skipped(&self) -> Self {
        self.with_turn_skipped()
    }
}
