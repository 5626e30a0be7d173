//! Moves that a command is given: a typed list, as in `think --moves` and a line of openings, or UGI's words.

use crate::record::{self, MoveFault, RecordFault};
use crate::rules::{AnyHistory, AnyPosition};
use crate::sheet::{MAX_PLIES, Scoresheet};

/// As much of an illegal move as is worth quoting.
const QUOTED_CHARS: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum MoveListError {
    #[error("illegal move {text:?} at ply {ply}: {reason}")]
    Illegal { text: String, ply: usize, reason: MoveFault },
    #[error("a game has {MAX_PLIES} plies at most")]
    TooLong,
    #[error(transparent)]
    Unread(RecordFault),
}

/// The game that a typed list gives from `start`.
pub fn read(start: AnyPosition, text: &str) -> Result<AnyHistory, MoveListError> {
    record::play_list(start, text).map_err(|fault| match fault {
        RecordFault::Move { text, ply, reason, .. } => MoveListError::Illegal { text, ply, reason },
        RecordFault::TooManyPlies => MoveListError::TooLong,
        other => MoveListError::Unread(other),
    })
}

/// Plays all of `moves`, or none.
pub fn play_all(sheet: &mut Scoresheet, moves: &[&str]) -> Result<(), MoveListError> {
    if sheet.plies() + moves.len() > MAX_PLIES {
        return Err(MoveListError::TooLong);
    }
    let mut line = AnyHistory::new(sheet.position());
    for (text, ply) in moves.iter().zip(sheet.plies() + 1..) {
        line.play_text(text).map_err(|reason| MoveListError::Illegal {
            text: excerpt(text),
            ply,
            reason: reason.into(),
        })?;
    }
    for legal_move in line.moves() {
        sheet.play(legal_move);
    }
    Ok(())
}

pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}
