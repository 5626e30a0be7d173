//! What is meant for a position, be it one with a slip in it.

use crate::record::dialect::FoundPosition;
use crate::record::games::DIALECTS;
use crate::record::words::{is_blank, is_line_end, is_quote, is_separator, offset, window};

/// Fewer than any board has, so that a position with a slip in it is still seen.
const SLASHES_IN_A_POSITION: usize = 3;
const SHORTEST_POSITION_BYTES: usize = 10;
/// The side to move and the counters, in the notation that has most.
const FIELDS_AFTER_A_BOARD: usize = 5;

/// The first thing in `line` that is meant for a position, and where it begins.
pub fn position_in(line: &str) -> Option<(usize, &str)> {
    let is_gap = |c| is_blank(c) || is_quote(c) || ":;=|`*([".contains(c);
    let mut rests =
        line.split(is_gap).filter(|word| !word.is_empty()).map(|word| &line[offset(line, word)..]);
    rests.find_map(|rest| Some((offset(line, rest), &rest[..position_at(rest)?.length])))
}

/// The position that `text` opens with, or something that is meant for one.
pub fn position_at(text: &str) -> Option<FoundPosition> {
    let start = text.as_bytes().get(..SHORTEST_POSITION_BYTES)?;
    let ends_a_word = |byte: &u8| {
        matches!(byte, 0..=b' ' | b';' | b'|' | b'=' | b'"' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
    };
    if start.iter().any(ends_a_word) || start.iter().filter(|&&byte| byte == b',').count() > 1 {
        return None;
    }
    board_with_fields(window(text))
        .or_else(|| DIALECTS.iter().find_map(|each| each.find_position(window(text))))
}

fn board_with_fields(text: &str) -> Option<FoundPosition> {
    let ends_a_word = |c| is_separator(c) || matches!(c, '*' | ')' | ']');
    let board = text.split(ends_a_word).next().filter(|board| is_a_board(board))?;
    let words =
        text[board.len()..].split(is_line_end).next()?.split(ends_a_word).filter(|word| !word.is_empty());
    let is_field = |word: &&str| word.len() == 1 || word.bytes().all(|byte| byte.is_ascii_digit());
    let last = words.take(FIELDS_AFTER_A_BOARD).take_while(is_field).last().unwrap_or(board);
    Some(FoundPosition { length: offset(text, last) + last.len(), result: None })
}

fn is_a_board(word: &str) -> bool {
    let count = |is_counted: fn(char) -> bool| word.chars().filter(|&c| is_counted(c)).count();
    word.len() >= SHORTEST_POSITION_BYTES
        && count(|c| c == '/') >= SLASHES_IN_A_POSITION
        && !(word.starts_with("//") || word.contains("://"))
        && count(|c| !c.is_ascii_digit() && !"/-".contains(c)) > 0
        && 5 * count(|c| !c.is_ascii_digit() && !"/.…bwsBWSnNoOxX".contains(c)) <= word.len()
}
