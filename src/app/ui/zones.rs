//! The manual's four zones, and the status line under them.

use core::time::Duration;

use crate::app::context::{Notice, View};
use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, width_of, wrap};
use crate::app::ui::input::Command;
use crate::pc::vga::Colour;
use crate::prelude::*;

pub const BOARD: Area = Area::new(0, 0, 62, 22);
pub const MESSAGES: Area = Area::new(0, 22, 80, 2);
pub const SCORE: Area = Area::new(62, 0, 18, 11);
pub const KEYS: Area = Area::new(62, 11, 18, 11);

/// All above the messages.
pub const DESK: Area = Area::new(0, 0, 80, 22);
/// The two zones to the right of the board.
pub const SIDE: Area = Area::new(62, 0, 18, 22);
/// What to do.
pub const PROMPT: Area = MESSAGES.inset(1, 0).row(0);
/// What has happened, or which keys work. A notice covers it.
pub const REMARK: Area = MESSAGES.inset(1, 0).row(1);
const STATUS: Area = Area::new(0, 24, 80, 1);
/// The part of the status line that is each screen's own.
pub const CAPTION: Area = Area::new(1, 24, 42, 1);

/// A key's name, what it does, and the same for a click on either.
pub type KeyLabel<'a> = (&'a str, &'a str, Command);

/// The keys beside one of a series of positions to solve.
pub fn exercise_keys(texts: &Texts) -> [KeyLabel<'_>; 5] {
    [
        (texts.keys.enter, texts.keys.confirm, Command::Confirm),
        ("Esc  0", texts.keys.back, Command::Back),
        ("F1   /", texts.keys.hint, Command::Hint),
        ("F3   -", texts.keys.before, Command::Minus),
        ("F4   +", texts.keys.next, Command::Plus),
    ]
}

pub fn draw_desk(canvas: &mut Canvas) {
    canvas.fill(DESK, Colour::Blue);
    canvas.fill(MESSAGES, Colour::Black);
    canvas.fill(STATUS, Colour::LightGrey);
}

pub fn draw_caption(canvas: &mut Canvas, caption: &str) {
    canvas.fill(STATUS, Colour::LightGrey);
    canvas.text(CAPTION, caption, Colour::Black);
}

pub fn draw_status_keys(canvas: &mut Canvas, keys: &[KeyLabel]) {
    canvas.fill(STATUS, Colour::LightGrey);
    draw_keys_in(canvas, CAPTION, keys, [Colour::Red, Colour::Black]);
}

/// The menu has more keys than the caption holds, so they take the place of the processor's badge too.
pub fn draw_menu_keys(canvas: &mut Canvas, keys: &[KeyLabel]) {
    canvas.fill(STATUS, Colour::LightGrey);
    draw_keys_in(canvas, Area { width: 56, ..CAPTION }, keys, [Colour::Red, Colour::Black]);
}

/// Keys side by side, on a dark background.
pub fn draw_keys(canvas: &mut Canvas, line: Area, keys: &[KeyLabel]) {
    draw_keys_in(canvas, line, keys, [Colour::Yellow, Colour::LightGrey]);
}

/// Replaces the messages by what a dialog has to say, and its keys.
pub fn draw_legend(canvas: &mut Canvas, prompt: &str, keys: &[KeyLabel]) {
    canvas.fill(MESSAGES, Colour::Black);
    canvas.text(PROMPT, prompt, Colour::LightCyan);
    draw_keys(canvas, REMARK, keys);
}

fn draw_keys_in(
    canvas: &mut Canvas,
    mut line: Area,
    keys: &[KeyLabel],
    [key_colour, label_colour]: [Colour; 2],
) {
    for &(key, label, command) in keys {
        canvas.button(Area { width: width_of(key) + 1 + width_of(label), ..line }, command);
        let rest = canvas.text(line, key, key_colour);
        line = canvas.text(rest.indented(1), label, label_colour).indented(2);
    }
}

/// Keys one under another, against the bottom of `area`.
pub fn draw_key_list(canvas: &mut Canvas, area: Area, keys: &[KeyLabel]) {
    for (&(key, label, command), index) in keys.iter().zip(area.height - keys.len() as i32..) {
        let line = area.row(index);
        canvas.text(line, key, Colour::Yellow);
        canvas.text(line.indented(7), label, Colour::LightGrey);
        canvas.button(line, command);
    }
}

/// One more key, set in the bottom of a frame as a title is in its top.
pub fn draw_frame_key(canvas: &mut Canvas, frame: Area, (key, label, command): KeyLabel) {
    // The spaces that line a key up in a list would leave no frame on either side.
    let key = key.split_whitespace().collect::<Vec<_>>().join(" ");
    let tab = frame.row(frame.height - 1).middle(width_of(&key) + width_of(label) + 3, 1);
    canvas.fill(tab, Colour::Blue);
    draw_keys(canvas, tab.indented(1), &[(&key, label, command)]);
}

pub fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub fn draw_progress(canvas: &mut Canvas, bar: Area, done: Duration, whole: Duration) {
    let [done, whole] = [done.min(whole), whole].map(|time| time.as_millis() as u64);
    let filled = ((done * bar.width as u64 + whole / 2) / whole.max(1)) as i32;
    for (x, y) in bar.cells() {
        let (piece, colour) =
            if x - bar.x < filled { ('■', Colour::LightGreen) } else { ('·', Colour::DarkGrey) };
        canvas.ink(x, y, piece, colour);
    }
}

/// A long notice grows upwards.
pub fn draw_notice(canvas: &mut Canvas, notice: &Notice) {
    let height = wrap(&notice.text, REMARK.width).len() as i32;
    let area = Area::new(0, STATUS.y - height, STATUS.width, height);
    canvas.fill(area, if notice.is_warning { Colour::Red } else { Colour::Black });
    canvas.paragraph(
        area.inset(1, 0),
        &notice.text,
        if notice.is_warning { Colour::White } else { Colour::LightGreen },
    );
}

/// The front of the case: the processor's badge, and the turbo and NumLock lamps. The menu shows the badge
/// itself.
pub fn draw_lamps(canvas: &mut Canvas, view: &View, num_lock: bool, is_menu: bool) {
    let mut free = STATUS.inset(1, 0);
    let lamps = [
        ("NumLock", num_lock, Colour::Green, None),
        ("Turbo", view.preferences.turbo, Colour::Red, Some(Command::Turbo)),
    ];
    for (name, lit, colour, command) in lamps {
        free = canvas.text_right(free, &format!(" │   {name}"), Colour::Black);
        let x = free.x + free.width + 3;
        let (lamp, colour) = if lit { ('■', colour) } else { ('·', Colour::DarkGrey) };
        canvas.ink(x, free.y, lamp, colour);
        command
            .into_iter()
            .for_each(|command| canvas.button(Area::new(x, free.y, 2 + width_of(name), 1), command));
    }
    if !is_menu {
        canvas.text_right(free, &view.texts.cpu(view.preferences.settings.cpu), Colour::Black);
    }
}
