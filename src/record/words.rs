//! The words of a list of moves, as people type them.

use crate::prelude::*;

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// Byte-order marks stay inside files that were joined, and DOS ends a file with 1A.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

pub(super) fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_blank(c) || matches!(c, ',' | ';' | '|') || is_quote(c))
}

/// `word` without the move number before it (`12.`, `1...`, `3)`) or the praise after it (`!?`).
pub(super) fn bare(word: &str) -> &str {
    let is_numbering =
        |c: char| c.is_ascii_digit() || matches!(c, '.' | '…' | ')' | ':' | '$' | '•') || is_dash(c);
    word.trim_start_matches(is_numbering).trim_end_matches(['!', '?', '+', '#', '.'])
}

/// How many cells a bare word names, if it is made of cells alone, on the board or not.
pub(super) fn cells(word: &str) -> Option<usize> {
    let mut chars = word.chars().filter(|&c| !is_dash(c) && !is_cross(c) && !is_blank(c)).peekable();
    let mut count = 0;
    while let Some(letter) = chars.next() {
        chars.next_if(|digit| letter.is_ascii_alphabetic() && digit.is_ascii_digit())?;
        chars.next_if(char::is_ascii_digit);
        count += 1;
    }
    (count > 0).then_some(count)
}

pub(super) fn looks_like_a_move(word: &str) -> bool {
    cells(word).is_some() || word.eq_ignore_ascii_case("pass")
}

/// Whether a line before a game is prose: it does not open like a game, and most of it is not moves.
pub(super) fn is_title(line: &str) -> bool {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let opens_a_game =
        words.clone().next().is_some_and(|first| first == "1." || looks_like_a_move(bare(first)));
    let words = words.map(bare).filter(|word| !word.is_empty());
    let moves = words.clone().filter(|word| looks_like_a_move(word)).count();
    !opens_a_game && (moves == 0 || 2 * moves < words.count())
}

/// Where a numbered game begins in a line that has a title first, as in `Ann against Bob: 1. a1b2`.
pub(super) fn first_move_after_title(line: &str) -> Option<usize> {
    line.match_indices(" 1.").map(|(at, _)| at).find(|&at| {
        let mut words = line[at..].split(is_separator).map(bare).filter(|word| !word.is_empty());
        words.next().is_some_and(looks_like_a_move)
    })
}

/// Whether `word` ends in a letter and its number.
pub(super) fn ends_in_a_cell(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.len() < word.len() && letters.ends_with(|c: char| c.is_ascii_alphabetic())
}

/// Whether `word` can be what follows the dash of a move: a cell, perhaps with the removals after it.
pub(super) fn ends_a_move(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && cells(bare(word)).is_some_and(|cells| cells == 1 || word.contains(is_cross))
}

fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

/// Whether only YINSH has such a move.
pub(super) fn is_yinsh_move(word: &str) -> bool {
    cells(word) == Some(1) || looks_like_a_move(word) && word.contains(is_cross)
}

/// Adds the plies of a YINSH word: in `h3-h5xe4-i4xh5` there are two, and `xe4-i4` is half of one.
pub(super) fn push_yinsh_plies(word: &str, plies: &mut Vec<String>) {
    if cells(word).is_none() && !word.chars().all(is_cross) {
        return plies.push(word.to_owned());
    }
    for (index, part) in word.split(is_cross).enumerate() {
        match plies.last_mut().filter(|last| last.starts_with('x')) {
            Some(last) if index == 0 && last.ends_with('x') => last.push_str(part),
            _ if index == 0 => plies.extend((!part.is_empty()).then(|| part.to_owned())),
            Some(row) if row.matches('x').count() == 1 => *row = format!("{row}x{part}"),
            _ => plies.push(format!("x{part}")),
        }
    }
}
