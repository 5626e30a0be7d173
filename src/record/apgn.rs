//! APGN as programs write it: tags, numbered moves, and a result. Our records of every game have this form.
//!
//! Nothing is guessed or skipped here. A text that departs from the grammar is not read at all.

use super::comment;
use super::result::WrittenResult;
use super::tags::{self, known_name};
use super::transcript::{StepKind, Transcript};
use super::words::after_cell;
use crate::prelude::*;
use crate::sheet::Mark;

/// Room for most games, so that few lists have to grow.
const USUAL_TAGS: usize = 16;
const USUAL_STEPS: usize = 256;

/// The game that opens `text`, and the number of bytes before the next one.
pub fn read(text: &str) -> Option<(Transcript<'_>, usize)> {
    text.trim_ascii_start().strip_prefix('[')?;
    let mut written = Transcript { has_header: true, has_whole_moves: true, ..Transcript::default() };
    let mut lexer = Lexer { text, at: 0 };
    read_header(&mut lexer, &mut written)?;
    read_moves(&mut lexer, &mut written)?;
    let rest = lexer.rest().trim_ascii_start();
    (rest.is_empty() || tags::opens_a_tag(rest)).then_some((written, text.len() - rest.len()))
}

/// That number alone, from a glance at the ends of two paragraphs: one of tags, and one with a result last.
pub fn skim(text: &str) -> Option<usize> {
    let (header, rest) = split_paragraph(text);
    let (moves, rest) = split_paragraph(rest);
    let has_header = tags::opens_a_tag(header) && header.ends_with(']') && !moves.starts_with('[');
    let has_result = WrittenResult::SPELLINGS.iter().any(|(result, _)| moves.ends_with(result));
    let is_whole = has_header && has_result && (rest.is_empty() || tags::opens_a_tag(rest));
    is_whole.then_some(text.len() - rest.len())
}

/// What stands before the first empty line, and what follows it.
fn split_paragraph(text: &str) -> (&str, &str) {
    const CHUNK: usize = 32;
    let is_end = |pair: &[u8]| (pair[0] == b'\n') & ((pair[1] == b'\n') | (pair[1] == b'\r'));
    let mut rest = text.as_bytes();
    // A chunk that is searched without a branch is one that the compiler takes all at once.
    while let Some(chunk) = rest.get(..=CHUNK)
        && !chunk.windows(2).fold(false, |has_end, pair| has_end | is_end(pair))
    {
        rest = &rest[CHUNK..];
    }
    let length = text.len() - rest.len() + rest.windows(2).position(is_end).unwrap_or(rest.len());
    (text[..length].trim_ascii_end(), text[length..].trim_ascii_start())
}

fn read_header<'a>(lexer: &mut Lexer<'a>, written: &mut Transcript<'a>) -> Option<()> {
    written.tags.reserve(USUAL_TAGS);
    while lexer.skip_blanks() == Some(b'[') {
        let (name, value, rest) = tags::split(lexer.rest())?;
        let name = tags::our_name(name, value);
        if written.tags.first().is_some_and(|first| first.name.eq_ignore_ascii_case(name)) {
            return None;
        }
        written.add_tag(lexer.at, name, tags::unescape(value));
        lexer.at = lexer.text.len() - rest.len();
    }
    // Where no tag gives the start, one that we do not know may be meant to.
    let is_plain = written.has_start_tag() || written.tags.iter().all(|tag| known_name(tag.name).is_some());
    (is_plain && written.tag("Result").is_some()).then_some(())
}

fn read_moves<'a>(lexer: &mut Lexer<'a>, written: &mut Transcript<'a>) -> Option<()> {
    written.steps.reserve(USUAL_STEPS);
    // The steps that open the side lines that we are in.
    let mut side_lines = Vec::new();
    let (mut last_number, mut follows_number, mut follows_cell) = (0, false, false);
    loop {
        while last_number > 0
            && !follows_cell
            && let Some((at, text)) = lexer.plain_move()
        {
            written.push_move(at, text);
            follows_number = false;
        }
        let (at, token) = lexer.next_token()?;
        let step = match token {
            Token::Number { value, is_resumed } => {
                if side_lines.is_empty() {
                    let due = if is_resumed { last_number.max(1) } else { last_number + 1 };
                    last_number = (value == due).then_some(value)?;
                }
                (follows_number, follows_cell) = (true, false);
                continue;
            }
            // A lone cell is a move only under a number of its own, and may else be a piece of one.
            Token::Move(text) => {
                let is_a_cell = text.len() <= "k10".len() && !text.starts_with('x');
                if follows_cell || !follows_number && (is_a_cell || last_number == 0 && side_lines.is_empty())
                {
                    return None;
                }
                (follows_number, follows_cell) = (false, is_a_cell);
                written.push_move(at, text);
                continue;
            }
            Token::Mark(mark) => StepKind::Mark(mark),
            Token::Comment(text) => StepKind::Comment(text),
            // Only a game that was all taken back opens with a side line.
            Token::Open if last_number == 0 && written.value("Plies") != Some("0") => return None,
            Token::Open => {
                side_lines.push(written.steps.len());
                StepKind::Open { end: 0 }
            }
            Token::Close => {
                written.close_side_line(side_lines.pop()?, at);
                continue;
            }
            Token::Result(result) => {
                written.result = Some((at, result));
                return side_lines.is_empty().then_some(());
            }
        };
        written.push(at, step);
    }
}

