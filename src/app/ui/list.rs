//! Moving through a list, and through the values of a setting.

use core::ops::Range;

use crate::app::ui::input::Arrow;
use crate::prelude::*;

/// The lines that PgUp and PgDn skip.
const PAGE: usize = 10;

/// The line of a list of `length` that an arrow leads to. 8 and 2 go round.
pub fn moved(line: usize, length: usize, arrow: Arrow) -> usize {
    let last = length.saturating_sub(1);
    match arrow {
        Arrow::Up => line.checked_sub(1).unwrap_or(last),
        Arrow::Down if line >= last => 0,
        Arrow::Down => line + 1,
        Arrow::UpLeft => 0,
        Arrow::DownLeft => last,
        Arrow::UpRight => line.saturating_sub(PAGE),
        Arrow::DownRight => (line + PAGE).min(last),
        Arrow::Left | Arrow::Right => line,
    }
}

/// Changes `value` to the next of `values`, or to the one before, going round.
pub fn turn<T: Copy + PartialEq>(value: &mut T, values: impl IntoIterator<Item = T>, forwards: bool) {
    let mut values: Vec<T> = values.into_iter().collect();
    if !forwards {
        values.reverse();
    }
    let next = values.iter().position(|each| each == value).map_or(0, |index| (index + 1) % values.len());
    *value = values[next];
}

/// The lines of a list of `length` to show in `rows`, with `selected` as near their middle as it can be.
pub fn window(selected: usize, length: usize, rows: usize) -> Range<usize> {
    let first = selected.saturating_sub(rows / 2).min(length.saturating_sub(rows));
    first..length.min(first + rows)
}
