//! Decimal numbers without floating point, which a 486SX lacks.

use crate::prelude::*;

/// Digits past these cannot change a result.
const MAX_DECIMALS: usize = 18;

/// `1.5` or `1,5` times `unit`, to the nearest whole number. One that is too large gives `u64::MAX`.
pub(super) fn parse(text: &str, unit: u64) -> Option<u64> {
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits(whole) || !is_digits(decimals) || whole.len() + decimals.len() == 0 {
        return None;
    }
    let decimals = &decimals[..decimals.len().min(MAX_DECIMALS)];
    let digits = whole.bytes().chain(decimals.bytes()).map(|digit| u128::from(digit - b'0'));
    let numerator = digits.fold(0, |number: u128, digit| number.saturating_mul(10).saturating_add(digit));
    let denominator = 10_u128.pow(decimals.len() as u32);
    let rounded = numerator.saturating_mul(unit.into()).saturating_add(denominator / 2) / denominator;
    Some(u64::try_from(rounded).unwrap_or(u64::MAX))
}

/// A count of thousandths, with no needless zero: `4.77`, `25`.
pub(super) fn thousandths(count: u128) -> String {
    let text = format!("{}.{:03}", count / 1_000, count % 1_000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
