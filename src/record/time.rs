//! Lengths of time, as tags and comments write them.

use core::time::Duration;

use crate::prelude::*;
use crate::sheet::TimeControl;

/// `59` or `0.25`.
fn seconds(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    if !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = fraction.bytes().chain(core::iter::repeat(b'0')).take(9);
    let nanoseconds = digits.fold(0, |value, digit| 10 * value + u32::from(digit - b'0'));
    Some(Duration::new(whole.parse::<u32>().ok()?.into(), nanoseconds))
}

/// What follows the whole seconds: `.25`, or nothing.
fn fraction(time: Duration) -> String {
    format!(".{:09}", time.subsec_nanos()).trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// `0:04:59`, `4:59` or `0:00:01.5`.
pub fn read_clock(text: &str) -> Option<Duration> {
    let mut fields = text.rsplit(':');
    let mut time = seconds(fields.next()?)?;
    for (unit, field) in [60, 3600].into_iter().zip(&mut fields) {
        time += seconds(field)? * unit;
    }
    fields.next().is_none().then_some(time)
}

/// To the millisecond.
pub fn clock_text(time: Duration) -> String {
    let whole = time.as_secs();
    let time = Duration::from_millis(time.subsec_millis().into());
    format!("{}:{:02}:{:02}{}", whole / 3600, whole / 60 % 60, whole % 60, fraction(time))
}

/// `300+3` or `300`, in seconds.
pub fn read_control(text: &str) -> Option<TimeControl> {
    let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
    let control = TimeControl { initial: seconds(initial)?, increment: seconds(increment)? };
    (!control.initial.is_zero()).then_some(control)
}

pub fn control_text(TimeControl { initial, increment }: TimeControl) -> String {
    format!("{}{}+{}{}", initial.as_secs(), fraction(initial), increment.as_secs(), fraction(increment))
}
