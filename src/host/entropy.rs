//! The system's own source of chance.

use std::hash::{BuildHasher, RandomState};

/// A number that no other run has, and that nobody else can know.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
