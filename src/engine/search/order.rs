//! Trying the likeliest move first.

use arrayvec::ArrayVec;

use super::tuning::HISTORY_LIMIT;
use crate::engine::games::MOVE_CODES;
use crate::prelude::*;
use crate::rules::Side;

/// How often each move has refuted a line of late.
pub(crate) struct HistoryTable {
    merits: Box<[[i16; MOVE_CODES]; 2]>,
}

impl Default for HistoryTable {
    fn default() -> Self {
        HistoryTable { merits: Box::new([[0; MOVE_CODES]; 2]) }
    }
}

impl HistoryTable {
    #[inline(always)]
    pub(super) fn merit(&self, side: Side, code: u16) -> i32 {
        self.merits[side.index()][usize::from(code) % MOVE_CODES].into()
    }

    /// Credits the move that refuted a line, and debits those that were tried before it.
    #[inline(always)]
    pub(super) fn learn(&mut self, side: Side, bonus: i32, refutation: u16, failures: &[u16]) {
        let bonus = bonus.min(HISTORY_LIMIT / 4);
        self.nudge(side, refutation, bonus);
        for &code in failures {
            self.nudge(side, code, -bonus / 2);
        }
    }

    /// The nearer a merit is to the limit, the less it moves that way.
    #[inline(always)]
    fn nudge(&mut self, side: Side, code: u16, bonus: i32) {
        let merit = &mut self.merits[side.index()][usize::from(code) % MOVE_CODES];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}

/// The places of a move list, handed out best first. Most nodes need only a few, so nothing is sorted.
pub(super) struct Queue {
    /// A rank in the high bits, and the place in the list in the low ones.
    keys: ArrayVec<i32, 512>,
}

impl Queue {
    const PLACES: i32 = 512;

    #[inline(always)]
    pub fn new() -> Queue {
        Queue { keys: ArrayVec::new() }
    }

    /// Adds the next move of the list.
    #[inline(always)]
    pub fn push(&mut self, rank: i32) {
        self.keys.push(rank * Queue::PLACES + self.keys.len() as i32);
    }

    /// The best place that is left, and its rank.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, i32)> {
        let mut best = i32::MIN;
        for &key in &self.keys {
            best = best.max(key);
        }
        let place = (best != i32::MIN).then_some(best.rem_euclid(Queue::PLACES) as usize)?;
        self.keys[place] = i32::MIN;
        Some((place, best.div_euclid(Queue::PLACES)))
    }
}
