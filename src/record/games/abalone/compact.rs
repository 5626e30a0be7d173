//! The compact positions of AbalOnline and KAAWA: `0a12b123_0a45b456`, Black's half and then White's.
//!
//! A half is the count of its marbles that are off, then each row's letter with its numbers. Black moves.

use crate::prelude::*;
use crate::record::dialect::FoundPosition;
use crate::record::transcript::{Claim, Winner};
use crate::record::words::{first_line, is_blank, is_quote, is_separator, offset};
use crate::rules::Side;
use crate::rules::abalone::Cell;

/// Longer than any move with its number.
const LONG_HALF_BYTES: usize = 10;

/// The position that opens `text`, and the result that a database puts after it.
pub fn find(text: &str) -> Option<FoundPosition> {
    let line = first_line(text);
    let mut words = line.split(|c| c != ',' && is_separator(c) || "*)]".contains(c));
    let mut last = words.next().filter(|word| is_meant_for_one(word))?;
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    if last.ends_with([',', '_']) || words.next_if(|&word| word == "_" || word == ",").is_some() {
        last = words.next_if(|half| half.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(last);
    }
    // A database line may have commas between its fields as well.
    let end = offset(line, last) + last.trim_end_matches('.').len();
    let fields_before_result = if line[..end].contains('_') { 0 } else { 1 };
    let length = line[..end].match_indices(',').nth(fields_before_result).map_or(end, |(at, _)| at);
    let field = line[length..].split(is_separator).find(|word| !word.is_empty());
    let result = field.and_then(|field| Some((result(field)?, offset(line, field) + field.len())));
    Some(FoundPosition { length, result })
}

/// The letters are French: `B` is for White.
fn result(field: &str) -> Option<Option<Claim>> {
    let winner = match field {
        "N" | "n" => Some(Winner::Side(Side::Black)),
        "B" | "b" => Some(Winner::Side(Side::White)),
        "=" => Some(Winner::Nobody),
        "?" => None,
        _ => return None,
    };
    Some(winner.map(|winner| Claim { winner, cause: None }))
}

/// Wide enough for a position with a slip in it, which must be refused rather than skipped.
fn is_meant_for_one(word: &str) -> bool {
    let is_a_long_half = |half: &str| {
        let count = |is_counted: fn(&u8) -> bool| half.bytes().filter(is_counted).count();
        let rows = count(|byte| matches!(byte.to_ascii_lowercase(), b'a'..=b'i'));
        let (digits, zeros) = (count(u8::is_ascii_digit), count(|&byte| byte == b'0'));
        let is_made_of_cells = rows >= 2 && digits > rows && zeros <= 2 && rows + digits + 1 >= half.len();
        half.len() >= LONG_HALF_BYTES && is_made_of_cells
    };
    let is_an_address = word.contains("//");
    let has_a_long_half = !is_an_address && word.split([',', '_']).take(2).any(is_a_long_half);
    has_a_long_half || word.contains('_') && translate(word).is_some()
}

/// `text` in our notation.
pub fn translate(text: &str) -> Option<String> {
    let text = text.replace(|c| is_blank(c) || is_quote(c), "").to_ascii_lowercase();
    let (black, white) = text.split_once([',', '_'])?;
    let ((black_off, black), (white_off, white)) = (half(black)?, half(white)?);
    let mut board = String::new();
    let mut row = None;
    for cell in Cell::all() {
        if row.replace(cell.row()).is_some_and(|before| before != cell.row()) {
            board.push('/');
        }
        board.push(match (black.contains(&cell), white.contains(&cell)) {
            (true, true) => return None,
            (true, false) => 'b',
            (false, true) => 'w',
            (false, false) => '.',
        });
    }
    Some(format!("{board} b {black_off} {white_off}"))
}

/// The marbles that are off, and the cells of the others.
fn half(text: &str) -> Option<(u32, Vec<Cell>)> {
    let off = text.chars().next()?.to_digit(10)?;
    let (mut cells, mut row) = (Vec::new(), None);
    let mut bytes = text.bytes().skip(1).peekable();
    while let Some(byte) = bytes.next() {
        match byte {
            b'a'..=b'i' if bytes.peek().is_some_and(u8::is_ascii_digit) => row = Some(byte - b'a'),
            b'1'..=b'9' => cells.push(Cell::new(row?, byte - b'0').filter(|cell| !cells.contains(cell))?),
            _ => return None,
        }
    }
    (!cells.is_empty()).then_some((off, cells))
}
