//! What both notations share: reading positions and moves as people type them.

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
        let is_gap = |c: char| c.is_whitespace() || ",;\"'“”‘’«»\u{feff}".contains(c);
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

    /// The board's characters, once its lines have the names and lengths in `shape`.
    pub fn cells(&self, shape: &[(char, usize)]) -> Result<Vec<char>, PositionError> {
        // Word processors turn three dots into one character.
        let board = self.board.replace('…', "...");
        let lines: Vec<&str> = board.split('/').collect();
        if lines.len() != shape.len() {
            return Err(PositionError::Lines { expected: shape.len(), found: lines.len() });
        }
        for (line, &(name, expected)) in lines.iter().zip(shape) {
            let found = line.chars().count();
            if found != expected {
                return Err(PositionError::LineLength { name, expected, found });
            }
        }
        Ok(lines.concat().chars().collect())
    }
}

/// A move in lower case, without spaces or dashes of any length.
pub(crate) fn bare_move(text: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
    text.chars()
        .filter(|&c| !is_filler(c))
        .map(|c| if c == '×' { 'x' } else { c.to_ascii_lowercase() })
        .collect()
}

/// Splits `a1b10` into (letter from 0, number) pairs.
pub(crate) fn coordinates(mut text: &str) -> Option<Vec<(u8, u8)>> {
    let mut pairs = Vec::new();
    while let Some(letter) = text.bytes().next() {
        let rest = letter.is_ascii_lowercase().then(|| &text[1..])?;
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        pairs.push((letter - b'a', rest[..digits].parse().ok()?));
        text = &rest[digits..];
    }
    Some(pairs)
}
