//! The rules of both games: positions, legal moves and notation, behind the [`Game`] trait.

pub mod abalone;
mod any;
mod bitboard;
mod compact;
mod error;
mod game;
mod history;
pub(crate) mod isa;
mod named_start;
mod perft;
mod side;
pub(crate) mod typed;
pub mod yinsh;

pub use abalone::Abalone;
pub(crate) use bitboard::Bitboard;
pub(crate) use compact::{Compact, Symmetry};
pub use error::{MoveError, PositionError};
pub use game::{Game, MoveList};
pub use history::History;
pub(crate) use named_start::NamedStart;
pub use perft::perft;
pub use side::{Outcome, Side};
pub use yinsh::Yinsh;

use crate::prelude::*;

/// Names a game at run time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameKind {
    /// See [`Abalone`].
    #[default]
    Abalone,
    /// See [`Yinsh`].
    Yinsh,
}

impl GameKind {
    pub(crate) const ALL: [GameKind; 2] = [GameKind::Abalone, GameKind::Yinsh];

    /// `abalone` or `yinsh`.
    pub const fn name(self) -> &'static str {
        ["abalone", "yinsh"][self as usize]
    }
}

/// Runs `$body` with the type `$G` set to the game that a [`GameKind`] names.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::rules::GameKind::Abalone => {
                type $G = $crate::rules::Abalone;
                $body
            }
            $crate::rules::GameKind::Yinsh => {
                type $G = $crate::rules::Yinsh;
                $body
            }
        }
    };
}
pub(crate) use with_game;

/// A value of one game or of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ByGame<A, Y> {
    Abalone(A),
    Yinsh(Y),
}

pub(crate) type AnyPosition = ByGame<Abalone, Yinsh>;
pub(crate) type AnyMove = ByGame<abalone::Move, yinsh::Move>;
pub(crate) type AnyPoint = ByGame<abalone::Cell, yinsh::Point>;
pub(crate) type AnyHistory = ByGame<History<Abalone>, History<Yinsh>>;

impl<A, Y> ByGame<A, Y> {
    pub fn game(&self) -> GameKind {
        match self {
            ByGame::Abalone(_) => GameKind::Abalone,
            ByGame::Yinsh(_) => GameKind::Yinsh,
        }
    }
}

impl<A, Y> ByGame<Vec<A>, Vec<Y>> {
    pub fn into_items(self) -> Vec<ByGame<A, Y>> {
        match self {
            ByGame::Abalone(items) => items.into_iter().map(ByGame::Abalone).collect(),
            ByGame::Yinsh(items) => items.into_iter().map(ByGame::Yinsh).collect(),
        }
    }
}

/// As [`with_game`], where the result is a [`ByGame`] of that game.
macro_rules! by_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::rules::GameKind::Abalone => {
                type $G = $crate::rules::Abalone;
                $crate::rules::ByGame::Abalone($body)
            }
            $crate::rules::GameKind::Yinsh => {
                type $G = $crate::rules::Yinsh;
                $crate::rules::ByGame::Yinsh($body)
            }
        }
    };
}
pub(crate) use by_game;

/// Runs `$body` on what a [`ByGame`] holds.
macro_rules! each_game {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::rules::ByGame::Abalone($inner) => $body,
            $crate::rules::ByGame::Yinsh($inner) => $body,
        }
    };
}
pub(crate) use each_game;

/// As [`each_game`], where the result is a [`ByGame`] of the same game.
macro_rules! map_game {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::rules::ByGame::Abalone($inner) => $crate::rules::ByGame::Abalone($body),
            $crate::rules::ByGame::Yinsh($inner) => $crate::rules::ByGame::Yinsh($body),
        }
    };
}
pub(crate) use map_game;

/// A loop over `Direction::ALL` that is written out, so that its shifts and masks become constants.
macro_rules! each_direction {
    ($direction:ident => $body:expr) => {
        each_direction!($direction in [0 1 2 3 4 5] => $body)
    };
    ($direction:ident in [$($index:literal)*] => $body:expr) => {
        $({
            let $direction = Direction::ALL[$index];
            $body;
        })*
    };
}
pub(crate) use each_direction;

/// Stirs `word` into `hash`. Positions are a few words long, so this beats keeping Zobrist keys.
#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    let (low, high) = isa::wide_product(hash ^ word, 0x9E37_79B9_7F4A_7C15);
    (low ^ high).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(29)
}
