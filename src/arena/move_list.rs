//! Moves given as words, as `think --moves`, a line of openings and UGI's `position` give them.

use crate::rules::MoveError;
use crate::sheet::{MAX_PLIES, Scoresheet};

/// As much of an illegal move as is worth quoting.
const QUOTED_CHARS: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum MoveListError {
    #[error("illegal move {text:?} at ply {ply}: {reason}")]
    Illegal { text: String, ply: usize, reason: MoveError },
    #[error("a game has {MAX_PLIES} plies at most")]
    TooLong,
}

/// The moves of a list that a person typed or pasted, perhaps with commas and move numbers.
pub fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    words.map(without_number).filter(|word| !word.is_empty()).collect()
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}

/// Plays all of `moves`, or none.
pub fn play_all(sheet: &mut Scoresheet, moves: &[&str]) -> Result<(), MoveListError> {
    if sheet.plies() + moves.len() > MAX_PLIES {
        return Err(MoveListError::TooLong);
    }
    let (mut position, mut legal_moves) = (sheet.position(), Vec::new());
    for (text, ply) in moves.iter().zip(sheet.plies() + 1..) {
        let illegal = |reason| MoveListError::Illegal { text: excerpt(text), ply, reason };
        let legal_move = position.parse_move(text).map_err(illegal)?;
        position = position.after(legal_move);
        legal_moves.push(legal_move);
    }
    for legal_move in legal_moves {
        sheet.play(legal_move);
    }
    Ok(())
}

pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}
