//! Chance, on a PC that has no source of it but the exact moments at which things happen.

use super::machine::Global;
use super::timer;

static POOL: Global<u64> = Global::new(0);

/// Takes in the present moment, to the microsecond. No player can time a key as closely.
pub fn stir() {
    add((timer::now().as_nanos() as u64) << 16 | u64::from(timer::count()));
}

pub fn add(value: u64) {
    let mut pool = POOL.get();
    *pool = fastrand::Rng::with_seed(*pool ^ value).u64(..);
}

pub fn draw() -> u64 {
    stir();
    // The pool itself stays unknown to whoever is given the number.
    fastrand::Rng::with_seed(!*POOL.get()).u64(..)
}
