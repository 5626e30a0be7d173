//! The tokens of one line.

use super::markup::{quoted_tag, tag_length};
use super::positions::position_at;
use super::typos::is_a_mistyped_move;
use crate::prelude::*;
use crate::record::result::WrittenResult;
use crate::record::words::{
    cells, first_line, is_dash, is_line_end, is_link, is_one_of, is_separator, side_named,
};
use crate::rules::Side;
use crate::sheet::Mark;

/// Between the cells of a spreadsheet.
pub const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];
/// They head a column, or stand before a number or a cell, and say nothing.
const CAPTIONS: [&str; 14] = [
    "move", "moves", "coup", "coups", "turn", "tour", "ply", "plays", "joue", "jouent", "from", "to", "vers",
    "à",
];
/// Twice a turn that takes three rows.
const LONGEST_MOVE_BYTES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// With the number of its cells, of which a pass has none.
    Move(usize),
    MistypedMove,
    /// The cross of a removal, on its own.
    Cross,
    Side(Side),
    /// `B`, `W` or `N`. The first is Black in English and White in French, so none is checked.
    SideLetter,
    Number(MoveNumber),
    /// A time, a date or a score.
    Figure,
    Mark(Mark),
    Result(WrittenResult),
    /// A caption or punctuation.
    Filler,
    Word,
    Delimiter,
    Open,
    Close,
    /// A square bracket before moves.
    List,
    /// Other text in square brackets, with them.
    Square,
    /// The bracket that opens a tag with quotes, or one that is never closed.
    Tag,
    /// The brace that opens a comment.
    Brace,
    /// A comment up to the end of the line, with its sign.
    Remark,
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub value: u32,
    /// As `12.` and `12)` are, and `12` is not.
    pub is_punctuated: bool,
    /// `12...`
    pub is_resumed: bool,
}

impl MoveNumber {
    pub const FIRST: MoveNumber = MoveNumber { value: 1, is_punctuated: true, is_resumed: false };
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub at: usize,
    pub text: &'a str,
    pub kind: TokenKind,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn is_meant_for_a_move(&self) -> bool {
        matches!(self.kind, TokenKind::Move(_) | TokenKind::MistypedMove)
    }

