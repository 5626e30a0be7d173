//! The hash table: what earlier searches found, shared by all threads without locks.

use alloc::alloc::{Layout, alloc_zeroed};
use core::ptr::{self, NonNull};

use super::estimates::Estimates;
use super::shared_word::SharedWord;
use crate::engine::Limits;
use crate::engine::thought::PROVED;
use crate::prelude::*;
use crate::rules::isa::wide_product;

const SLOTS_A_MIB: u64 = (1 << 20) / size_of::<SharedWord>() as u64;
/// Most positions are only evaluated, and never stored.
const NODES_A_SLOT: u64 = 2;
/// More than a search fills.
const SLOTS_A_MILLISECOND: u128 = 4_096;
const FEWEST_SLOTS: u64 = 1 << 12;

// A slot is one word, so it is never torn. Its fields start at these bits, and the move is the lowest.
const SCORE_SHIFT: u32 = 14;
const DEPTH_SHIFT: u32 = 30;
const BOUND_SHIFT: u32 = 37;
const KEY_SHIFT: u32 = 39;
const CODE_MASK: u16 = (1 << SCORE_SHIFT) - 1;
const DEPTH_MASK: i32 = (1 << (BOUND_SHIFT - DEPTH_SHIFT)) - 1;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HashEntry {
    /// The best move's code, or 0.
    pub code: u16,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl HashEntry {
    /// Whether the score answers a search for `beta` with a window of one point.
    #[inline(always)]
    pub fn settles(self, beta: i32) -> bool {
        match self.bound {
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score < beta,
            Bound::Exact => true,
        }
    }
}

pub(crate) struct HashTable {
    slots: Box<[SharedWord]>,
    most_slots: u64,
    /// It is made and emptied with the slots.
    pub(super) estimates: Estimates,
}

impl HashTable {
    /// An empty table that may grow to `most_mib`.
    pub fn new(most_mib: usize) -> HashTable {
        HashTable {
            slots: Box::default(),
            most_slots: most_mib as u64 * SLOTS_A_MIB,
            estimates: Estimates::default(),
        }
    }

    /// The size that it may grow to, rounded up.
    pub fn most_mib(&self) -> usize {
        self.most_slots.div_ceil(SLOTS_A_MIB) as usize
    }

    pub fn clear(&mut self) {
        (self.slots, self.estimates) = Default::default();
    }

    /// Empties it, and lowers its limit to what memory can hold.
    pub fn fit_memory(&mut self) {
        self.allocate(self.most_slots);
        self.clear();
    }

    /// Makes room for a search within `limits`, so that a short one does not pay for a large table.
    pub fn grow_for(&mut self, limits: Limits) {
        let by_nodes = limits.nodes.map(|nodes| nodes / NODES_A_SLOT);
        let by_time = limits.time.and_then(|time| u64::try_from(time.as_millis() * SLOTS_A_MILLISECOND).ok());
        // The table doubles twice for each three turns of depth.
        let doublings = limits.depth.map(|depth| depth - depth / 3);
        let by_depth =
            doublings.and_then(|doublings| FEWEST_SLOTS.checked_mul(2_u64.checked_pow(doublings)?));
        let least_need = [by_nodes, by_time, by_depth].into_iter().flatten().min();
        let needed = least_need.unwrap_or(u64::MAX).max(FEWEST_SLOTS).min(self.most_slots);
        if (self.slots.len() as u64) < needed.div_ceil(2) {
            self.allocate(needed);
        }
    }

    /// Takes `wanted` slots. Each refusal halves them, and the limit with them.
    #[cfg_attr(for_size, optimize(speed))]
    fn allocate(&mut self, mut wanted: u64) {
        self.clear();
        self.estimates = Estimates::new(wanted);
        while wanted > 1 {
            if let Some(slots) = zeroed_slots(wanted) {
                self.slots = slots;
                return;
            }
            wanted /= 2;
            self.most_slots = wanted;
        }
        self.slots = Box::new([SharedWord::default()]);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &SharedWord {
        let (_, index) = wide_product(key, self.slots.len() as u64);
        &self.slots[index as usize]
    }

    /// Wins are stored by their distance from the position, and returned by their distance from the root.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<HashEntry> {
        let word = self.slot(key).get();
        if word >> KEY_SHIFT != key & (u64::MAX >> KEY_SHIFT) {
            return None;
        }
        let bound = match (word >> BOUND_SHIFT) & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let stored_score = i32::from((word >> SCORE_SHIFT) as i16);
        Some(HashEntry {
            code: word as u16 & CODE_MASK,
            score: nearer(stored_score, -(ply as i32)),
            depth: (word >> DEPTH_SHIFT) as i32 & DEPTH_MASK,
            bound,
        })
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, entry: HashEntry) {
        let word = u64::from(entry.code)
            | u64::from(nearer(entry.score, ply as i32) as u16) << SCORE_SHIFT
            | (entry.depth.clamp(0, DEPTH_MASK) as u64) << DEPTH_SHIFT
            | (entry.bound as u64) << BOUND_SHIFT
            | key << KEY_SHIFT;
        self.slot(key).set(word);
    }
}

/// Zeroed pages cost nothing until they are used, which `try_reserve` and a fill would lose.
fn zeroed_slots(count: u64) -> Option<Box<[SharedWord]>> {
    let count = usize::try_from(count).ok().filter(|&count| count > 0)?;
    let layout = Layout::array::<SharedWord>(count).ok()?;
    // SAFETY: the layout is not empty and is that of the slice, and zero is a valid word.
    unsafe {
        let first = NonNull::new(alloc_zeroed(layout))?.cast::<SharedWord>();
        Some(Box::from_raw(ptr::slice_from_raw_parts_mut(first.as_ptr(), count)))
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
        let mut table = HashTable::new(1);
        table.grow_for(Limits::nodes(1));
        let entry = HashEntry { code: 0x3FFF, score: 9 - WON, depth: 100, bound: Bound::Upper };
        table.store(12_345, 6, entry);
        assert_eq!(table.probe(12_345, 2), Some(HashEntry { score: 5 - WON, ..entry }));
        assert_eq!(table.probe(12_346, 2), None);
    }

    #[test]
    fn the_table_is_as_large_as_the_search_needs_and_never_over_its_limit() {
        let mut table = HashTable::new(64);
        assert_eq!(size_of_val(&*table.slots), 0);
        table.grow_for(Limits::nodes(3_290));
        assert_eq!(size_of_val(&*table.slots), 32 << 10);
        table.grow_for(Limits::nodes(200_000));
        assert!(size_of_val(&*table.slots) < 1 << 20);
        table.grow_for(Limits::depth(u32::MAX));
        assert_eq!(size_of_val(&*table.slots), 64 << 20);
    }

    #[test]
    fn a_table_that_memory_cannot_hold_takes_a_smaller_size() {
        let exbibyte = 1 << 57;
        let mut table = HashTable { most_slots: exbibyte, ..HashTable::new(1) };
        table.grow_for(Limits::default());
        assert!((FEWEST_SLOTS..exbibyte).contains(&table.most_slots));
        assert_eq!(table.slots.len() as u64, table.most_slots);
    }
}
