//! Writing a game: its tags, then its moves.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::movetext::movetext;
use super::position::apgn_position;
use super::result::WrittenResult;
use super::tagged::APGN_WIN;
use super::words::is_quote;
use super::{terms, variant};
use crate::prelude::*;
use crate::rules::{Game, GameKind, History, Outcome, Side};
use crate::sheet::{Scoresheet, Tags, harmless};

/// The order that APGN prescribes. Other tags follow.
const ORDER: [&str; 13] = [
    "Event",
    "Date",
    "Black",
    "White",
    "Variant",
    "Result",
    "Notation",
    "SetUp",
    "Position",
    "Termination",
    "Plies",
    "Game",
    "Win",
];

/// The record of a game, ending in a blank line so that records can be joined.
pub fn text<G: Game>(sheet: &Scoresheet<G>) -> String {
    let result = WrittenResult::text::<G>(sheet.result());
    let mut own = start_tags(sheet.history().start());
    own.extend([
        ("Black", sheet.seat(Side::Black).record_name()),
        ("White", sheet.seat(Side::White).record_name()),
        ("Result", result.to_owned()),
        ("Plies", sheet.plies().to_string()),
    ]);
    let others = other_tags(sheet);
    let is_own = |name: &str| own.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
    let mut header: Vec<(&str, &str)> = own.iter().map(|(name, value)| (*name, value.as_str())).collect();
    header.extend(others.iter().filter(|(name, _)| !is_own(name)));
    let rank = |name: &str| ORDER.iter().position(|known| known.eq_ignore_ascii_case(name));
    header.sort_by_key(|(name, _)| rank(name).unwrap_or(ORDER.len()));
    let header: String =
        header.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect();
    format!("{header}\n{}\n\n", movetext(sheet, Some(result)))
}

/// The sheet's own tags, and those that its other fields stand for.
fn other_tags<G: Game>(sheet: &Scoresheet<G>) -> Tags {
    let mut tags = sheet.tags.clone();
    let played_at = sheet.played_at.and_then(|second| Timestamp::from_second(second).ok());
    let date = played_at.map(|at| at.to_zoned_datetime(TimeZone::UTC).strftime("%Y.%m.%d").to_string());
    let termination = sheet.ending().map(|ending| ending.cause.name());
    let date = date.as_deref().unwrap_or("????.??.??");
    for (name, value) in [("Event", Some("?")), ("Date", Some(date)), ("Termination", termination)] {
        if let Some(value) = value.filter(|_| tags.known(name).is_none()) {
            tags.remove(name);
            tags.add(name, value);
        }
    }
    terms::put(sheet.terms, &mut tags);
    tags
}

/// [`text`], for a game that has no scoresheet. `outcome` is needed only where the board does not show it.
pub fn write<G: Game>(history: &History<G>, tags: &[(&str, &str)], outcome: Option<Outcome>) -> String {
    let mut sheet = Scoresheet::of_history(history);
    tags.iter().for_each(|(name, value)| sheet.tags.add(name, value));
    for (seat, name) in sheet.seats.iter_mut().zip(["Black", "White"]) {
        seat.name = sheet.tags.get(name).unwrap_or("?").to_owned();
    }
    sheet.notes_mut(sheet.end()).declared = history.position().outcome().or(outcome);
    text(&sheet)
}

/// The moves with their numbers, in lines that fit a terminal.
pub fn numbered_moves<G: Game>(history: &History<G>) -> String {
    movetext(&Scoresheet::of_history(history), None)
}

fn start_tags<G: Game>(start: &G) -> Vec<(&'static str, String)> {
    let text = start.to_string();
    let (named, notation, position, usual_win) = match G::KIND {
        GameKind::Abalone => (variant::apgn_name(&text), "Aba-Pro", apgn_position(start), APGN_WIN),
        GameKind::Yinsh => ((text == G::START).then_some("standard"), "Official", text, G::DEFAULT_WIN),
    };
    let mut tags = vec![("Variant", named.unwrap_or("custom").to_owned()), ("Notation", notation.to_owned())];
    // Programs differ on the rarer layouts, so those are spelled out too.
    if !matches!(named, Some("standard" | "belgian")) {
        tags.extend([("SetUp", "1".to_owned()), ("Position", position)]);
    }
    tags.extend((G::KIND == GameKind::Yinsh).then(|| ("Game", "YINSH".to_owned())));
    tags.extend((start.win() != usual_win).then(|| ("Win", start.win().to_string())));
    tags
}

/// Other quotes need a guard only where they would seem to end the tag.
fn escape(value: &str) -> String {
    let value = harmless(value);
    let needs_guard = |c: char| c == '\\' || c == '"' || is_quote(c) && value.contains(']');
    value.chars().flat_map(|c| needs_guard(c).then_some('\\').into_iter().chain([c])).collect()
}
