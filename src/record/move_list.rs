//! Moves from a position that is known, as an option or a line of openings gives them.

use super::error::{RecordFault, excerpt};
use super::games::dialect;
use super::playback::Playback;
use super::post::Thread;
use super::remark::RemarkKind;
use super::{line, paste};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition};

/// The moves may be numbered and typed as in any list, in the notation that we write. Nothing is skipped.
/// A game as one line brings its own start.
pub fn play_list(start: AnyPosition, text: &str) -> Result<AnyHistory, RecordFault> {
    if line::is_in(text) {
        let sheet = Thread::of(text).get(0).map_err(RecordFault::Line)?;
        let is_same_game = sheet.game() == start.game();
        return is_same_game
            .then(|| sheet.history().clone())
            .ok_or(RecordFault::OtherGame(sheet.game().to_string()));
    }
    let dialect = dialect(start.game());
    let (mut written, length) = paste::moves_alone(text);
    let skipped = written.remarks.iter().find(|(_, kind)| matches!(kind, RemarkKind::Skipped(_)));
    let stray = skipped.map(|&(at, _)| at).or(written.tags.first().map(|tag| tag.at));
    let unread = &text[if written.first_move().is_some() { stray.unwrap_or(length) } else { 0 }..];
    if !unread.trim().is_empty() {
        return Err(RecordFault::NotUnderstood(excerpt(unread)));
    }
    if let Some(placed) = written.fault.take().filter(|placed| placed.fault != RecordFault::NoGame) {
        return Err(placed.fault);
    }
    dialect.prepare(&mut written.steps);
    let playback = Playback::run(start, text, &written.steps, &dialect.notations()[0]);
    Ok(playback.map_err(|placed| placed.fault)?.sheet.history().clone())
}