    pub fn number(&self) -> Option<MoveNumber> {
        if let TokenKind::Number(number) = self.kind { Some(number) } else { None }
    }
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// How many round brackets are open. Outside them, `)` ends a number, as in `3)`.
    depth: usize,
    /// The next number of the list.
    due: u32,
    has_move: bool,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        Tokens::new(text, 0, 0, 0)
    }

    pub fn new(text: &'a str, at: usize, depth: usize, due: u32) -> Self {
        Tokens { text, at, depth, due, has_move: depth > 0 }
    }

    fn square(rest: &str) -> (usize, TokenKind) {
        let length = rest[1..].find(['[', ']', '\n', '\r']).map_or(rest.len(), |at| at + 1);
        let (inside, is_closed) = (&rest[1..length], rest[length..].starts_with(']'));
        match Tokens::of(inside).any(|token| token.kind == TokenKind::Word) {
            _ if quoted_tag(rest).is_some() => (1, TokenKind::Tag),
            false if !is_closed || opens_with_move(inside) => (1, TokenKind::List),
            _ if is_closed && inside.matches('"').count().is_multiple_of(2) => {
                (length + 1, TokenKind::Square)
            }
            _ => (1, TokenKind::Tag),
        }
    }

    /// `(12)` or `[12]`, unless it follows a move and is not the next one's number.
    fn bracketed_number(&self, rest: &str) -> Option<(usize, TokenKind)> {
        let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let length = rest.len() - after.strip_prefix([')', ']'])?.len();
        let value = u32::from(rest[1..length - 1].parse::<u16>().ok()?);
        let is_due = self.depth == 0 && (value == self.due || !self.has_move);
        is_due.then_some((length, TokenKind::Number(MoveNumber { value, ..MoveNumber::FIRST })))
    }

    /// `12.`, `#12`, `12...`, `$1`, a result, or other figures and signs.
    fn figures(&self, rest: &str) -> (usize, TokenKind) {
        let belongs = |c| is_a_sign(c) && (c != ')' || self.depth == 0);
        let text = &rest[..rest.find(|c: char| !c.is_ascii_digit() && !belongs(c)).unwrap_or(rest.len())];
        let from_digits = text.trim_start_matches(is_a_sign);
        let after = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &from_digits[..from_digits.len() - after.len()];
        let kind = match digits.parse::<u16>().map(u32::from) {
            Ok(glyph @ 1..=6) if text.starts_with('$') => TokenKind::Mark(Mark::ALL[glyph as usize - 1]),
            Ok(value) if !text.starts_with('$') && !after.contains(|c: char| c.is_ascii_digit()) => {
                let is_punctuated = !after.is_empty() || text.starts_with('#');
                let is_resumed = after.starts_with("..") || after.starts_with('…');
                TokenKind::Number(MoveNumber { value, is_punctuated, is_resumed })
            }
            _ if digits.is_empty() => TokenKind::Filler,
            _ => TokenKind::Figure,
        };
        result(rest).unwrap_or((text.len(), kind))
    }

    fn word(&self, rest: &str) -> (usize, TokenKind) {
        // By far the commonest word.
        if let [b'a'..=b'k', b'1'..=b'9', b'a'..=b'k', b'1'..=b'9', b' ' | b'\n' | b'\r', ..] =
            rest.as_bytes()
        {
            return (4, TokenKind::Move(2));
        }
        let mut length = self.word_end(rest, 0);
        while length < LONGEST_MOVE_BYTES
            && let Some(gap) = gap_in_a_move(&rest[..length], &rest[length..])
        {
            length = self.word_end(rest, length + gap);
        }
        let core = rest[..length].trim_end_matches(['!', '?', '+', '#', '.', '*', '_', '~', ':', '>', '=']);
        let kind = match cells(core) {
            Some(count) if core.len() <= LONGEST_MOVE_BYTES => return (core.len(), TokenKind::Move(count)),
            _ if is_one_of(core, &["pass", "passe", "steal"]) => return (core.len(), TokenKind::Move(0)),
            _ if is_one_of(core, &["x", "×"]) => TokenKind::Cross,
            _ if is_one_of(core, &["b", "w", "n"]) => TokenKind::SideLetter,
            _ if is_one_of(core, &CAPTIONS) || !core.contains(|c: char| c.is_alphanumeric() || c == '}') => {
                TokenKind::Filler
            }
            _ if is_a_mistyped_move(core) => TokenKind::MistypedMove,
            _ => side_named(core).map_or(TokenKind::Word, TokenKind::Side),
        };
        (length, kind)
    }

    fn word_end(&self, text: &str, from: usize) -> usize {
        for (at, c) in text.char_indices().filter(|&(at, c)| at > from && !c.is_ascii_alphanumeric()) {
            let (word, is_short) = (&text[..at], at <= LONGEST_MOVE_BYTES);
            match c {
                '.' | ')' if is_short && let Some(end) = before_glued_number(word, self.due) => return end,
                '/' if is_short && cells(word) > Some(1) => return at,
                // `Noir:a1b2` is two words.
                ':' | '=' if word.ends_with(char::is_alphabetic) && !text[at + 1..].starts_with("//") => {
                    return at + 1;
                }
                ')' if self.depth > 0 => return at,
                '{' | '[' | ']' | '(' | '<' => return at,
                _ if is_separator(c) => return at,
                _ => {}
            }
        }
        text.len()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_a_gap = |c| is_separator(c) && !is_line_end(c) && !DELIMITERS.contains(&c);
        let rest = self.text[self.at..].trim_start_matches(is_a_gap);
        let at = self.text.len() - rest.len();
        let follows_a_word = self.text[..at].ends_with(char::is_alphanumeric);
        let (length, kind) = match rest.chars().next().filter(|&c| !is_line_end(c))? {
            '[' | '<' if let Some(length) = tag_length(rest) => (length, TokenKind::Filler),
            '[' | '(' if let Some(number) = self.bracketed_number(rest) => number,
            '[' if self.depth == 0 => Self::square(rest),
            ';' | ',' | '\t' | '|' => (1, TokenKind::Delimiter),
            '{' => (1, TokenKind::Brace),
            '(' => (1, TokenKind::Open),
            ')' if self.depth > 0 => (1, TokenKind::Close),
            '[' | ']' | '<' => (1, TokenKind::Filler),
            _ if !self.has_move
                && let Some(found) = position_at(rest) =>
            {
                (found.length, TokenKind::Position)
            }
            '#' if follows_a_word => (1, TokenKind::Filler),
            _ if self.depth == 0 && opens_a_remark(rest) => (first_line(rest).len(), TokenKind::Remark),
            '!' | '?' | '*' | '_' => signs(rest, follows_a_word),
            c if c.is_ascii_digit() || is_a_sign(c) => self.figures(rest),
            _ => self.word(rest),
        };
        let token = Token { at, text: &rest[..length], kind };
        self.at = token.end();
        match kind {
            TokenKind::Open => self.depth += 1,
            TokenKind::Close => self.depth -= 1,
            TokenKind::Number(number) if number.is_punctuated || number.value == self.due => {
                self.due = number.value + 1;
            }
            _ => {}
        }
        self.has_move |= token.is_meant_for_a_move();
        Some(token)
    }
}

