//! Writing a game: its tags, then its moves.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::games::dialect;
use super::header::CUSTOM_VARIANT;
use super::movetext::movetext;
use super::result::WrittenResult;
use super::tags::{WRITTEN, escape};
use super::terms;
use crate::prelude::*;
use crate::rules::{AnyHistory, Side};
use crate::sheet::{Scoresheet, TERMINATION, Tags};

/// Other tags follow these.
const ORDER: &[&str] = WRITTEN.split_at(13).0;

/// The record of a game, ending in a blank line so that records can be joined. `zone` gives the seconds by
/// which the player's clocks were ahead of UTC at a date.
pub fn text(sheet: &Scoresheet, zone: &dyn Fn(i64) -> i32) -> String {
    let result = WrittenResult::text(sheet.game(), sheet.result());
    let start = sheet.history().start();
    let mut own = dialect(sheet.game()).start_tags(&start.to_string(), start.win());
    own.extend([
        ("Black", sheet.seat(Side::Black).record_name()),
        ("White", sheet.seat(Side::White).record_name()),
        ("Result", result.to_owned()),
        ("Plies", sheet.plies().to_string()),
    ]);
    let others = completed_tags(sheet, zone);
    let is_own = |name: &str| own.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
    let mut header: Vec<(&str, &str)> = own.iter().map(|(name, value)| (*name, value.as_str())).collect();
    header.extend(others.iter().filter(|(name, _)| !is_own(name)));
    let rank = |name: &str| ORDER.iter().position(|known| known.eq_ignore_ascii_case(name));
    let ranks: Vec<usize> = header.iter().map(|(name, _)| rank(name).unwrap_or(ORDER.len())).collect();
    let moves = movetext(sheet, Some(result));
    let mut text = String::with_capacity(32 * header.len() + moves.len());
    for due in 0..=ORDER.len() {
        for (&(name, value), _) in header.iter().zip(&ranks).filter(|&(_, &rank)| rank == due) {
            // A second tag with the name of the first would begin another game.
            let name = if due == 0 && !text.is_empty() { "OtherEvent" } else { name };
            text.extend(["[", name, " \"", &escape(value), "\"]\n"]);
        }
    }
    text.extend(["\n", &moves, "\n\n"]);
    text
}

/// The sheet's own tags, and those that its engines and its terms stand for.
pub fn other_tags(sheet: &Scoresheet) -> Tags {
    let mut tags = sheet.tags_with_engines();
    terms::put(sheet.terms, &mut tags);
    tags
}

/// Those, and the ones that every record has.
fn completed_tags(sheet: &Scoresheet, zone: &dyn Fn(i64) -> i32) -> Tags {
    let mut tags = other_tags(sheet);
    let date = sheet.played_at.and_then(|date| local_time(date, zone(date)));
    let date = date.map(|date| format!("{:04}.{:02}.{:02}", date.year(), date.month(), date.day()));
    let termination = sheet.ending().map(|ending| ending.cause.name());
    let date = date.as_deref().unwrap_or("????.??.??");
    let variant = Some(CUSTOM_VARIANT);
    for (name, value) in
        [("Event", Some("?")), ("Date", Some(date)), ("Variant", variant), (TERMINATION, termination)]
    {
        if let Some(value) = value.filter(|_| tags.known(name).is_none()) {
            tags.remove(name);
            tags.add(name, value);
        }
    }
    tags
}

/// What the clocks showed at `date`, where they were `offset` seconds ahead of UTC.
pub fn local_time(date: i64, offset: i32) -> Option<DateTime> {
    Some(Offset::from_seconds(offset).ok()?.to_datetime(Timestamp::from_second(date).ok()?))
}

/// The moves with their numbers, in lines that fit a terminal.
pub fn numbered_moves(history: &AnyHistory) -> String {
    movetext(&Scoresheet::of_history(history), None)
}
