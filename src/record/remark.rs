//! What the reader passed over or assumed in a game that it accepts.

use core::fmt;

use crate::prelude::*;
use crate::rules::GameKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// In the file, from 1.
    pub line: usize,
    pub kind: RemarkKind,
}

/// Each text in here is short and holds no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    /// Text that is no part of the game.
    Skipped(String),
    /// So many more pieces of text were skipped, from this line on.
    SkippedMore(usize),
    /// Text that names moves, and is kept as a comment.
    TakenAsComment(String),
    /// A title names the layout.
    Layout(&'static str),
    /// Titles were skipped, and none names a layout.
    UsualLayout,
    /// The second player has taken over the first move, and the first one's colour.
    Swapped,
    /// No tag names the notation, and only this one fits.
    Notation(&'static str),
    /// No winning score is stated, and play goes on past the usual one.
    Win(u8),
    /// The moves are legal in this other game too.
    AlsoLegalAs(GameKind),
    /// Nothing but a title or the numbering shows that the next game begins.
    NextGame,
    /// A move has this number, which does not follow from the one before.
    Misnumbered(usize),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match &self.kind {
            RemarkKind::Skipped(text) => write!(f, "skipped \"{text}\""),
            RemarkKind::SkippedMore(count) => write!(f, "skipped {count} more pieces of text from here on"),
            RemarkKind::TakenAsComment(text) => write!(f, "kept \"{text}\" as a comment, not as moves"),
            RemarkKind::Layout(name) => {
                write!(f, "the game starts from the layout {name}, which is named here")
            }
            RemarkKind::UsualLayout => write!(f, "no layout is named, so the standard one is taken"),
            RemarkKind::Swapped => write!(f, "the first move is stolen, so the players change colours"),
            RemarkKind::Notation(name) => write!(f, "the moves are read as {name} notation"),
            RemarkKind::Win(win) => {
                write!(f, "no win is stated and play goes on, so the game is played to {win}")
            }
            RemarkKind::AlsoLegalAs(game) => write!(f, "the moves are also legal with --game {game}"),
            RemarkKind::NextGame => write!(f, "another game is taken to begin here"),
            RemarkKind::Misnumbered(number) => write!(f, "the move number {number} is out of sequence"),
        }
    }
}
