//! Positions with a digit for each run of empty cells: APGN's `Position` and PlayStrategy's FEN.

use crate::prelude::*;
use crate::record::words::{is_dash, is_separator};

/// `text` in our notation, if it has the shape of one of the others.
pub fn translate(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_foreign = |board: &str| board.contains(|c: char| c.is_ascii_digit());
    match words[..] {
        [board, side] if is_foreign(board) => {
            let (board, ejected) = board.split_once(is_dash).unwrap_or((board, "0b0w"));
            let (black, white) = ejected.strip_suffix(['w', 'W'])?.split_once(['b', 'B'])?;
            Some(format!("{} {side} {black} {white}", expand(board)))
        }
        [board, taken_by_black, taken_by_white, side, ..] if board.contains(['s', 'S']) => {
            let board = expand(board).replace('S', "b").replace('s', "w");
            Some(format!("{board} {side} {taken_by_white} {taken_by_black}"))
        }
        _ => None,
    }
}

/// Turns each digit into as many empty cells.
fn expand(board: &str) -> String {
    let cells = |c: char| {
        c.to_digit(10).map_or(core::iter::repeat_n(c, 1), |run| core::iter::repeat_n('.', run as usize))
    };
    board.chars().flat_map(cells).collect()
}

/// One of our positions as APGN writes it.
pub fn apgn_position(ours: &str) -> String {
    let [board, side, black, white] = ours.split(' ').collect::<Vec<_>>()[..] else { return ours.to_owned() };
    let with_runs = |board: String, run: usize| board.replace(&".".repeat(run), &run.to_string());
    let board = (1..=9).rev().fold(board.to_owned(), with_runs);
    match [black, white] {
        ["0", "0"] => format!("{board} {side}"),
        _ => format!("{board}-{black}b{white}w {side}"),
    }
}
