//! What ends a search.

use core::time::Duration;

use super::Network;
use crate::pc::cpu::Processor;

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
        /// The least search, and the answer's way to the referee, on a busy host.
        const QUICKEST_MOVE: Duration = Duration::from_millis(3);
        Limits::time_for_move_given(QUICKEST_MOVE, remaining, increment)
    }

    /// What one move of a match may take of a clock that runs on `processor`.
    pub(crate) fn share_of_clock(remaining: Duration, increment: Duration, processor: Processor) -> Limits {
        let share = match processor {
            Processor::HOST => Limits::time_for_move(remaining, increment),
            _ => Limits::time_for_move_given(processor.time_for(1), remaining, increment),
        };
        Limits::time(share).on(processor)
    }

    /// On an emulated processor, time becomes nodes, which no host and no load can change.
    pub(crate) fn on(self, processor: Processor) -> Limits {
        match self.time.and_then(|time| processor.work_in(time)) {
            Some(budget) => Limits { time: None, ..self }.tightest(Limits::nodes(budget)),
            None => self,
        }
    }

    /// [`Limits::time_for_move`], on a machine where no move takes less than `quickest_move`.
    fn time_for_move_given(quickest_move: Duration, remaining: Duration, increment: Duration) -> Duration {
        /// Most games are decided in about this many more moves.
        const MOVES_EXPECTED: u32 = 40;
        /// A game that reaches the usual limit of plies has 200 for each side.
        const MOVES_PROVIDED_FOR: u32 = 250;
        /// Never spent, in case the answer is held up.
        const MARGIN: Duration = Duration::from_millis(20);
        let usable = remaining.saturating_sub(MARGIN);
        // Shares of a clock dwindle below what a move must cost, so the part of that which the increment
        // does not pay is set aside.
        let reserve = quickest_move.saturating_sub(increment) * MOVES_PROVIDED_FOR;
        let share = usable.saturating_sub(reserve) / MOVES_EXPECTED;
        let least_share = usable / (2 * MOVES_PROVIDED_FOR);
        share.max(least_share).saturating_add(increment / 4 * 3).min(usable / 2)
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

    /// The network for a search that names none. One that only counts must stay the same in every release.
    pub(crate) fn network(self) -> Network {
        if self.time.is_none() && self != Limits::default() { Network::Small } else { Network::Large }
    }

    /// These limits for a host that has no clock.
    pub(super) fn without_clock(self) -> Limits {
        let nodes_in =
            |time: Duration| u64::try_from(time.as_millis() * NODES_A_MILLISECOND).unwrap_or(u64::MAX);
        let by_time = Limits { nodes: self.time.map(nodes_in), ..Limits::default() };
        Limits { time: None, ..self }.tightest(by_time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_seconds_last_200_moves_with_time_to_spare_even_if_each_overruns() {
        let millis = Duration::from_millis;
        for (overrun, to_spare) in [(0, 500), (1, 400), (3, 150)] {
            let mut left = millis(2_000);
            for _ in 0..200 {
                left -= Limits::time_for_move(left, Duration::ZERO) + millis(overrun);
            }
            assert!((millis(to_spare)..millis(1_000)).contains(&left), "{left:?} at {overrun} ms over");
        }
    }
}