/// What stands beside figures.
fn is_a_sign(c: char) -> bool {
    is_link(c) || matches!(c, '.' | '…' | ':' | '$' | '•' | '#' | '°' | '/' | '½' | ')')
}

fn opens_a_remark(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#' | b'%', ..] | [b'/', b'/', ..])
        && !matches!(text.as_bytes(), [b'#', b'0'..=b'9', ..])
}

/// A mark, the star of an unfinished game, or the stars of bold type.
fn signs(text: &str, follows_a_word: bool) -> (usize, TokenKind) {
    let signs = if text.starts_with(['!', '?']) { ['!', '?'] } else { ['*', '_'] };
    let length = text.find(|c| !signs.contains(&c)).unwrap_or(text.len());
    let stands_alone = !follows_a_word && !text[length..].starts_with(char::is_alphanumeric);
    let kind = match &text[..length] {
        "*" if stands_alone => TokenKind::Result(WrittenResult::Unknown),
        symbol => Mark::of_symbol(symbol).map_or(TokenKind::Filler, TokenKind::Mark),
    };
    (length, kind)
}

/// The `1-0` or `½ – ½` that opens `text`.
fn result(text: &str) -> Option<(usize, TokenKind)> {
    let is_a_figure = |c: char| c.is_ascii_digit() || matches!(c, '½' | '/' | '.');
    let after_first = text.trim_start_matches(is_a_figure).trim_start_matches(' ');
    let second = after_first.strip_prefix(is_dash)?.trim_start_matches(' ');
    let after = second.trim_start_matches(is_a_figure);
    let result = WrittenResult::read(text[..text.len() - after.len()].trim_end_matches('.'))?;
    (!after.starts_with(|c: char| c.is_alphabetic() || is_dash(c)))
        .then_some((text.len() - after.len(), TokenKind::Result(result)))
}

/// Where the move ends in `a4b43` or `e116`, if its last figures can only be the next one's number.
fn before_glued_number(word: &str, due: u32) -> Option<usize> {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let end = match &word.as_bytes()[letters..] {
        [] | [_] | [b'1', b'0' | b'1'] => return None,
        [b'1', b'0', ..] => letters + 2,
        [b'1', b'1', ..] if word[letters + 2..].parse() == Ok(due) => letters + 2,
        _ => letters + 1,
    };
    (!word[end..].starts_with('0') && cells(&word[..end]).is_some()).then_some(end)
}

/// How far into `rest` a word goes on, if spaces stand inside it, as in `A1 – B2` or `a1b 2`.
fn gap_in_a_move(word: &str, rest: &str) -> Option<usize> {
    let next = rest.trim_start_matches(|c| is_link(c) || matches!(c, ' ' | '\u{a0}' | '\u{202f}'));
    let gap = &rest[..rest.len() - next.len()];
    let following = &next[..next.find(|c: char| !c.is_alphanumeric() && !is_link(c)).unwrap_or(next.len())];
    let goes_on = if word.ends_with(is_link) || gap.contains(is_link) {
        // A dash may also stand between two whole moves.
        cells(word).is_some() && cells(following) == Some(1)
    } else {
        let is_a_number = following.starts_with(|c: char| c.is_ascii_digit())
            && !next[following.len()..].starts_with(['.', ')', ':', '/']);
        is_a_number
            && word.ends_with(|c| matches!(c, 'a'..='k' | 'A'..='K'))
            && cells(&format!("{word}{following}")).is_some()
    };
    (goes_on && !gap.is_empty()).then_some(gap.len())
}

/// Whether a move comes before any word of the line that opens `text`.
pub fn opens_with_move(text: &str) -> bool {
    let mut before_words = Tokens::of(text).take_while(|token| token.kind != TokenKind::Word);
    before_words.any(|token| token.is_meant_for_a_move())
}
