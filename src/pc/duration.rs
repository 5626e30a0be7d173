//! Lengths of time as people write them: `100ms`, `7s`, `1.5 min`.

use core::time::Duration;

use thiserror::Error;

use super::decimal;
use crate::prelude::*;

const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DurationError {
    #[error("a time is a number and a unit, such as 100ms, 7s, 7min or 1h")]
    Malformed,
    #[error("a time cannot be negative")]
    Negative,
    #[error("a time is at most 24h")]
    TooLong,
    #[error("a clock is a time and perhaps what a move adds, each with its unit, such as 5min or 10s+100ms")]
    MalformedClock,
    #[error("a clock starts with 1ms at least")]
    EmptyClock,
}

pub fn parse(text: &str) -> Result<Duration, DurationError> {
    let text = text.trim().to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or(DurationError::Malformed)?);
    let unit = match unit {
        "ms" => Duration::from_millis(1),
        "s" | "sec" => Duration::from_secs(1),
        "m" | "min" => Duration::from_secs(60),
        "h" => Duration::from_secs(3_600),
        _ => return Err(DurationError::Malformed),
    };
    let magnitude = number.strip_prefix('-').unwrap_or(number);
    let nanos = decimal::parse(magnitude, unit.as_nanos() as u64).ok_or(DurationError::Malformed)?;
    match Duration::from_nanos(nanos) {
        time if number.starts_with('-') && !time.is_zero() => Err(DurationError::Negative),
        time if time > LONGEST => Err(DurationError::TooLong),
        time => Ok(time),
    }
}

/// Reads `15min+10s` or `5min`: what a clock starts with, and what each move adds.
///
/// `15+10` is refused, since players read its first number as minutes, and engine testers as seconds.
pub fn parse_clock(text: &str) -> Result<(Duration, Duration), DurationError> {
    let part = |text: &str| match parse(text) {
        Err(DurationError::Malformed) if text.trim() == "0" => Ok(Duration::ZERO),
        Err(DurationError::Malformed) => Err(DurationError::MalformedClock),
        other => other,
    };
    let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (initial, increment) = (part(initial)?, part(increment)?);
    if initial < Duration::from_millis(1) { Err(DurationError::EmptyClock) } else { Ok((initial, increment)) }
}

/// `time` to the millisecond, as [`parse`] reads it.
pub fn text(time: Duration) -> String {
    match time.as_millis() {
        millis @ 1..1_000 => format!("{millis}ms"),
        millis @ 1_000.. if millis % 60_000 == 0 => format!("{}min", millis / 60_000),
        millis => format!("{}s", decimal::thousandths(millis)),
    }
}

/// A clock as [`parse_clock`] reads it.
pub fn clock_text(initial: Duration, increment: Duration) -> String {
    if increment.is_zero() { text(initial) } else { format!("{}+{}", text(initial), text(increment)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_reads_in_each_unit() {
        for (text, millis) in
            [("100ms", 100), ("7S", 7_000), ("1,5 min", 90_000), ("0.1s", 100), ("1h", 3_600_000)]
        {
            assert_eq!(parse(text), Ok(Duration::from_millis(millis)));
        }
    }

    #[test]
    fn a_bad_time_names_its_fault() {
        assert_eq!(parse("-1s"), Err(DurationError::Negative));
        assert_eq!(parse("99999999999999999999999h"), Err(DurationError::TooLong));
        for text in ["", "7", "s", "nans", "infs", "1e3s", "7é"] {
            assert_eq!(parse(text), Err(DurationError::Malformed), "{text}");
        }
    }

    #[test]
    fn a_clock_reads_with_or_without_its_increment_and_is_written_back() {
        for (text, initial, increment) in
            [("15min+10s", 900_000, 10_000), ("10s+100ms", 10_000, 100), ("2.5s", 2_500, 0)]
        {
            let (initial, increment) = (Duration::from_millis(initial), Duration::from_millis(increment));
            assert_eq!(parse_clock(text), Ok((initial, increment)));
            assert_eq!(clock_text(initial, increment), text);
        }
        assert_eq!(parse_clock(" 5 MIN + 0 "), parse_clock("300s"));
    }

    #[test]
    fn a_clock_needs_units_and_some_time() {
        for text in ["", "15+10", "5min+", "+2s", "1s+1s+1s"] {
            assert_eq!(parse_clock(text), Err(DurationError::MalformedClock), "{text}");
        }
        assert_eq!(parse_clock("0s+1s"), Err(DurationError::EmptyClock));
        assert_eq!(parse_clock("1s+-1s"), Err(DurationError::Negative));
    }
}
