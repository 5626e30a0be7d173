//! What every game offers to the search, the screen and the command line.

use core::cmp::Ordering;
use core::fmt::{self, Debug, Display};
use core::hash::Hash;

use arrayvec::ArrayVec;

use super::isa::one_copy_if_small;
use super::{GameKind, MoveError, Outcome, PositionError, Side};
use crate::prelude::*;

/// The moves of one position, on the stack. No position that [`Game::parse`] accepts overflows it.
pub type MoveList<M> = ArrayVec<M, 512>;

impl GameKind {
    pub(crate) fn named(name: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

impl Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A valid position of a two-player game, which knows the score that wins it.
///
/// One ply is one action, and a side may act twice running: ask [`mover`](Game::mover) after each.
/// Positions and moves print in the notation that they are parsed from.
///
/// ```
/// use abalone94::rules::{Abalone, Game, Side};
///
/// let mut position = Abalone::start();
/// assert_eq!(position.legal_moves().len(), 44);
/// position.play(position.parse_move("a1b2")?);
/// assert_eq!(position.mover(), Side::White);
/// # Ok::<(), abalone94::rules::MoveError>(())
/// ```
pub trait Game: Copy + Eq + Debug + Display + Send + Sync + 'static {
    /// One action.
    type Move: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static;

    /// Which game this is.
    const KIND: GameKind;
    /// The side that opens a game.
    const FIRST: Side;
    /// The score that wins by the game's manual.
    const DEFAULT_WIN: u8;
    /// The highest score that a game may be played to. The lowest is 1.
    const MAX_WIN: u8;
    /// The usual opening position.
    const START: &'static str;
    /// What the score counts, in the plural. It names the setting that holds the score to win.
    const SCORE_UNIT: &'static str = "points";
    /// The opening positions that players know by name, if there is a choice: a heading, then a line for
    /// each. The usual one is first. Between tabs stand its name, its position, its names in English and in
    /// French, its name in a `Variant` tag, and any other names, with commas between them.
    const LAYOUTS: &'static str = "";

    /// Reads a position of a game that is won at a score of `win`.
    fn parse(text: &str, win: u8) -> Result<Self, PositionError>;

    /// The score that wins.
    fn win(&self) -> u8;

    /// What `side` has gained: marbles that it has ejected, or rings that it has removed.
    fn score(&self, side: Side) -> u8;

    /// The side that acts next.
    fn mover(&self) -> Side;

    /// How the game has ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Appends the legal moves, always in the same order. A finished game has none.
    fn generate(&self, moves: &mut MoveList<Self::Move>);

    /// The number of legal moves, without listing them.
    fn count_moves(&self) -> usize;

    /// Plays a legal move of this position. It is not checked: another move leaves nonsense.
    fn play(&mut self, legal_move: Self::Move);

    /// Plays a move if it is legal here. If not, it says why and changes nothing.
    ///
    /// ```
    /// use abalone94::rules::{Abalone, Game, MoveError};
    ///
    /// let mut position = Abalone::start();
    /// let opening = position.parse_move("a1b2")?;
    /// assert_eq!(position.try_play(opening), Ok(()));
    /// assert_eq!(position.try_play(opening), Err(MoveError::NotOwnMarble));
    /// # Ok::<(), MoveError>(())
    /// ```
    fn try_play(&mut self, candidate: Self::Move) -> Result<(), MoveError> {
        self.play(self.parse_move(&candidate.to_string())?);
        Ok(())
    }

    /// Reads a move and checks that it is legal here.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// A hash of the whole position, the same on every host.
    fn key(&self) -> u64;

    /// Whether the next action is owed rather than a turn of its own, as a removal or a pass is.
    fn owes_action(&self) -> bool {
        false
    }

    /// The usual opening position, with the usual score to win.
    fn start() -> Self {
        Self::parse(Self::START, Self::DEFAULT_WIN).expect("the opening position is valid")
    }

    /// The legal moves.
    #[inline(always)]
    fn legal_moves(&self) -> MoveList<Self::Move> {
        let mut moves = MoveList::new();
        one_copy_if_small!(self.generate(&mut moves));
        moves
    }

    /// The position after a legal move.
    #[inline(always)]
    #[must_use]
    fn after(&self, legal_move: Self::Move) -> Self {
        let mut next = *self;
        one_copy_if_small!(next.play(legal_move));
        next
    }

    /// The result of a game that is stopped here: the higher score wins.
    fn outcome_by_score(&self) -> Outcome {
        match self.score(Side::Black).cmp(&self.score(Side::White)) {
            Ordering::Greater => Outcome::Win(Side::Black),
            Ordering::Less => Outcome::Win(Side::White),
            Ordering::Equal => Outcome::Draw,
        }
    }
}
