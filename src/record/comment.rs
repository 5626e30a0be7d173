//! What stands between braces: a comment, and commands such as `[%clk 0:04:59]`.

use super::result::WrittenResult;
use super::time::{clock_text, read_clock};
use crate::prelude::*;
use crate::rules::GameKind;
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

/// Adds the inside of a pair of braces to `notes`. A command that is not ours stays in the comment.
pub fn read(game: GameKind, text: &str, notes: &mut Notes) {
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

/// What to write between braces, in pieces that may each begin a line.
pub fn pieces(game: GameKind, notes: &Notes) -> Vec<String> {
    let guard =
        |word: &str| GUARDS.iter().fold(word.to_owned(), |text, (bare, guarded)| text.replace(bare, guarded));
    let mut pieces = Vec::new();
    pieces.extend(notes.clock.map(|time| format!("[%clk {}]", clock_text(time))));
    pieces.extend(notes.spent.map(|time| format!("[%emt {}]", clock_text(time))));
    pieces.extend(notes.declared.map(|_| format!("[%result {}]", WrittenResult::text(game, notes.declared))));
    pieces.extend(words(&notes.comment).map(guard));
    pieces
}
