//! The names of tags, in English and French, and the guards in their values.

use alloc::borrow::Cow;

use super::words::{fold, is_one_of, is_quote};
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::harmless;

/// The tags that say what a scoresheet's own fields do.
const HELD_BY_FIELDS: [&str; 10] =
    ["Black", "White", "Variant", "Result", "Notation", "SetUp", "Position", "FEN", "Plies", "Win"];
const OTHERS: [&str; 8] =
    ["Event", "Date", "Site", "Round", "Termination", "TimeControl", "Game", "Annotator"];

/// The tags that the writer may add. The first thirteen are in the order that APGN prescribes.
#[rustfmt::skip]
pub const WRITTEN: [&str; 17] = [
    "Event", "Date", "Black", "White", "Variant", "Result", "Notation", "SetUp", "Position", "Termination",
    "Plies", "Game", "Win", "TimeControl", "BlackTimeControl", "WhiteTimeControl", "Repetition",
];

/// Folded.
const SYNONYMS: [(&str, &[&str]); 12] = [
    ("Event", &["evenement", "tournoi", "tournament"]),
    ("Site", &["lieu"]),
    ("Round", &["ronde"]),
    ("Black", &["noir", "noirs", "joueur noir", "black player"]),
    ("White", &["blanc", "blancs", "joueur blanc", "white player"]),
    ("Variant", &["variante", "layout", "disposition", "disposition de depart", "starting layout"]),
    ("Result", &["resultat"]),
    ("Position", &["position de depart", "position initiale", "start position", "starting position"]),
    ("Termination", &["terminaison"]),
    ("TimeControl", &["cadence", "time control"]),
    ("Game", &["jeu"]),
    ("Win", &["victoire", "victoire a", "win at"]),
];

/// Our spelling of a tag that we know.
pub fn known_name(name: &str) -> Option<&'static str> {
    let ours = HELD_BY_FIELDS.iter().chain(&OTHERS).copied().find(|known| known.eq_ignore_ascii_case(name));
    ours.or_else(|| {
        let folded = fold(name);
        SYNONYMS.iter().find(|(_, others)| others.contains(&folded.as_str())).map(|&(ours, _)| ours)
    })
}

/// The name that a tag is kept under. "Victoire" may give the winner rather than the winning score.
pub fn our_name<'a>(name: &'a str, value: &str) -> &'a str {
    let fits =
        |known: &&str| *known != "Win" || name.eq_ignore_ascii_case(known) || value.parse::<u8>().is_ok();
    known_name(name).filter(fits).unwrap_or(name)
}

pub fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}')
}

/// The name in the `[Name "` that opens `text`, and what follows the quote.
fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let ends_a_name = |byte: u8| !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..);
    let (name, rest) = inside.split_at(inside.bytes().position(ends_a_name)?);
    let is_a_name = !name.is_empty() && (name.is_ascii() || name.chars().all(is_in_a_name));
    Some((name, rest.strip_prefix(" \"").filter(|_| is_a_name)?))
}

pub fn opens_a_tag(text: &str) -> bool {
    opening(text).is_some()
}

/// The name and the guarded value of the `[Name "value"]` that opens `text`, and what follows it.
pub fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = opening(text)?;
    let mut is_guarded = false;
    let length = rest.bytes().position(|byte| {
        let ends = byte == b'"' && !is_guarded || byte == b'\n' || byte == b'\r';
        is_guarded = byte == b'\\' && !is_guarded;
        ends
    })?;
    Some((name, &rest[..length], rest[length..].strip_prefix("\"]")?))
}

pub fn is_held_by_a_field(name: &str) -> bool {
    is_one_of(name, &HELD_BY_FIELDS)
}

pub fn player_tag(side: Side) -> &'static str {
    ["Black", "White"][side.index()]
}

/// Other quotes than `"` need a guard only where they would seem to end the tag.
pub fn escape(value: &str) -> String {
    let value = harmless(value);
    if !value.contains(['\\', '"', ']']) {
        return value;
    }
    let has_bracket = value.contains(']');
    let needs_guard = |c: char| c == '\\' || c == '"' || is_quote(c) && has_bracket;
    value.chars().flat_map(|c| needs_guard(c).then_some('\\').into_iter().chain([c])).collect()
}

/// A tag's value without the backslashes that guard its quotes.
pub fn unescape(value: &str) -> Cow<'_, str> {
    if !value.bytes().any(|byte| byte == b'\\') {
        return Cow::Borrowed(value);
    }
    let mut chars = value.chars().peekable();
    core::iter::from_fn(|| {
        let c = chars.next()?;
        Some(chars.next_if(|&next| c == '\\' && (next == '\\' || is_quote(next))).unwrap_or(c))
    })
    .collect()
}
