//! Why a record is refused.

use thiserror::Error;

use super::MAX_PLIES;
use super::collection::MAX_GAMES;
use super::tags::MAX_TAGS;
use crate::prelude::*;
use crate::rules::{MoveError, PositionError};

const EXCERPT_CHARS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("game {game}: {fault}")]
pub struct RecordError {
    /// The game's place in its file, from 1.
    pub game: usize,
    pub fault: Fault,
}

/// Each text in here is short and holds no control character.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    /// `number` is the move's as a record would number it; `ply` counts every action, from 1.
    #[error("move {number} (ply {ply}), {text}: {reason}")]
    Move { number: usize, ply: usize, text: String, reason: MoveError },
    #[error("bad position: {0}")]
    Position(#[from] PositionError),
    #[error("the variant {0} is not known here, so it needs a Position tag")]
    Variant(String),
    #[error("the tag {name} cannot be {value}")]
    TagValue { name: &'static str, value: String },
    #[error("it is a game of {0}")]
    OtherGame(String),
    #[error("the Result tag and the result after the moves differ")]
    TwoResults,
    #[error("the {0} is never closed")]
    Unclosed(char),
    #[error("there is no move and no tag")]
    NoGame,
    #[error("there is no such game: the file holds {0}")]
    NoSuchGame(usize),
    #[error("a game may have {MAX_PLIES} plies at most")]
    TooManyPlies,
    #[error("a game may have {MAX_TAGS} tags at most")]
    TooManyTags,
    #[error("a file may hold {MAX_GAMES} games at most")]
    TooManyGames,
}

/// The start of `text`, fit to be shown.
pub(super) fn excerpt(text: &str) -> String {
    let shown = text.chars().take(EXCERPT_CHARS).map(|c| if super::tags::steers(c) { '?' } else { c });
    shown.chain(text.chars().nth(EXCERPT_CHARS).map(|_| '…')).collect()
}
