//! Abalone positions as other programs write them: APGN's `Position` and PlayStrategy's FEN.

use super::words::{is_dash, is_separator};
use crate::prelude::*;
use crate::rules::{Game, GameKind, PositionError, Side};

const ABALONE_ROWS: usize = 9;

/// Reads a position in our notation or, for Abalone, in APGN's or PlayStrategy's.
pub fn parse_position<G: Game>(text: &str, win: u8) -> Result<G, PositionError> {
    G::parse(text, win).or_else(|error| match translate(text).filter(|_| G::KIND == GameKind::Abalone) {
        Some(ours) => G::parse(&ours, win),
        None => Err(error),
    })
}

/// The game whose board has as many lines as `text`.
pub fn game_of(text: &str) -> GameKind {
    if text.split('/').count() > ABALONE_ROWS + 1 { GameKind::Yinsh } else { GameKind::Abalone }
}

/// `text` in our notation, if it has the shape of one of the others.
fn translate(text: &str) -> Option<String> {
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

/// An Abalone position as APGN writes it.
pub(super) fn apgn_position<G: Game>(position: &G) -> String {
    let text = position.to_string();
    let board = text.split(' ').next().unwrap_or_default().to_owned();
    let board = (1..=9).rev().fold(board, |board, run| board.replace(&".".repeat(run), &run.to_string()));
    let ejected = match [Side::White, Side::Black].map(|side| position.score(side)) {
        [0, 0] => String::new(),
        [black, white] => format!("-{black}b{white}w"),
    };
    format!("{board}{ejected} {}", position.mover().letter())
}
