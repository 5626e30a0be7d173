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
    pub(super) fn merits(&self, side: Side) -> &[i16; MOVE_CODES] {
        &self.merits[side.index()]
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
    const TAKEN: i32 = i32::MIN;
    /// The keys are looked through this many at a time, which vector instructions do at once.
    const BLOCK: usize = 32;

    #[inline(always)]
    pub fn new() -> Queue {
        Queue { keys: ArrayVec::new() }
    }

    /// Queues `moves` by their ranks.
    #[inline(always)]
    pub fn fill<M: Copy>(&mut self, moves: &[M], rank: impl Fn(M) -> i32) {
        let keys = self.keys.as_mut_ptr();
        let blocks = moves.len().next_multiple_of(Queue::BLOCK);
        assert!(blocks <= self.keys.capacity());
        // SAFETY: all of the keys up to `blocks` are written, and there is room for them.
        unsafe {
            keys.add(blocks.saturating_sub(Queue::BLOCK))
                .cast::<[i32; Queue::BLOCK]>()
                .write([Queue::TAKEN; Queue::BLOCK]);
            for (place, &each) in moves.iter().enumerate() {
                keys.add(place).write(rank(each) * Queue::PLACES + place as i32);
            }
            self.keys.set_len(blocks);
        }
    }

    #[inline(always)]
    pub fn promote(&mut self, place: usize, by: i32) {
        self.keys[place] += by * Queue::PLACES;
    }

    #[inline(always)]
    pub fn leave_out(&mut self, tried: Option<usize>) {
        if let Some(place) = tried {
            self.keys[place] = Queue::TAKEN;
        }
    }

    /// The best place that is left, and its rank.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, i32)> {
        let mut best = Queue::TAKEN;
        for block in self.keys.as_chunks::<{ Queue::BLOCK }>().0 {
            let mut best_of_block = Queue::TAKEN;
            for &key in block {
                best_of_block = best_of_block.max(key);
            }
            best = best.max(best_of_block);
        }
        let place = (best != Queue::TAKEN).then_some(best.rem_euclid(Queue::PLACES) as usize)?;
        self.keys[place] = Queue::TAKEN;
        Some((place, best.div_euclid(Queue::PLACES)))
    }
}
