//! One word of a list: its move number, what it is, and its mark.

use crate::prelude::*;
use crate::record::result::WrittenResult;
use crate::record::words::{
    cells, is_a_mistyped_move, is_cross, is_dash, is_link, is_one_of, is_separator, is_space, side_named,
};
use crate::rules::Side;
use crate::sheet::Mark;

/// Twice a turn that takes three rows. More of a word need not be kept to refuse it.
const LONGEST_WORD_BYTES: usize = 128;
/// They head a column, or stand before a number or a cell, and say nothing.
const CAPTIONS: [&str; 14] = [
    "move", "moves", "coup", "coups", "turn", "tour", "ply", "plays", "joue", "jouent", "from", "to", "vers",
    "à",
];
/// Of a move of three cells with its number.
const LONGEST_MOVE_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// With the number of its cells.
    Move(usize),
    MistypedMove,
    /// The cross of a removal, on its own.
    Cross,
    Side(Side),
    /// `B`, `W` or `N`. The first is Black in English and White in French, so none is checked.
    SideLetter,
    Caption,
    Number,
    /// PGN's `$1`.
    Glyph,
    Result(WrittenResult),
    Punctuation,
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub struct MoveNumber {
    pub value: usize,
    /// As `12.` and `12)` are, and `12` is not.
    pub is_punctuated: bool,
    /// `12...`
    pub is_resumed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// As it is typed.
    pub raw: &'a str,
    /// The bytes that it takes, which for a very long one are more than those of `raw`.
    pub length: usize,
    pub number: Option<MoveNumber>,
    /// Without the number and the mark.
    pub core: &'a str,
    pub mark: Option<Mark>,
    pub kind: WordKind,
}

