//! Writing a game: Abalone as APGN, YINSH in its official notation under the same kind of tags.

use super::numbering::numbers;
use super::position::apgn_position;
use super::tagged::APGN_WIN;
use super::tags::{Score, harmless};
use super::variant;
use super::words::is_quote;
use crate::prelude::*;
use crate::rules::{Game, GameKind, History, Outcome};

const LINE_WIDTH: usize = 79;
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
///
/// `tags` adds such tags as `Event`, `Date` (`2016.09.19`), `Black`, `White` and `Termination`.
/// `outcome` is needed only where the board does not show it.
pub fn write<G: Game>(history: &History<G>, tags: &[(&str, &str)], outcome: Option<Outcome>) -> String {
    let result = Score::text::<G>(history.position().outcome().or(outcome));
    let mut header = start_tags(history.start());
    header.extend([("Result", result.to_owned()), ("Plies", history.moves().len().to_string())]);
    let unknown = [("Event", "?"), ("Date", "????.??.??"), ("Black", "?"), ("White", "?")];
    for &(name, value) in tags.iter().chain(&unknown) {
        if !header.iter().any(|(known, _)| known.eq_ignore_ascii_case(name)) {
            header.push((name, value.to_owned()));
        }
    }
    header.sort_by_key(|(name, _)| ORDER.iter().position(|known| known == name).unwrap_or(ORDER.len()));
    let header: String =
        header.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect();
    format!("{header}\n{}\n\n", wrap(turns(history).into_iter().chain([result.to_owned()])))
}

/// The moves with their numbers, in lines that fit a terminal.
pub fn numbered_moves<G: Game>(history: &History<G>) -> String {
    wrap(turns(history))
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

/// Each number with its moves: `1. a1b2 i9h8` or `23.h3-h5;xe4-i4xh5`.
fn turns<G: Game>(history: &History<G>) -> Vec<String> {
    let plies: Vec<(usize, String)> = numbers(history).zip(history.move_texts()).collect();
    let turn = |plies: &[(usize, String)]| {
        let (number, texts) = (plies[0].0, plies.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>());
        match G::KIND {
            GameKind::Abalone if number == 1 && history.start().mover() != G::FIRST => {
                format!("1... {}", texts[0])
            }
            GameKind::Abalone => format!("{number}. {}", texts.join(" ")),
            GameKind::Yinsh => format!("{number}.{}", texts.join(";")),
        }
    };
    plies.chunk_by(|one, next| one.0 == next.0).map(turn).collect()
}

fn wrap(items: impl IntoIterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + 1 + item.len() <= LINE_WIDTH) {
            Some(line) => *line = format!("{line} {item}"),
            None => lines.push(item),
        }
    }
    lines.join("\n")
}
