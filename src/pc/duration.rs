//! Lengths of time as people write them: `100ms`, `7s`, `1.5 min`.

use core::time::Duration;

use thiserror::Error;

const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DurationError {
    #[error("a time is a number and a unit, such as 100ms, 7s, 7min or 1h")]
    Malformed,
    #[error("a time cannot be negative")]
    Negative,
    #[error("a time is at most 24h")]
    TooLong,
}

pub fn parse(text: &str) -> Result<Duration, DurationError> {
    let text = text.trim().to_ascii_lowercase().replace(',', ".");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or(DurationError::Malformed)?);
    let nanos_in_unit = match unit {
        "ms" => 1e6,
        "s" | "sec" => 1e9,
        "m" | "min" => 60e9,
        "h" => 3600e9,
        _ => return Err(DurationError::Malformed),
    };
    let number: f64 = number.trim().parse().map_err(|_| DurationError::Malformed)?;
    if number < 0.0 {
        return Err(DurationError::Negative);
    }
    let time = Duration::from_nanos((number * nanos_in_unit).round() as u64);
    if time > LONGEST { Err(DurationError::TooLong) } else { Ok(time) }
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
}
