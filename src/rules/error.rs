//! Why a position or a move is refused.

use thiserror::Error;

use super::Side;

/// Why a text is no position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PositionError {
    #[error("a position has four fields (the board, the side to move and two counters), not {0}")]
    Fields(usize),
    #[error("the board needs {expected} lines separated by '/', not {found}")]
    Lines { expected: usize, found: usize },
    #[error("line {name} of the board needs {expected} cells, not {found}")]
    LineLength { name: char, expected: usize, found: usize },
    #[error("{found:?} is no cell: use one of {allowed}")]
    Cell { found: char, allowed: &'static str },
    #[error("the side to move must be b or w")]
    Side,
    #[error("a counter must be a whole number from 0 to {0}, the score that wins")]
    Counter(u8),
    #[error("both sides have reached the score that wins")]
    TwoWinners,
    #[error("the score that wins must be from 1 to {max}, not {win}")]
    Win { win: u8, max: u8 },
    #[error("{0} has more than 14 marbles")]
    Marbles(Side),
    #[error("there are more than 51 markers")]
    Markers,
    #[error("{side} has {rings} rings, counting those removed, which no game can lead to here")]
    Rings { side: Side, rings: u8 },
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveError {
    #[error("it is not written as a move of this game")]
    Notation,
    #[error("the game is over")]
    GameOver,
    #[error("the cells are not in line")]
    NotInLine,
    #[error("the cell is taken")]
    Taken,
    #[error("it leaves the board")]
    OffBoard,
    #[error("the side to move has no marble there")]
    NotOwnMarble,
    #[error("more than three marbles would move")]
    TooManyMarbles,
    #[error("pac: a push needs more marbles than it meets")]
    Pac,
    #[error("an own marble is in the way")]
    OwnMarbleInTheWay,
    #[error("the side to move has no ring there")]
    NotOwnRing,
    #[error("a ring never jumps a ring")]
    RingInTheWay,
    #[error("a ring must stop right after the markers that it jumps")]
    PastMarkers,
    #[error("a ring must be placed first")]
    PlacementOwed,
    #[error("all rings are already placed")]
    AllRingsPlaced,
    #[error("a row must be removed first")]
    RemovalOwed,
    #[error("that is no row of five markers of the side to act")]
    NoRow,
    #[error("no pass while a ring can move")]
    CanMove,
}
