//! A word that all threads of a search may read and write. Without threads it needs no atomics, which a
//! 486 does not have at this width.

#[cfg(not(feature = "std"))]
use core::cell::Cell;
#[cfg(feature = "std")]
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[cfg(feature = "std")]
#[derive(Default)]
pub(super) struct SharedWord(AtomicU64);

#[cfg(feature = "std")]
impl SharedWord {
    #[inline(always)]
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn set(&self, value: u64) {
        self.0.store(value, Relaxed);
    }

    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Relaxed);
    }
}

#[cfg(not(feature = "std"))]
#[derive(Default)]
pub(super) struct SharedWord(Cell<u64>);

#[cfg(not(feature = "std"))]
impl SharedWord {
    #[inline(always)]
    pub fn get(&self) -> u64 {
        self.0.get()
    }

    #[inline(always)]
    pub fn set(&self, value: u64) {
        self.0.set(value);
    }

    pub fn add(&self, amount: u64) {
        self.set(self.get() + amount);
    }
}
