//! What stands between braces: a comment, and commands such as `[%clk 0:04:59]`.

use alloc::borrow::Cow;

use super::result::WrittenResult;
use super::tags::opens_a_tag;
use super::time::{clock_text, read_clock};
use super::words::{is_blank, line_ends};
use crate::prelude::*;
use crate::rules::{GameKind, Outcome};
use crate::sheet::{Notes, steers};

/// Text that a reader would take for something else, and its guarded form. No program knows a backslash
/// between braces, but all of them pass over these.
const GUARDS: [(&str, &str); 5] = [
    ("&#", "&#38;#"),
    ("}", "&#125;"),
    ("[%clk", "&#91;%clk"),
    ("[%emt", "&#91;%emt"),
    ("[%result", "&#91;%result"),
];
const LONGEST_COMMAND_BYTES: usize = 48;
/// A longer word is written in several, so that with its guards it fits a line that we read.
const LONGEST_WORD_BYTES: usize = 1 << 16;

/// The length of the comment that opens `inside`. One that is never closed is refused with the length up to
/// the next header, so that it does not take that game with it.
pub fn length(inside: &str) -> Result<usize, usize> {
    let follows_a_blank_line =
        |before: &str| line_ends(&before[before.trim_end_matches(is_blank).len()..]) > 1;
    for (at, byte) in inside.bytes().enumerate() {
        match byte {
            b'}' => return Ok(at),
            b'[' if opens_a_tag(&inside[at..]) && follows_a_blank_line(&inside[..at]) => return Err(at),
            _ => {}
        }
    }
    Err(inside.len())
}

/// Adds the inside of a pair of braces to `notes`. A command that is not ours stays in the comment.
pub fn read(game: GameKind, text: &str, notes: &mut Notes) {
    if !text.bytes().any(|byte| byte == b'%' || byte == b'&') {
        return append(text, notes);
    }
    let mut pieces = text.split("[%");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some((command, after)) if read_command(game, command, notes).is_some() => {
                plain.extend([" ", after])
            }
            _ => plain.extend(["[%", piece]),
        }
    }
    if plain.contains("&#") {
        plain = GUARDS.iter().rev().fold(plain, |text, (bare, guarded)| text.replace(guarded, bare));
    }
    append(&plain, notes);
}

/// Adds plain text to the comment of `notes`.
pub fn append(text: &str, notes: &mut Notes) {
    notes.comment.reserve(text.trim_ascii().len());
    for word in words(text) {
        if !notes.comment.is_empty() {
            notes.comment.push(' ');
        }
        notes.comment.push_str(word);
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == ' ' || steers(c)).filter(|word| !word.is_empty())
}

fn read_command(game: GameKind, command: &str, notes: &mut Notes) -> Option<()> {
    match command.split_once(char::is_whitespace).filter(|_| command.len() <= LONGEST_COMMAND_BYTES)? {
        ("clk", time) => notes.clock = Some(read_clock(time)?),
        ("emt", time) => notes.spent = Some(read_clock(time)?),
        ("result", result) => notes.declared = Some(WrittenResult::read(result.trim())?.outcome(game)?),
        _ => return None,
    }
    Some(())
}

/// What to write between braces, in pieces that may each begin a line. `declared` stands for that of `notes`.
pub fn pieces(
    game: GameKind,
    notes: &Notes,
    declared: Option<Outcome>,
) -> impl Iterator<Item = Cow<'_, str>> {
    let commands = [
        notes.clock.map(|time| format!("[%clk {}]", clock_text(time))),
        notes.spent.map(|time| format!("[%emt {}]", clock_text(time))),
        declared.map(|_| format!("[%result {}]", WrittenResult::text(game, declared))),
    ];
    commands.into_iter().flatten().map(Cow::Owned).chain(words(&notes.comment).flat_map(parts).map(guarded))
}

fn parts(mut word: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let (part, rest) = word.split_at(word.floor_char_boundary(LONGEST_WORD_BYTES));
        word = rest;
        (!part.is_empty()).then_some(part)
    })
}

fn guarded(word: &str) -> Cow<'_, str> {
    if !word.contains(['&', '}', '%']) {
        return Cow::Borrowed(word);
    }
    GUARDS.iter().fold(word.to_owned(), |text, (bare, guarded)| text.replace(bare, guarded)).into()
}