enum Token<'a> {
    /// `12.`, or `12...` where the moves of that number are resumed.
    Number {
        value: usize,
        is_resumed: bool,
    },
    Move(&'a str),
    Mark(Mark),
    Comment(&'a str),
    Open,
    Close,
    Result(WrittenResult),
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Steps over the bytes that `fits` takes, which are all ASCII, and counts them.
    fn skip(&mut self, fits: impl Fn(u8) -> bool) -> usize {
        let start = self.at;
        while self.peek().is_some_and(&fits) {
            self.at += 1;
        }
        self.at - start
    }

    /// Returns the byte that follows them.
    fn skip_blanks(&mut self) -> Option<u8> {
        self.skip(|byte| byte.is_ascii_whitespace());
        self.peek()
    }

    /// The next token, and where it begins.
    fn next_token(&mut self) -> Option<(usize, Token<'a>)> {
        let first = self.skip_blanks()?;
        let at = self.at;
        if first.is_ascii_lowercase() || first == b';' {
            self.at += usize::from(first == b';');
            return Some((at, self.move_token()?));
        }
        if first.is_ascii_digit() || first == b'*' {
            return Some((at, self.number().or_else(|| self.result(at))?));
        }
        let token = match first {
            b'!' | b'?' => {
                self.skip(|byte| matches!(byte, b'!' | b'?'));
                Token::Mark(Mark::of_symbol(&self.text[at..self.at])?)
            }
            b'{' => {
                let inside = &self.text[at + 1..];
                let length = comment::length(inside).ok()?;
                self.at += length + 2;
                Token::Comment(&inside[..length])
            }
            b'(' | b')' => {
                self.at += 1;
                if first == b'(' { Token::Open } else { Token::Close }
            }
            _ => return None,
        };
        Some((at, token))
    }

    fn number(&mut self) -> Option<Token<'a>> {
        let mut value = 0_usize;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            value = value.checked_mul(10)?.checked_add(usize::from(digit - b'0'))?;
            self.at += 1;
        }
        let dots = self.skip(|byte| byte == b'.');
        matches!(dots, 1 | 3).then_some(Token::Number { value, is_resumed: dots == 3 })
    }

    fn result(&mut self, at: usize) -> Option<Token<'a>> {
        let (text, result) =
            WrittenResult::SPELLINGS.into_iter().find(|(text, _)| self.text[at..].starts_with(text))?;
        self.at = at + text.len();
        Some(Token::Result(result))
    }

    /// Two or three short cells between blanks, as most tokens are, and where they begin.
    #[inline]
    fn plain_move(&mut self) -> Option<(usize, &'a str)> {
        let bytes: &[u8; 8] = self.text.as_bytes().get(self.at..)?.first_chunk()?;
        let is_blank = |at: usize| matches!(bytes[at], b' ' | b'\n');
        let is_a_cell = |at: usize| matches!(bytes[at], b'a'..=b'k') & matches!(bytes[at + 1], b'1'..=b'9');
        // A third cell is stepped over without a branch, which the processor would often guess wrong.
        let end = 5 + 2 * usize::from(is_a_cell(5));
        if !(is_blank(0) && is_a_cell(1) && is_a_cell(3) && is_blank(end)) {
            return None;
        }
        let start = self.at + 1;
        self.at += end;
        Some((start, &self.text[start..self.at]))
    }

    /// One to three cells, a removal, or `pass`.
    fn move_token(&mut self) -> Option<Token<'a>> {
        let start = self.at;
        let bytes = &self.text.as_bytes()[start..];
        let rest = match (after_cell(bytes), bytes) {
            (Some([b'-' | b'x', second @ ..]), _) => after_cell(second)?,
            (Some(rest), _) => after_cell(rest).map_or(rest, |rest| after_cell(rest).unwrap_or(rest)),
            (None, [b'x', first @ ..]) => match after_cell(first)? {
                [b'-', last @ ..] => after_cell(after_cell(last)?.strip_prefix(b"x")?)?,
                rest => rest,
            },
            (None, _) => bytes.strip_prefix(b"pass")?,
        };
        self.at += bytes.len() - rest.len();
        let is_whole =
            matches!(rest.first()?, b' ' | b'\t' | b'\n' | b'\r' | b';' | b'!' | b'?' | b'{' | b'(' | b')');
        is_whole.then(|| Token::Move(&self.text[start..self.at]))
    }
}