impl<'a> Word<'a> {
    /// The word that opens `text`. Outside round brackets, `)` is a part of it, as in `3)`.
    pub fn read(text: &'a str, in_brackets: bool) -> Word<'a> {
        Word::plain(text).unwrap_or_else(|| Word::as_typed(text, in_brackets))
    }

    /// A `12.` or an `a1b2` before another word or the line's end. Large collections hold little else.
    #[inline]
    pub fn plain(text: &'a str) -> Option<Word<'a>> {
        let (length, number) = match *text.as_bytes() {
            [b'a'..=b'k', b'1'..=b'9', b'a'..=b'k', b'1'..=b'9', b'a'..=b'k', b'1'..=b'9', ..] => (6, None),
            [b'a'..=b'k', b'1'..=b'9', b'a'..=b'k', b'1'..=b'9', ..] => (4, None),
            [units @ b'1'..=b'9', b'.', ..] => (2, Some(units - b'0')),
            [tens @ b'1'..=b'9', units @ b'0'..=b'9', b'.', ..] => {
                (3, Some(10 * (tens - b'0') + (units - b'0')))
            }
            _ => return None,
        };
        let ([] | [b'\n' | b'\r', ..] | [b' ', b'0'..=b'9' | b'a'..=b'z', ..]) = &text.as_bytes()[length..]
        else {
            return None;
        };
        let raw = &text[..length];
        let (core, kind) =
            if number.is_some() { ("", WordKind::Number) } else { (raw, WordKind::Move(length / 2)) };
        let number =
            number.map(|value| MoveNumber { value: value.into(), is_punctuated: true, is_resumed: false });
        Some(Word { raw, length, number, core, mark: None, kind })
    }

    fn as_typed(text: &'a str, in_brackets: bool) -> Word<'a> {
        let first = text.chars().next().map_or(0, char::len_utf8);
        let mut length = word_end(text, first, in_brackets);
        while let Some(gap) = continuation(&text[..length], &text[length..]) {
            length = word_end(text, length + gap, in_brackets);
        }
        let raw = &text[..text.floor_char_boundary(length.min(LONGEST_WORD_BYTES))];
        let from_core = raw.trim_start_matches(is_numbering);
        let unpunctuated = raw.trim_end_matches(['+', '#', '.', '*', '_', '~', ':', '>', '=']);
        let core = from_core.trim_end_matches(['!', '?', '+', '#', '.', '*', '_', '~', ':', '>', '=']);
        let mark = Mark::of_symbol(&unpunctuated[unpunctuated.trim_end_matches(['!', '?']).len()..]);
        let kind = kind_of(raw, core);
        let is_numbered = !matches!(kind, WordKind::Result(_) | WordKind::Glyph);
        let number = move_number(&raw[..raw.len() - from_core.len()]).filter(|_| is_numbered);
        Word { raw, length, number, core, mark, kind }
    }

    pub fn is_meant_for_a_move(&self) -> bool {
        matches!(self.kind, WordKind::Move(_) | WordKind::MistypedMove)
    }

    /// What the rules are to read.
    pub fn move_text(&self) -> String {
        match self.kind {
            WordKind::Move(0) => "pass".to_owned(),
            WordKind::Move(_)
                if !self.core.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') =>
            {
                self.core.replace(['>', '→', '⇒'], "-").replace(is_space, "")
            }
            _ if self.core.is_empty() => self.raw.to_owned(),
            _ => self.core.to_owned(),
        }
    }
}

fn kind_of(raw: &str, core: &str) -> WordKind {
    if let Some(count) = cells(core) {
        return WordKind::Move(count);
    }
    let unadorned = raw.trim_matches(['*', '_']).trim_end_matches(['.', '!']);
    if let Some(result) = WrittenResult::read(if raw == "*" { raw } else { unadorned }) {
        WordKind::Result(result)
    } else if !core.contains(|c: char| c.is_alphabetic() || c == '}' || c == '×') {
        match raw.contains(|c: char| c.is_ascii_digit()) {
            true if raw.starts_with('$') => WordKind::Glyph,
            true => WordKind::Number,
            false => WordKind::Punctuation,
        }
    } else if is_one_of(core, &["pass", "passe"]) {
        WordKind::Move(0)
    } else if let Some(side) = side_named(core) {
        WordKind::Side(side)
    } else if core.chars().all(is_cross) && core.chars().count() == 1 {
        WordKind::Cross
    } else if is_one_of(core, &["b", "w", "n"]) {
        WordKind::SideLetter
    } else if is_one_of(core, &CAPTIONS) {
        WordKind::Caption
    } else if is_a_mistyped_move(core) {
        WordKind::MistypedMove
    } else {
        WordKind::Prose
    }
}

fn is_numbering(c: char) -> bool {
    c.is_ascii_digit()
        || is_link(c)
        || matches!(c, '.' | '…' | ')' | ':' | '$' | '•' | '#' | '°' | '/' | '*' | '_')
}

/// `12.`, `#12` or `12...`, but no date and no time.
fn move_number(prefix: &str) -> Option<MoveNumber> {
    let from_digits = prefix.trim_start_matches(|c: char| !c.is_ascii_digit());
    let after = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let value = from_digits[..from_digits.len() - after.len()].parse::<u32>().ok()? as usize;
    let is_punctuated = !after.is_empty() || prefix.starts_with('#');
    let is_resumed = after.starts_with("..") || after.starts_with('…');
    (!after.contains(|c: char| c.is_ascii_digit())).then_some(MoveNumber { value, is_punctuated, is_resumed })
}

fn word_end(text: &str, from: usize, in_brackets: bool) -> usize {
    for (at, c) in text[from..].char_indices().filter(|(_, c)| !c.is_ascii_alphanumeric()) {
        let at = from + at;
        if is_separator(c) || matches!(c, '{' | '[' | ']' | '(' | '<') || c == ')' && in_brackets {
            return at;
        }
        if c == '/'
            && at <= LONGEST_MOVE_BYTES
            && cells(text[..at].trim_start_matches(is_numbering)) > Some(1)
        {
            return at;
        }
        // `Noir:a1b2` is two words.
        if matches!(c, ':' | '=') && text[..at].ends_with(char::is_alphabetic) {
            return at + 1;
        }
    }
    text.len()
}

/// How far into `rest` a word goes on, if spaces stand inside it, as in `A1 – B2`, `a 1` or `1 - 0`.
fn continuation(word: &str, rest: &str) -> Option<usize> {
    let next = rest.trim_start_matches([' ', '\u{a0}', '\u{202f}']);
    if next.len() == rest.len() || word.len() >= LONGEST_WORD_BYTES {
        return None;
    }
    let before = word.trim_end_matches(is_link);
    if before.len() == word.len() && !next.starts_with(is_link) {
        return (ends_in_a_cells_letter(word) && opens_with_a_cells_number(next))
            .then(|| rest.len() - next.len());
    }
    let after = next.trim_start_matches(is_link).trim_start_matches([' ', '\u{a0}', '\u{202f}']);
    let second = &after[..word_end(after, 0, true)];
    let is_result = (word.ends_with(is_dash) || next.starts_with(is_dash))
        && matches!((before, second), ("1", "0") | ("0", "1") | ("1/2", "1/2") | ("½", "½"));
    // A dash may also stand between two whole moves.
    let second_cells = cells(second.trim_end_matches(['!', '?', '+', '#', '.']));
    let ends_a_move = second_cells.is_some_and(|count| count == 1 || second.contains(is_cross));
    (is_result || ends_in_a_cell(before) && ends_a_move).then(|| rest.len() - after.len())
}

fn ends_in_a_cell(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.len() < word.len() && letters.ends_with(|c: char| c.is_ascii_alphabetic())
}

fn ends_in_a_cells_letter(word: &str) -> bool {
    let before = word.strip_suffix(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='k'));
    before.is_some_and(|before| !before.trim_end_matches(is_cross).ends_with(char::is_alphabetic))
}

fn opens_with_a_cells_number(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    matches!(text.len() - after.len(), 1 | 2) && !after.starts_with(['.', ')', ':', '/'])
}
