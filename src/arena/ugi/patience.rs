//! How long an outside engine's move is waited for.

use std::time::Duration;

use super::fault::EngineFault;
use super::oversight::Oversight;
use crate::arena::limits::MAX_TIME;
use crate::engine::Limits;
use crate::pc::cpu::Processor;

/// A search that prunes nothing sees this many times more positions with each ply.
const USUAL_MOVES: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// What is left on a clock in real time.
    Clock(Duration),
    /// Counted from `go`.
    Total(Duration),
    /// Counted from the engine's last `info`.
    Silence(Duration),
}

impl Patience {
    /// For a move with no real clock, whose `limits` stand for `time`, real or emulated, if they stand for any.
    ///
    /// A simple engine says nothing while it thinks, so no question tells it from a hung one. Where neither a
    /// time nor the user bounds the wait, it gets as long as the slowest sound search would take.
    pub fn for_move(time: Option<Duration>, limits: Limits, oversight: &Oversight) -> Patience {
        if time.is_some() || oversight.timeout.is_some() {
            return Patience::Total(time.unwrap_or_default() + oversight.timeout_or_usual());
        }
        let full_width = limits.depth.map(|depth| USUAL_MOVES.saturating_pow(depth));
        let positions = limits.nodes.into_iter().chain(full_width).min().unwrap_or(0);
        let on_the_486 = Processor::default();
        let positions = positions.min(on_the_486.work_in(MAX_TIME).unwrap_or(0));
        let seconds =
            (on_the_486.time_for(positions) + oversight.timeout_or_usual()).as_secs_f64().round() as u64;
        // The user is told this figure, so a long one is in whole minutes.
        let seconds = if seconds > 120 { seconds.next_multiple_of(60) } else { seconds };
        Patience::Silence(Duration::from_secs(seconds).min(MAX_TIME))
    }

    pub fn time(self) -> Duration {
        let (Patience::Clock(time) | Patience::Total(time) | Patience::Silence(time)) = self;
        time
    }

    pub(super) fn check(self, since_go: Duration, since_info: Duration) -> Result<(), EngineFault> {
        match self {
            Patience::Clock(left) if since_go > left => Err(EngineFault::OutOfTime),
            Patience::Total(time) if since_go > time => Err(EngineFault::Hung("bestmove", time)),
            Patience::Silence(time) if since_info > time => Err(EngineFault::Hung("bestmove or info", time)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    #[test]
    fn by_default_a_depth_or_a_count_of_nodes_gets_its_time_on_the_486_and_ten_seconds() {
        for (limits, wait) in [
            (Limits::nodes(1), 10),
            (Limits::nodes(47_000), 110),
            (Limits::depth(2), 18),
            (Limits::depth(3), 480),
            (Limits { depth: Some(64), ..Limits::nodes(470) }, 11),
            (Limits::depth(64), 86_400),
            (Limits::nodes(100_000_000_000), 86_400),
        ] {
            assert_eq!(
                Patience::for_move(None, limits, &Oversight::default()),
                Patience::Silence(seconds(wait))
            );
        }
    }

    #[test]
    fn a_time_or_the_users_timeout_bounds_any_search() {
        for (time, timeout, wait) in [(Some(420), None, 430), (Some(420), Some(1), 421), (None, Some(3), 3)] {
            let oversight = Oversight { timeout: timeout.map(seconds), listener: None };
            let patience = Patience::for_move(time.map(seconds), Limits::depth(64), &oversight);
            assert_eq!(patience, Patience::Total(seconds(wait)));
        }
    }

    #[test]
    fn an_info_line_renews_only_a_wait_that_nothing_bounds() {
        assert_eq!(Patience::Silence(seconds(10)).check(seconds(99), seconds(9)), Ok(()));
        assert!(Patience::Silence(seconds(10)).check(seconds(99), seconds(11)).is_err());
        assert!(Patience::Total(seconds(10)).check(seconds(11), seconds(1)).is_err());
    }
}
