//! Why a record is refused.

use core::fmt;

use thiserror::Error;

use super::line::LineFault;
use crate::prelude::*;
use crate::rules::{MoveError, PositionError, Side};
use crate::sheet::{MAX_PLIES, MAX_TAGS, steers};

pub const MAX_GAMES: usize = 1_000_000;
/// Guessing is slow, so a text may have only so many more words than its moves account for.
pub const MAX_SURPLUS: i32 = 30_000;
const EXCERPT_CHARS: usize = 32;
const WHERE_FORMATS_ARE_LISTED: &str = "docs/records.md lists the formats that are read";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct RecordError {
    /// The game's place in its file, from 1.
    pub game: usize,
    /// From 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    pub fault: RecordFault,
    pub remedy: Option<Remedy>,
}

/// Each text in here is short and holds no control character.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RecordFault {
    /// `number` is the move's as a record would number it; `ply` counts every action, from 1.
    #[error("move {number} (ply {ply}), {text}: {reason}")]
    Move { number: usize, ply: usize, text: String, reason: MoveFault },
    #[error("{0} may be a move of the game: list it with the moves, or put it between braces")]
    LooseMove(String),
    #[error(transparent)]
    Line(LineFault),
    #[error("the moves go on after the result")]
    MovesAfterResult,
    #[error("this is not understood: {0}")]
    NotUnderstood(String),
    #[error("bad position: {0}")]
    Position(#[from] PositionError),
    #[error("bad position: {0} is in no notation that is read")]
    BrokenPosition(String),
    #[error("the variant {0} is not known here, so it needs a Position tag")]
    Variant(String),
    #[error("\"{0}\" may name the layout, and is not understood: give --layout or --position")]
    UnknownLayout(String),
    #[error("the moves are not in the order of their numbers")]
    OutOfOrder,
    #[error("two different starts are given")]
    TwoStarts,
    #[error("the tag {name} cannot be {value}")]
    TagValue { name: &'static str, value: String },
    #[error("it is a game of {0}")]
    OtherGame(String),
    #[error("the Result tag and the result after the moves differ")]
    TwoResults,
    #[error("the {0} is never closed")]
    Unclosed(char),
    #[error("{0} is not a format that we read; {WHERE_FORMATS_ARE_LISTED}")]
    Foreign(&'static str),
    #[error("a drawn board is not a format that we read; {WHERE_FORMATS_ARE_LISTED}")]
    Diagram,
    #[error("there is no move and no tag, or this is not a format that we read; {WHERE_FORMATS_ARE_LISTED}")]
    NoGame,
    #[error(
        "there is far more other text than moves, or this is not a format that we read; {WHERE_FORMATS_ARE_LISTED}"
    )]
    TooMuchProse,
    #[error("there is no such game: the file holds {0}")]
    NoSuchGame(usize),
    #[error("a game may have {MAX_PLIES} plies at most")]
    TooManyPlies,
    #[error("a game may have {MAX_TAGS} tags at most")]
    TooManyTags,
    #[error("a file may hold {MAX_GAMES} games at most")]
    TooManyGames,
}

/// Why a move that is written down is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveFault {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("this short form fits several moves, so it must be written in full")]
    Ambiguous,
    #[error("it is given to {0}, whose turn it is not")]
    OutOfTurn(Side),
}

/// What would make a refused game legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The record does not say where it starts, and its moves fit this layout.
    Layout(&'static str),
    /// It was to be won at less than this, and goes on.
    Win(u8),
}

/// A fault, and the byte of its game's text that it is found at.
#[derive(Clone, Debug)]
pub struct PlacedFault {
    pub at: usize,
    pub fault: RecordFault,
}

impl RecordFault {
    pub(super) fn at(self, at: usize) -> PlacedFault {
        PlacedFault { at, fault: self }
    }

    /// The error of a fault that is on no line.
    pub(super) fn of_game(self, game: usize) -> RecordError {
        RecordError { game, line: None, fault: self, remedy: None }
    }

    /// Whether there is no game to blame, because the text is no record.
    pub fn is_foreign(&self) -> bool {
        matches!(
            self,
            RecordFault::Foreign(_) | RecordFault::Diagram | RecordFault::NoGame | RecordFault::TooMuchProse
        )
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.game > 1 || !self.fault.is_foreign() && !matches!(self.fault, RecordFault::Line(_)) {
            write!(f, "game {}: ", self.game)?;
        }
        write!(f, "{}", self.fault)?;
        if let Some(line) = self.line {
            write!(f, " (line {line})")?;
        }
        match self.remedy {
            Some(Remedy::Layout(name)) => write!(f, "; the game is legal with --layout {name}"),
            Some(Remedy::Win(win)) => {
                write!(f, "; the game is legal with --win {win}, or a tag Win of {win}")
            }
            None => Ok(()),
        }
    }
}

/// The start of `text`, fit to be shown.
pub fn excerpt(text: &str) -> String {
    let calm = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if steers(c) => '?',
        _ => c,
    };
    let text = text.trim();
    text.chars().take(EXCERPT_CHARS).map(calm).chain(text.chars().nth(EXCERPT_CHARS).map(|_| '…')).collect()
}
