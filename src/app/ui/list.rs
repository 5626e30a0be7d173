//! Moving through a list, and through the values of a setting.

use core::any::Any;
use core::ops::Range;

use super::canvas::{Area, Canvas, Part, fitted};
use super::input::Arrow;
use super::keys;
use super::screen::Bindings;
use crate::app::context::Context;
use crate::app::text::Texts;
use crate::pc::vga::Colour;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    Up,
    Down,
    First,
    Last,
    /// By so many lines.
    PageUp(usize),
    PageDown(usize),
}

impl Jump {
    /// The line that it leads to, in a list of `length`. `Up` and `Down` go round.
    pub fn from(self, line: usize, length: usize) -> usize {
        let last = length.saturating_sub(1);
        match self {
            Jump::Up => line.checked_sub(1).unwrap_or(last),
            Jump::Down if line >= last => 0,
            Jump::Down => line + 1,
            Jump::First => 0,
            Jump::Last => last,
            Jump::PageUp(lines) => line.saturating_sub(lines),
            Jump::PageDown(lines) => (line + lines).min(last),
        }
    }
}

/// The bar in a list that is shown a page at a time.
#[derive(Clone, Copy, Default)]
pub struct Bar {
    pub line: usize,
    first_shown: usize,
}

impl Bar {
    pub fn jump(&mut self, jump: Jump, length: usize) {
        self.line = jump.from(self.line, length);
        if matches!(jump, Jump::PageUp(_) | Jump::PageDown(_)) {
            self.first_shown = jump.from(self.first_shown, length);
        }
    }

    /// Keeps the bar in the list, and scrolls no further than it must to show it in `rows`.
    pub fn settle(&mut self, length: usize, rows: usize) {
        self.line = self.line.min(length.saturating_sub(1));
        let lowest = (self.line + 1).saturating_sub(rows);
        self.first_shown = self.first_shown.min(length.saturating_sub(rows)).clamp(lowest, self.line);
    }

    pub fn shown(self, length: usize, rows: usize) -> Range<usize> {
        self.first_shown..(self.first_shown + rows).min(length)
    }
}

/// Binds the keys that take a bar through a list.
pub fn bind_lines<S: Any>(
    table: &mut Bindings<S>,
    texts: &'static Texts,
    jump: fn(&mut S, Jump, &mut Context),
) {
    let labels = &texts.actions;
    for (name, label, arrow, way) in [
        ("up", &labels.line_up, Arrow::Up, Jump::Up),
        ("down", &labels.line_down, Arrow::Down, Jump::Down),
        ("first", &labels.first_line, Arrow::UpLeft, Jump::First),
        ("last", &labels.last_line, Arrow::DownLeft, Jump::Last),
    ] {
        table.add_steering(name, keys::of_arrow(arrow), label, move |screen, context| {
            jump(screen, way, context)
        });
    }
    table.for_keys_only(&["up", "down"]);
}

/// Binds PgUp and PgDn, for a list of `length` that shows so many `lines` at a time. The keys that go back and
/// forward turn its pages too, unless the screen has already given them another action.
pub fn bind_pages<S: Any>(
    table: &mut Bindings<S>,
    texts: &'static Texts,
    lines: usize,
    length: usize,
    jump: fn(&mut S, Jump, &mut Context),
) {
    for (name, label, more, arrow, way) in [
        ("page-up", &texts.actions.page_up, keys::PREVIOUS, Arrow::UpRight, Jump::PageUp(lines)),
        ("page-down", &texts.actions.page_down, keys::NEXT, Arrow::DownRight, Jump::PageDown(lines)),
    ] {
        let more = more.without(|key| table.has_key(key));
        table.add_steering(name, more | keys::of_arrow(arrow), label, move |screen, context| {
            jump(screen, way, context)
        });
    }
    if length <= lines {
        table.for_keys_only(&["page-up", "page-down"]);
    }
}

/// Texts side by side, each cut to its width.
pub fn draw_columns(
    canvas: &mut Canvas,
    mut line: Area,
    widths: &[i32],
    texts: &[impl AsRef<str>],
    colour: &dyn Fn(usize) -> Colour,
) {
    for (column, (&width, text)) in widths.iter().zip(texts).enumerate() {
        canvas.text(Area { width, ..line }, &fitted(text.as_ref(), width), colour(column));
        canvas.mark(Area { width, ..line }, Part::Column);
        line = line.indented(width + 1);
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
