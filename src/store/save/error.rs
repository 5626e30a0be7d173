//! Why a save cannot be opened.

use thiserror::Error;

use crate::rules::{MoveError, PositionError};
use crate::sheet::MAX_PLIES;

/// The format that is written, and the newest that is read.
pub(super) const FORMAT: u16 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("it is not a save of ABALONE 94")]
    Foreign,
    #[error("the save is damaged")]
    Damaged,
    #[error(
        "the save comes from a newer version of the program (format {0}; this one reads up to format {FORMAT})"
    )]
    Newer(u16),
    #[error("a save holds at most {MAX_PLIES} plies")]
    TooLong,
    #[error("the save starts from a bad position: {0}")]
    Position(#[from] PositionError),
    #[error("move {number} of the save is refused: {reason}")]
    Move { number: usize, reason: MoveError },
}
