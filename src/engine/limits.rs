//! What ends a search.

use core::time::Duration;

/// Where there is no clock at all, a time counts as this many positions a millisecond.
const NODES_A_MILLISECOND: u128 = 500;

/// A search ends at the first of its limits. With none, it goes on until it is stopped or sees the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Positions to visit, over all threads.
    pub nodes: Option<u64>,
    /// Turns to look ahead.
    pub depth: Option<u32>,
    /// Real time. Without the feature `std` there is no clock, and a second counts as 500,000 positions.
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

    /// The limits that end a search as soon as either of the two would.
    pub(crate) fn tightest(self, other: Limits) -> Limits {
        fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
            one.into_iter().chain(other).min()
        }
        Limits {
            nodes: least(self.nodes, other.nodes),
            depth: least(self.depth, other.depth),
            time: least(self.time, other.time),
        }
    }

    /// These limits for a host that has no clock.
    pub(super) fn without_clock(self) -> Limits {
        let nodes_in =
            |time: Duration| u64::try_from(time.as_millis() * NODES_A_MILLISECOND).unwrap_or(u64::MAX);
        let by_time = Limits { nodes: self.time.map(nodes_in), ..Limits::default() };
        Limits { time: None, ..self }.tightest(by_time)
    }
}
