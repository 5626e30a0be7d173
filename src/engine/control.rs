//! How a host stops a search, and where a search gets the time.

use core::sync::atomic::{AtomicBool, Ordering};
use core::time::Duration;

/// Stops a search from another thread. Once stopped, it stays so: use a new one for the next search.
#[derive(Debug, Default)]
pub struct Control {
    stopped: AtomicBool,
    inline: Option<InlineHost>,
}

/// A host that lends the search its only thread.
#[derive(Clone, Copy, Debug)]
struct InlineHost {
    clock: fn() -> Duration,
    keep_going: fn() -> bool,
}

impl Control {
    /// For a host with no threads. `clock` gives the time since any fixed moment. The search calls
    /// `keep_going` often enough for a 486 to answer a key in a tenth of a second, and stops if it says no.
    #[allow(dead_code, reason = "only the hosts without threads use it")]
    pub(crate) const fn inline(clock: fn() -> Duration, keep_going: fn() -> bool) -> Control {
        Control { stopped: AtomicBool::new(false), inline: Some(InlineHost { clock, keep_going }) }
    }

    /// Makes the search answer at once, with the best move that it has found.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Control::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    pub(super) fn is_inline(&self) -> bool {
        self.inline.is_some()
    }

    /// Gives an inline host its turn, and says whether the search may go on.
    pub(super) fn poll(&self) -> bool {
        if !self.is_stopped() && self.inline.is_some_and(|host| !(host.keep_going)()) {
            self.stop();
        }
        !self.is_stopped()
    }

    /// The time since some fixed moment, if there is a clock.
    pub(super) fn now(&self) -> Option<Duration> {
        self.inline.map(|host| (host.clock)()).or_else(system_time)
    }
}

#[cfg(feature = "std")]
fn system_time() -> Option<Duration> {
    use std::sync::LazyLock;
    use std::time::Instant;

    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    Some(EPOCH.elapsed())
}

#[cfg(not(feature = "std"))]
fn system_time() -> Option<Duration> {
    None
}
