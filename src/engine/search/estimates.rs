//! The cache of estimates. Each depth of a search goes over the positions of the one before, and so do the
//! other threads. It saves time, and changes no result.

use super::shared_word::SharedWord;
use crate::engine::eval::Estimate;
use crate::prelude::*;

/// A larger one is slower to reach than it is worth. A PC of 4 MB has little room.
const MOST_SLOTS: u64 = if cfg!(for_size) { 1 << 12 } else { 1 << 18 };

/// A slot has the high half of a key, then the estimate. The low half chooses the slot.
#[derive(Default)]
pub(super) struct Estimates {
    slots: Box<[SharedWord]>,
}

impl Estimates {
    /// An empty cache, with about so many slots.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn new(slots: u64) -> Estimates {
        Estimates {
            slots: (0..slots.min(MOST_SLOTS).next_power_of_two()).map(|_| SharedWord::default()).collect(),
        }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &SharedWord {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Estimate> {
        let word = self.slot(key).get();
        let [low, high, spread, rest] = (word as u32).to_le_bytes();
        // An empty slot has no spread, and every estimate has some.
        (word >> 32 == key >> 32 && spread != 0).then_some(Estimate {
            score: i16::from_le_bytes([low, high]).into(),
            spread,
            tension: rest >> 2,
            may_score: rest & 1 != 0,
            is_threatened: rest & 2 != 0,
        })
    }

    #[inline(always)]
    pub fn set(&self, key: u64, estimate: Estimate) {
        let [low, high] = (estimate.score as i16).to_le_bytes();
        let rest =
            estimate.tension << 2 | u8::from(estimate.is_threatened) << 1 | u8::from(estimate.may_score);
        self.slot(key)
            .set(key >> 32 << 32 | u64::from(u32::from_le_bytes([low, high, estimate.spread, rest])));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_comes_back_whole_and_only_for_its_own_key() {
        let (cache, key) = (Estimates::new(16), 0x1234_5678_0000_0003);
        assert_eq!(cache.get(3), None);
        for (score, may_score) in [(-14_500, true), (14_500, false)] {
            let estimate = Estimate { score, spread: 255, tension: 63, may_score, is_threatened: !may_score };
            cache.set(key, estimate);
            assert_eq!(cache.get(key), Some(estimate));
            assert_eq!(cache.get(key ^ 1 << 63), None);
        }
    }
}
