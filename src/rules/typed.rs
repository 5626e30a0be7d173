//! What both notations share: reading positions and moves as people type them.

use arrayvec::ArrayVec;

use super::{PositionError, Side};
use crate::prelude::*;

/// The fields of a position, checked except for the board.
pub(super) struct Fields<'a> {
    board: &'a str,
    pub side: Side,
    pub counters: [u8; 2],
}

impl<'a> Fields<'a> {
    pub fn split(text: &'a str, win: u8, max_win: u8) -> Result<Self, PositionError> {
        if !(1..=max_win).contains(&win) {
            return Err(PositionError::Win { win, max: max_win });
        }
        let is_gap = |c: char| {
            !matches!(c, '.'..='9' | 'A'..='z') && (c.is_whitespace() || ",;\"'“”‘’«»\u{feff}".contains(c))
        };
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let &[board, side, first, second] = words.as_slice() else {
            return Err(PositionError::Fields(words.len()));
        };
        let side = match side {
            "b" | "B" => Side::Black,
            "w" | "W" => Side::White,
            _ => return Err(PositionError::Side),
        };
        let counter = |word: &str| word.parse().ok().filter(|&n| n <= win).ok_or(PositionError::Counter(win));
        let counters = [counter(first)?, counter(second)?];
        if counters == [win, win] {
            return Err(PositionError::TwoWinners);
        }
        Ok(Fields { board, side, counters })
    }

    /// Hands `put` each piece with its place in the written order. The board's lines must have the names and
    /// lengths in `shape`.
    pub fn each_piece(
        &self,
        shape: &[(char, usize)],
        mut put: impl FnMut(usize, char) -> Result<(), PositionError>,
    ) -> Result<(), PositionError> {
        let lines = 1 + self.board.bytes().filter(|&byte| byte == b'/').count();
        if lines != shape.len() {
            return Err(PositionError::Lines { expected: shape.len(), found: lines });
        }
        let (mut chars, mut end) = (self.board.chars(), 0);
        for &(name, expected) in shape {
            let (start, mut found) = (end, 0);
            while let Some(c) = chars.next().filter(|&c| c != '/') {
                if c != '.' && c != '…' && found < expected {
                    put(start + found, c)?;
                }
                // Word processors turn three dots into one character.
                found += if c == '…' { 3 } else { 1 };
            }
            if found != expected {
                return Err(PositionError::LineLength { name, expected, found });
            }
            end += expected;
        }
        Ok(())
    }
}

/// A move in lower case, without spaces or dashes of any length, unless it is too long to be one.
pub(crate) fn bare_move(text: &str) -> Option<ArrayVec<u8, 16>> {
    let mut bare = ArrayVec::new();
    for c in text.chars() {
        let byte = match c {
            '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' => continue,
            '!'..='~' => c.to_ascii_lowercase() as u8,
            '×' => b'x',
            _ if c.is_whitespace() => continue,
            _ => return None,
        };
        bare.try_push(byte).ok()?;
    }
    Some(bare)
}

/// The letter (from 0) and the number of the `a1` or `b10` that opens `text`, and what follows it and any dash.
#[inline]
pub(crate) fn coordinate(text: &[u8]) -> Option<((u8, u8), &[u8])> {
    let (letter, number, rest) = match text {
        [letter @ b'a'..=b'z', tens @ b'0'..=b'9', units @ b'0'..=b'9', rest @ ..] => {
            (letter, 10 * (tens - b'0') + (units - b'0'), rest)
        }
        [letter @ b'a'..=b'z', units @ b'0'..=b'9', rest @ ..] => (letter, units - b'0', rest),
        _ => return None,
    };
    Some(((letter - b'a', number), rest.strip_prefix(b"-").unwrap_or(rest)))
}
