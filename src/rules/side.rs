//! The two sides, and how a game ends.

use core::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first in Abalone.
    Black,
    /// Moves first in YINSH.
    White,
}

impl Side {
    /// Black, then White.
    pub const BOTH: [Side; 2] = [Side::Black, Side::White];

    /// The opponent.
    #[inline(always)]
    pub const fn other(self) -> Side {
        match self {
            Side::Black => Side::White,
            Side::White => Side::Black,
        }
    }

    /// 0 for Black and 1 for White, to index arrays.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Reads what it prints as.
    pub(crate) fn named(name: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| alloc::string::ToString::to_string(side) == name)
    }

    pub(crate) const fn letter(self) -> char {
        match self {
            Side::Black => 'b',
            Side::White => 'w',
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Black => "black",
            Side::White => "white",
        })
    }
}

/// The end of a game. It is written `black`, `white` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has won.
    Win(Side),
    /// Neither has.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Win(side) => side.fmt(f),
            Outcome::Draw => f.pad("draw"),
        }
    }
}

impl Outcome {
    /// 0 for Black's win, 1 for White's and 2 for a draw, to index arrays.
    pub(crate) const fn index(self) -> usize {
        match self {
            Outcome::Win(side) => side.index(),
            Outcome::Draw => 2,
        }
    }

    /// Reads what it prints as.
    pub(crate) fn named(name: &str) -> Option<Outcome> {
        let mut outcomes = Side::BOTH.map(Outcome::Win).into_iter().chain([Outcome::Draw]);
        outcomes.find(|outcome| alloc::string::ToString::to_string(outcome) == name)
    }
}
