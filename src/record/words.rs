//! Characters and words, as people type them.

use crate::prelude::*;
use crate::rules::Side;

/// How far a reader looks ahead. Judging whole lines would take quadratic time when many games share one.
const WINDOW_BYTES: usize = 256;

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What stands between the cells of a move: a dash, or a part of an arrow.
pub fn is_link(c: char) -> bool {
    is_dash(c) || matches!(c, '>' | '→' | '⇒')
}

pub fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Byte-order marks stay inside files that were joined, and DOS ends a file with 1A.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

/// A blank within a line.
pub fn is_space(c: char) -> bool {
    is_blank(c) && !is_line_end(c)
}

pub fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_blank(c) || matches!(c, ',' | ';' | '|' | '`') || is_quote(c))
}

pub fn window(text: &str) -> &str {
    &text[..text.floor_char_boundary(WINDOW_BYTES)]
}

pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())]
}

/// How many lines end in `text`, whichever way they do.
pub fn line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    // Sums of single bytes are the kind that the compiler takes many at a time.
    let in_chunk = |(chunk, next): (&[u8], &[u8])| {
        let ends =
            chunk.iter().zip(next).map(|(&byte, &next)| (byte == b'\n') | (byte == b'\r') & (next != b'\n'));
        usize::from(ends.map(u8::from).sum::<u8>())
    };
    let before_last: usize =
        bytes.chunks(128).zip(bytes.get(1..).unwrap_or_default().chunks(128)).map(in_chunk).sum();
    before_last + usize::from(text.ends_with(is_line_end))
}

/// Where `part`, which is a slice of `whole`, begins in it.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// What follows `word` in `text`, if that begins with it in any case.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(word))
        .map(|(_, rest)| rest)
}

pub fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|each| each.eq_ignore_ascii_case(word))
}

/// The words of `text` in small letters without accents, with one space between them.
pub fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        'à' | 'â' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        'ç' => 'c',
        _ => c,
    };
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if c.is_ascii_alphanumeric() => folded.push(c.to_ascii_lowercase()),
            // An accent that is written after its letter.
            '\u{300}'..='\u{36f}' => {}
            _ if c.is_alphanumeric() => folded.extend(c.to_lowercase().map(plain)),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    if folded.ends_with(' ') {
        folded.pop();
    }
    folded
}

/// The side that a word names, in English or French.
pub fn side_named(word: &str) -> Option<Side> {
    if is_one_of(word, &["black", "noir", "noirs", "noires"]) {
        Some(Side::Black)
    } else {
        is_one_of(word, &["white", "blanc", "blancs", "blanches"]).then_some(Side::White)
    }
}

/// How many cells a word names, if it is made of cells alone, on the board or not.
pub fn cells(word: &str) -> Option<usize> {
    let mut chars = word.chars().filter(|&c| !is_link(c) && !is_cross(c) && !is_blank(c)).peekable();
    let mut count = 0;
    while let Some(letter) = chars.next() {
        chars.next_if(|digit| letter.is_ascii_alphabetic() && digit.is_ascii_digit())?;
        chars.next_if(char::is_ascii_digit);
        count += 1;
    }
    (count > 0).then_some(count)
}

/// What follows the cell that opens `text`. No board has a letter after K, or a number above 11.
#[inline]
pub fn after_cell(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'a'..=b'k', tens @ b'1'..=b'9', b'0' | b'1', rest @ ..] => {
            Some(if *tens == b'1' { rest } else { &text[2..] })
        }
        [b'a'..=b'k', b'1'..=b'9', rest @ ..] => Some(rest),
        _ => None,
    }
}
