//! Trying the likeliest move first.

use arrayvec::ArrayVec;

use super::pruning::Lateness;
use super::tuning::HISTORY_LIMIT;
use crate::engine::games::{MOVE_CODES, Tactics};
use crate::prelude::*;
use crate::rules::{MoveList, Side};

/// No quiet move ranks this high, and every move that scores does.
pub(super) const URGENT: i32 = 1 << 19;

/// How often each move has refuted a line of late.
pub(crate) struct HistoryTable {
    merits: Box<[[i16; MOVE_CODES]; 2]>,
}

impl Default for HistoryTable {
    #[cfg_attr(for_size, optimize(speed))]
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

/// Hands out a position's moves: the hash table's first, then the others by their ranks.
pub(super) struct Picker<G: Tactics> {
    moves: MoveList<G::Move>,
    queue: Queue,
    /// If not, the position owes an action, and no move counts as late.
    is_turn: bool,
    hinted: Option<usize>,
    handed_out: usize,
    best_quiet_rank: Option<i32>,
}

impl<G: Tactics> Picker<G> {
    /// It is large, so it is made empty and filled where it lies.
    #[inline(always)]
    pub fn new(is_turn: bool) -> Self {
        let queue = Queue { keys: ArrayVec::new() };
        Picker { moves: MoveList::new(), queue, is_turn, hinted: None, handed_out: 0, best_quiet_rank: None }
    }

    /// Lists the moves, and finds the one whose code is `hint`.
    #[inline(always)]
    pub fn list(&mut self, position: &G, hint: u16) {
        position.generate(&mut self.moves);
        if hint != 0 {
            self.hinted = self.moves.iter().position(|&each| G::code(each) == hint);
        }
    }

    /// The hinted move often settles it, so `rank` is asked to fill the queue only once that has failed.
    #[inline(always)]
    pub fn next(&mut self, rank: impl FnOnce(&[G::Move], &mut Queue)) -> Option<(G::Move, Lateness)> {
        let place = self.handed_out;
        self.handed_out += 1;
        if let (Some(hinted), 0) = (self.hinted, place) {
            return Some((self.moves[hinted], Lateness::NONE));
        }
        if place == usize::from(self.hinted.is_some()) {
            rank(&self.moves, &mut self.queue);
            self.queue.leave_out(self.hinted);
        }
        let (index, rank) = self.queue.pop()?;
        let lateness = match self.is_turn && rank < URGENT {
            true => Lateness { place, rank: *self.best_quiet_rank.get_or_insert(rank) - rank },
            false => Lateness::NONE,
        };
        Some((self.moves[index], lateness))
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
    fn leave_out(&mut self, tried: Option<usize>) {
        if let Some(place) = tried {
            self.keys[place] = Queue::TAKEN;
        }
    }

    /// The best place that is left, and its rank.
    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, i32)> {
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
