//! What `--timings FILE` writes: how long this PC took over the title, each key and each search.

use core::fmt::{self, Write};
use core::time::Duration;

use super::machine::Global;
use super::timer;
use crate::engine::request::Query;
use crate::pc::keyboard::Keystroke;
use crate::prelude::*;

/// The log is kept in memory, since writing it would change the times. It ends at this size.
const MAX_BYTES: usize = 32 << 10;

static LOG: Global<Option<String>> = Global::new(None);

pub fn start() {
    *LOG.get() = Some(String::new());
}

pub fn text() -> String {
    LOG.get().take().unwrap_or_default()
}

pub fn note_title() {
    note(format_args!("title {}", timer::since_launch().as_millis()));
}

/// The key came after `last_look`, so this is the longest that the player can have waited.
pub fn note_key(key: Keystroke, last_look: Duration) {
    note(format_args!(
        "key {} {:02X}{:02X}",
        (timer::now() - last_look).as_millis(),
        key.scan,
        key.character
    ));
}

/// The program has done with a search: how long it held it, and how much of that was real work.
pub fn note_search(query: &Query, asked_at: Duration, ended_at: Option<Duration>) {
    let kind = if matches!(query, Query::Move { .. }) { "think" } else { "advice" };
    let now = timer::now();
    let [lasted, computed] = [now, ended_at.unwrap_or(now)].map(|time| (time - asked_at).as_millis());
    note(format_args!("{kind} {lasted} {computed}"));
}

fn note(line: fmt::Arguments) {
    if let Some(log) = LOG.get().as_mut().filter(|log| log.len() < MAX_BYTES) {
        let _ = write!(log, "{line}\r\n");
    }
}
