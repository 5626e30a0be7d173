//! The manual's four zones, and the status line under them.

use core::time::Duration;

use crate::app::context::{Notice, View};
use crate::app::ui::canvas::{Area, Canvas, Target, width_of, wrap};
use crate::live::Meeting;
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
/// The last row of the board, which a long message takes for its first line.
pub const HEADING: Area = BOARD.inset(1, 0).row(BOARD.height - 1);
/// What to do.
pub const PROMPT: Area = MESSAGES.inset(1, 0).row(0);
/// What has happened, or which keys work. A notice covers it.
pub const REMARK: Area = MESSAGES.inset(1, 0).row(1);
pub const STATUS: Area = Area::new(0, 24, 80, 1);
/// The part of the status line that is each screen's own.
pub const CAPTION: Area = Area::new(1, 24, 42, 1);

pub fn draw_desk(canvas: &mut Canvas) {
    canvas.fill(DESK, Colour::Blue);
    canvas.fill(MESSAGES, Colour::Black);
    canvas.fill(STATUS, Colour::LightGrey);
}

pub fn draw_caption(canvas: &mut Canvas, caption: &str) {
    canvas.fill(STATUS, Colour::LightGrey);
    canvas.text(CAPTION, caption, Colour::Black);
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

/// The front of the case: the processor's badge, and the lamps of turbo, NumLock and a friend's line.
pub fn draw_lamps(canvas: &mut Canvas, view: &View, num_lock: bool, has_badge: bool) {
    let mut free = STATUS.inset(1, 0);
    let mut lamps = vec![
        ("NumLock", num_lock, Colour::Green, None),
        ("Turbo", view.preferences.turbo, Colour::Red, Some("turbo")),
    ];
    if let Some(line) = view.meeting.map(Meeting::connection) {
        let colour = if line.is_faint(view.now) { Colour::Red } else { Colour::Green };
        lamps.push((view.texts.friend.lamp, line.is_up(), colour, None));
    }
    for (name, lit, colour, action) in lamps {
        free = canvas.text_right(free, &format!(" │   {name}"), Colour::Black);
        let x = free.x + free.width + 3;
        let (lamp, colour) = if lit { ('■', colour) } else { ('·', Colour::DarkGrey) };
        canvas.ink(x, free.y, lamp, colour);
        if let Some(action) = action {
            canvas.button(Area::new(x, free.y, 2 + width_of(name), 1), Target::Action(action));
        }
    }
    if has_badge && view.meeting.is_none() {
        canvas.text_right(free, &view.texts.cpu(view.game.processor(view.machine())), Colour::Black);
    }
}
