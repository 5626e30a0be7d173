//! SGF's brackets: the properties of a game's main line.

use crate::prelude::*;
use crate::record::error::RecordFault;
use crate::record::paste::markup::undecorated;
use crate::record::words::offset;
use crate::sheet::MAX_PLIES;

/// A ply takes a few gestures.
const MAX_PROPERTIES: usize = 16 * MAX_PLIES;

pub struct Property<'a> {
    pub at: usize,
    pub name: &'a str,
    /// With the escapes still in it.
    pub value: &'a str,
}

/// Whether a line begins with `(;` before any with a tag or a comment.
pub fn is_sgf(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).map(undecorated);
    let is_other = |line: &str| line.starts_with('[') || line.contains('{');
    let mut telling = lines.filter(|line| opens_a_game(&text[offset(text, line)..]) || is_other(line));
    telling.next().is_some_and(|line| line.starts_with('(') && opens_a_game(&text[offset(text, line)..]))
}

fn opens_a_game(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// Where the first game of `text` opens.
pub fn opening(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| opens_a_game(&text[at..]))
}

/// The properties of the game that opens at byte `opening`, and the byte after it.
pub fn main_line(text: &str, opening: usize) -> (Result<Vec<Property<'_>>, RecordFault>, usize) {
    let (mut rest, mut properties) = (&text[opening..], Vec::new());
    let (mut depth, mut on_main_line) = (0_usize, true);
    loop {
        let Some(bracket) = rest.find(['(', ')', '[']) else {
            return (Err(RecordFault::Unclosed('(')), text.len());
        };
        let (before, marked) = rest.split_at(bracket);
        rest = &marked[1..];
        match marked.as_bytes()[0] {
            b'(' if depth > 0 && opens_a_file(rest) => {
                return (Err(RecordFault::Unclosed('(')), offset(text, marked));
            }
            b'(' => depth += 1,
            b')' if depth == 1 && properties.len() > MAX_PROPERTIES => {
                return (Err(RecordFault::TooManyPlies), offset(text, rest));
            }
            b')' if depth == 1 => return (Ok(properties), offset(text, rest)),
            b')' => (depth, on_main_line) = (depth - 1, false),
            _ => {
                let Some(length) = value_length(rest) else {
                    return (Err(RecordFault::Unclosed('[')), text.len());
                };
                let name =
                    before.trim_end().rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
                if on_main_line && properties.len() <= MAX_PROPERTIES {
                    properties.push(Property { at: offset(text, marked), name, value: &rest[..length] });
                }
                rest = &rest[length + 1..];
            }
        }
    }
}

/// Only a game's first node says which game it is, so the one before it was cut off.
fn opens_a_file(after_bracket: &str) -> bool {
    after_bracket.trim_start().strip_prefix(';').is_some_and(|node| node.trim_start().starts_with("GM["))
}

fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })
}
