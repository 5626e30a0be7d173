//! What ends a search.

use core::sync::atomic::{AtomicBool, Ordering};
use core::time::Duration;

/// Stops a search from another thread. Once stopped, it stays so: use a new one for the next search.
#[derive(Debug, Default)]
pub struct Control {
    stopped: AtomicBool,
}

impl Control {
    /// Makes the search answer at once, with the best move that it has found.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Control::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }
}

/// A search ends at the first of its limits. With none, it goes on until it is stopped or sees the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Positions to visit, over all threads.
    pub nodes: Option<u64>,
    /// Turns to look ahead.
    pub depth: Option<u32>,
    /// Real time.
    pub time: Option<Duration>,
}

impl Limits {
    /// A budget of positions.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// A fixed depth.
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    /// A fixed time.
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    /// The time to spend on one move, with `remaining` on the clock and `increment` added after each move.
    pub fn time_for_move(remaining: Duration, increment: Duration) -> Duration {
        const MOVES_TO_COME: u32 = 25;
        /// Kept back for the answer's way to the referee.
        const RESERVE: Duration = Duration::from_millis(20);
        let usable = remaining.saturating_sub(RESERVE);
        (usable / MOVES_TO_COME).saturating_add(increment / 4 * 3).min(usable / 2)
    }
}
