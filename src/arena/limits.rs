//! The limits that a person may set on a search, read the same way by every command.

use std::time::Duration;

use crate::engine::{MAX_HASH_MIB, MAX_THREADS, Network};
use crate::pc::cpu::Processor;
use crate::pc::duration;
use crate::sheet::MAX_PLIES;

pub const MAX_NODES: u64 = 100_000_000_000;
pub const MAX_DEPTH: u32 = 64;
pub const MAX_TIME: Duration = Duration::from_secs(24 * 3_600);
/// No position has more moves.
pub const MAX_LINES: usize = 512;

/// A whole number from 1 to `max`.
pub fn up_to<N>(max: N, text: &str) -> Result<N, String>
where
    N: std::str::FromStr + PartialOrd + From<u8> + std::fmt::Display + Copy,
{
    let number = text.trim().parse().ok().filter(|number| (N::from(1)..=max).contains(number));
    number.ok_or(format!("give a whole number from 1 to {max}"))
}

pub fn nodes(text: &str) -> Result<u64, String> {
    up_to(MAX_NODES, text)
}

pub fn depth(text: &str) -> Result<u32, String> {
    up_to(MAX_DEPTH, text)
}

pub fn plies(text: &str) -> Result<usize, String> {
    up_to(MAX_PLIES, text)
}

pub fn threads(text: &str) -> Result<usize, String> {
    up_to(MAX_THREADS, text)
}

pub fn hash_mib(text: &str) -> Result<usize, String> {
    up_to(MAX_HASH_MIB, text)
}

pub fn network(text: &str) -> Result<Network, String> {
    Network::named(text.trim()).ok_or("give small or large".to_owned())
}

pub fn lines(text: &str) -> Result<usize, String> {
    up_to(MAX_LINES, text)
}

pub fn time(text: &str) -> Result<Duration, String> {
    let time = duration::parse(text).ok().filter(|time| (Duration::from_millis(1)..=MAX_TIME).contains(time));
    time.ok_or("give a time from 1 ms to 24 hours with its unit, such as 100ms, 7s or 7min".to_owned())
}

/// Says whose seconds a time means: `7s is real time, on this host`.
pub fn whose_time(time: &str, processor: Processor) -> String {
    match processor {
        Processor::HOST => format!("{time} is real time, on this host"),
        _ => format!("{time} is emulated time, on the {processor}"),
    }
}
