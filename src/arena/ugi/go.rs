//! A runner's `go` line.

use std::time::Duration;

use crate::arena::limits::{MAX_DEPTH, MAX_NODES, MAX_TIME};
use crate::engine::Limits;
use crate::pc::cpu::Processor;

/// What a `go` with no usable limit gets, since an engine must never fall silent.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// The limits of one search. Numbers out of range are brought into it.
#[derive(Debug, Default, PartialEq)]
pub struct Go {
    fixed: Limits,
    /// For players 1 and 2.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    pub infinite: bool,
    /// Whether a word of the line made no sense.
    pub malformed: bool,
}

impl Go {
    pub fn parse(words: &[&str]) -> Go {
        let mut go = Go::default();
        let mut words = words.iter().peekable();
        while let Some(&word) = words.next() {
            let number =
                words.peek().and_then(|next| next.parse::<f64>().ok()).filter(|number| !number.is_nan());
            words.next_if(|_| number.is_some());
            let time = |millis: f64| Duration::from_millis(millis as u64).min(MAX_TIME);
            match (word, number) {
                ("infinite", _) => go.infinite = true,
                ("depth", Some(depth)) => go.fixed.depth = Some((depth as u32).clamp(1, MAX_DEPTH)),
                ("nodes", Some(nodes)) => go.fixed.nodes = Some((nodes as u64).clamp(1, MAX_NODES)),
                ("movetime", Some(millis)) => go.fixed.time = Some(time(millis)),
                ("p1time", Some(millis)) => go.clocks[0] = Some(time(millis)),
                ("p2time", Some(millis)) => go.clocks[1] = Some(time(millis)),
                ("p1inc", Some(millis)) => go.increments[0] = time(millis),
                ("p2inc", Some(millis)) => go.increments[1] = time(millis),
                _ => go.malformed = true,
            }
        }
        go
    }

    /// The limits for whoever is to move, with the times counted on `processor`.
    pub fn limits(&self, is_p1_turn: bool, processor: Processor) -> Limits {
        let player = usize::from(!is_p1_turn);
        let fixed = self.fixed.on(processor);
        match self.clocks[player] {
            _ if self.infinite => Limits::default(),
            Some(left) => fixed.tightest(Limits::share_of_clock(left, self.increments[player], processor)),
            None if fixed == Limits::default() => Limits::time(DEFAULT_TIME).on(processor),
            None => fixed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(line: &str, is_p1_turn: bool) -> Limits {
        let words: Vec<&str> = line.split(' ').skip(1).collect();
        Go::parse(&words).limits(is_p1_turn, Processor::HOST)
    }

    #[test]
    fn each_player_spends_a_share_of_its_own_clock() {
        let line = "go p1time 60000 p2time 100 p1inc 0 p2inc 0";
        assert!(limits(line, true).time.unwrap() > Duration::from_millis(100));
        assert!(limits(line, false).time.unwrap() < Duration::from_millis(100));
    }

    #[test]
    fn every_go_but_an_infinite_one_has_a_limit_in_range() {
        assert_eq!(limits("go depth x", true).time, Some(DEFAULT_TIME));
        assert_eq!(limits("go depth nodes 5", true).nodes, Some(5));
        assert_eq!(limits("go depth -4", true).depth, Some(1));
        assert_eq!(limits("go movetime 1e99", true).time, Some(MAX_TIME));
        assert_eq!(limits("go infinite", true), Limits::default());
    }
}
