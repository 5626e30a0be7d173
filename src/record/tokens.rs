//! Cutting a record into tags, words and results. Comments and move numbers are dropped here.

use super::Fault;
use super::result::WrittenResult;
use super::words::{
    bare, ends_a_move, ends_in_a_cell, first_move_after_title, is_blank, is_dash, is_quote, is_separator,
    is_title,
};
use crate::prelude::*;

/// The fewest slashes that a position of either game has.
const SLASHES_IN_A_POSITION: usize = 8;
/// Twice a YINSH turn that takes three rows. More of a word need not be kept to refuse it.
const LONGEST_WORD_BYTES: usize = 128;
/// Judging a whole line would take quadratic time when many games share it.
const BYTES_THAT_TELL_A_TITLE: usize = 256;

pub(super) enum Token<'a> {
    /// The value is still escaped.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A position on a line of its own, above a plain list.
    Position(&'a str),
    Word(&'a str),
    Score(WrittenResult),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// With `before_game`, lines of prose are passed over as titles.
    pub fn next(&mut self, before_game: bool) -> Result<Option<Token<'a>>, Fault> {
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            let token = match self.rest.chars().next() {
                None => return Ok(None),
                Some('[') => Some(self.tag()?),
                Some('{') => self.skip_comment('{', '}').map(|()| None)?,
                Some('(') if !before_game => self.skip_comment('(', ')').map(|()| None)?,
                Some('#' | '%') => self.take_line().and(None),
                Some(_) if before_game => self.opening(),
                Some(_) => self.word(),
            };
            if token.is_some() {
                return Ok(token);
            }
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn take_line(&mut self) -> Option<&'a str> {
        Some(self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len())))
    }

    fn skip_comment(&mut self, open: char, close: char) -> Result<(), Fault> {
        // Braces do not nest; the round brackets of a side line do.
        let mut depth = 0;
        let end = self.rest.find(|c| {
            depth += i32::from(c == open) - i32::from(c == close);
            c == close && (depth == 0 || open == '{')
        });
        self.take(end.ok_or(Fault::Unclosed(open))? + 1);
        Ok(())
    }

    /// The first word of a game, unless this line is a title or a position.
    fn opening(&mut self) -> Option<Token<'a>> {
        let ends_line = ['\n', '\r', '{'];
        let line = &self.rest[..self.rest.floor_char_boundary(BYTES_THAT_TELL_A_TITLE)];
        let line = line.split(ends_line).next().unwrap_or(line);
        let board = line.split(is_blank).find(|word| word.matches('/').count() >= SLASHES_IN_A_POSITION);
        if let Some(start) = board.filter(|board| !board.contains("//")).and_then(|board| line.find(board)) {
            return Some(Token::Position(&self.take(line.len())[start..]));
        }
        if let Some(at) = first_move_after_title(line).filter(|&at| is_title(&line[..at])) {
            self.take(at);
            return None;
        }
        if is_title(line) {
            self.take(self.rest.find(ends_line).unwrap_or(self.rest.len()));
            return None;
        }
        // Numbers are passed over here, so that the line is judged only once.
        let end = self.rest.len() - line.len();
        core::iter::from_fn(|| {
            self.rest = self.rest.trim_start_matches(is_separator);
            (self.rest.len() > end).then(|| self.word())
        })
        .flatten()
        .next()
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let mut end = word_end(self.rest, self.rest.chars().next()?.len_utf8());
        while let Some(after) = continuation(&self.rest[..end], &self.rest[end..]) {
            end = word_end(self.rest, self.rest.len() - after.len());
        }
        let word = self.take(end);
        let word = &word[..word.floor_char_boundary(LONGEST_WORD_BYTES)];
        WrittenResult::read(word)
            .map(Token::Score)
            .or(Some(bare(word)).filter(|word| !word.is_empty()).map(Token::Word))
    }

    /// `[Name "value"]`, with any quotes or none.
    fn tag(&mut self) -> Result<Token<'a>, Fault> {
        let inside = self.rest[1..].trim_start_matches([' ', '\t']);
        let (name, rest) =
            inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(inside.len()));
        let rest = rest.trim_start_matches(|c| c != '\n' && c != '\r' && (is_blank(c) || ":=,;".contains(c)));
        let (value, rest) = match rest.strip_prefix(is_quote) {
            Some(quoted) => quoted_value(quoted),
            None => {
                rest.split_once([']', '\n', '\r']).filter(|(value, _)| rest[value.len()..].starts_with(']'))
            }
        }
        .ok_or(Fault::Unclosed('['))?;
        self.rest = rest;
        Ok(Token::Tag { name, value })
    }
}

fn word_end(text: &str, from: usize) -> usize {
    text[from..]
        .find(|c| is_separator(c) || matches!(c, '{' | '[' | '('))
        .map_or(text.len(), |length| from + length)
}

/// Where `word` goes on in `rest`, if spaces stand around a dash in it, as in `A1 – B2` or `1 - 0`.
fn continuation<'a>(word: &str, rest: &'a str) -> Option<&'a str> {
    let skip_spaces = |text: &'a str| text.trim_start_matches([' ', '\u{a0}', '\u{202f}']);
    let (before, after) = match word.strip_suffix(is_dash) {
        Some(before) => (before, skip_spaces(rest)),
        None => (word, skip_spaces(skip_spaces(rest).strip_prefix(is_dash)?)),
    };
    let is_score = matches!((before, after.as_bytes()), ("1", [b'0', ..]) | ("0", [b'1', ..]));
    // A dash may also stand between two whole moves.
    let is_half_a_move = word.len() < LONGEST_WORD_BYTES
        && ends_in_a_cell(before)
        && ends_a_move(&after[..word_end(after, 0)]);
    (is_score || is_half_a_move).then_some(after)
}

/// The value and what follows its tag. It ends at the first quote that stands before a bracket.
fn quoted_value(text: &str) -> Option<(&str, &str)> {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' | '\r' => break,
            '\\' if text[at + 1..].starts_with(|next| next == '\\' || is_quote(next)) => drop(chars.next()),
            _ if is_quote(c) => {
                if let Some(rest) =
                    text[at + c.len_utf8()..].trim_start_matches([' ', '\t']).strip_prefix(']')
                {
                    return Some((&text[..at], rest));
                }
            }
            _ => {}
        }
    }
    None
}

/// A tag's value without the backslashes that guard its quotes.
pub(super) fn unescape(value: &str) -> String {
    let mut chars = value.chars().peekable();
    core::iter::from_fn(|| {
        let c = chars.next()?;
        Some(chars.next_if(|&next| c == '\\' && (next == '\\' || is_quote(next))).unwrap_or(c))
    })
    .collect()
}
