//! What one slip of a finger makes of a word.

use arrayvec::ArrayVec;

use crate::record::words::{after_cell, cells, is_cross, is_link};

/// A turn of several actions is longer, but it has other words that show it for what it is.
const LONGEST_SLIP_BYTES: usize = 16;

/// Whether a letter that is dropped, added, changed or swapped with the next makes `typed` of `meant`.
pub fn is_one_slip_from(typed: &str, meant: &str) -> bool {
    let same = typed.bytes().zip(meant.bytes()).take_while(|(one, other)| one == other).count();
    match (&typed.as_bytes()[same..], &meant.as_bytes()[same..]) {
        ([a, b, typed @ ..], [c, d, meant @ ..]) if (a, b) == (d, c) && typed == meant => true,
        (typed, meant) => {
            let (typed_on, meant_on) = (typed.get(1..), meant.get(1..));
            typed_on == Some(meant) || meant_on == Some(typed) || typed_on.is_some() && typed_on == meant_on
        }
    }
}

/// Whether one slip could have made `word` of a move, as in `ee7` or `alb2`.
pub fn is_a_mistyped_move(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let letters = word.chars().filter(|&c| c.is_ascii_alphabetic() && !is_cross(c)).count();
    // Each letter of a move has a digit, and a slip turns at most one digit into a letter.
    if word.len() > LONGEST_SLIP_BYTES || digits == 0 || letters > digits + 2 {
        return false;
    }
    let kept = word.chars().filter(|&c| !is_link(c) && !is_cross(c));
    let typed: ArrayVec<u8, LONGEST_SLIP_BYTES> =
        kept.map(|c| u8::try_from(c.to_ascii_lowercase()).unwrap_or(b'?')).collect();
    // The slip is in the first cell that is wrong, or at the end of the one before.
    let wrong = typed.len() - after_cells(&typed).len();
    (wrong.saturating_sub(2)..=typed.len().min(wrong + 2)).any(|at| {
        let (before, after) = typed.split_at(at);
        let mends = |patch: &[u8], dropped: usize| {
            let Some(rest) = after.get(dropped..) else { return false };
            let mended: ArrayVec<u8, { LONGEST_SLIP_BYTES + 1 }> =
                before.iter().chain(patch).chain(rest).copied().collect();
            !mended.is_empty() && after_cells(&mended).is_empty()
        };
        let is_swap = matches!(after, &[one, other, ..] if mends(&[other, one], 2));
        is_swap || mends(b"", 1) || [b"a", b"1"].into_iter().any(|key| mends(key, 0) || mends(key, 1))
    })
}

/// Whether a word of `text` is a move, with a slip or without.
pub fn names_a_move(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric() && !is_link(c));
    let mut words = words.map(|word| word.trim_start_matches(|c: char| !c.is_alphabetic()));
    words.any(|word| cells(word).is_some() || is_a_mistyped_move(word))
}

fn after_cells(text: &[u8]) -> &[u8] {
    core::iter::successors(Some(text), |rest| after_cell(rest)).last().unwrap_or(text)
}
