//! The hash table: what earlier searches found, shared by all threads without locks.

use core::sync::atomic::{AtomicU64, Ordering};

use crate::engine::Limits;
use crate::engine::thought::PROVED;
use crate::prelude::*;

const SLOTS_A_MIB: u64 = (1 << 20) / size_of::<AtomicU64>() as u64;
/// More than a search fills.
const SLOTS_A_MILLISECOND: u128 = 4_096;
const FEWEST_SLOTS: u64 = 1 << 12;
/// A slot is one word, so it is never torn: move 14 bits, score 16, depth 7, bound 2, and 25 of the key.
const KEY_SHIFT: u32 = 39;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move's code, or 0.
    pub code: u16,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score answers a search for `beta` with a window of one point.
    #[inline(always)]
    pub fn settles(self, beta: i32) -> bool {
        self.bound != if self.score >= beta { Bound::Upper } else { Bound::Lower }
    }
}

#[derive(Default)]
pub(crate) struct Table {
    slots: Box<[AtomicU64]>,
}

impl Table {
    /// Makes room for a search within `limits`, so that a short one does not pay for a large table.
    pub fn grow_for(&mut self, limits: Limits, most_mib: usize) {
        let by_time = limits.time.and_then(|time| u64::try_from(time.as_millis() * SLOTS_A_MILLISECOND).ok());
        // The table doubles twice for each three turns of depth.
        let by_depth =
            limits.depth.and_then(|depth| FEWEST_SLOTS.checked_mul(2_u64.checked_pow(depth - depth / 3)?));
        let needs = [limits.nodes, by_time, by_depth].into_iter().flatten();
        let needed = needs.map(|slots| slots.max(FEWEST_SLOTS)).fold(most_mib as u64 * SLOTS_A_MIB, u64::min);
        if self.slots.len() < needed as usize / 2 {
            // SAFETY: zero is a valid `AtomicU64`. Zeroed pages cost nothing until they are used.
            self.slots = unsafe { Box::new_zeroed_slice(needed as usize).assume_init() };
        }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.slots[((u128::from(key) * self.slots.len() as u128) >> 64) as usize]
    }

    /// Wins are stored by their distance from the position, and returned by their distance from the root.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Ordering::Relaxed);
        if (word ^ key << KEY_SHIFT) >> KEY_SHIFT != 0 {
            return None;
        }
        let bound =
            [None, Some(Bound::Lower), Some(Bound::Upper), Some(Bound::Exact)][(word >> 37 & 3) as usize]?;
        let score = nearer(i32::from((word >> 14) as i16), -(ply as i32));
        Some(Entry { code: word as u16 & 0x3FFF, score, depth: (word >> 30 & 0x7F) as i32, bound })
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, entry: Entry) {
        let word = u64::from(entry.code)
            | u64::from(nearer(entry.score, ply as i32) as u16) << 14
            | (entry.depth.clamp(0, 0x7F) as u64) << 30
            | (entry.bound as u64) << 37
            | key << KEY_SHIFT;
        self.slot(key).store(word, Ordering::Relaxed);
    }
}

/// `score` with a proved end brought `plies` nearer.
#[inline(always)]
fn nearer(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::thought::WON;

    #[test]
    fn a_loss_keeps_its_distance_when_the_position_is_reached_at_another_ply() {
        let mut table = Table::default();
        table.grow_for(Limits::nodes(1), 1);
        let entry = Entry { code: 0x3FFF, score: 9 - WON, depth: 100, bound: Bound::Upper };
        table.store(12_345, 6, entry);
        assert_eq!(table.probe(12_345, 2), Some(Entry { score: 5 - WON, ..entry }));
        assert_eq!(table.probe(12_346, 2), None);
    }

    #[test]
    fn the_table_is_as_large_as_the_search_needs_and_never_over_its_limit() {
        let mut table = Table::default();
        assert_eq!(size_of_val(&*table.slots), 0);
        table.grow_for(Limits::nodes(3_290), 64);
        assert_eq!(size_of_val(&*table.slots), 32 << 10);
        table.grow_for(Limits::depth(u32::MAX), 64);
        assert_eq!(size_of_val(&*table.slots), 64 << 20);
    }
}
