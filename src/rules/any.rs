//! Positions, moves and histories of whichever game is being played.
//!
//! The searches are compiled for each game. All else works on these types, and is compiled once.

use core::any::Any;
use core::fmt::{self, Display};

use super::{
    AnyHistory, AnyMove, AnyPosition, ByGame, Game, GameKind, History, MoveError, Outcome, PositionError,
    Side, by_game, each_game, map_game, with_game,
};
use crate::prelude::*;

const SAME_GAME: &str = "a value is used in the game that it comes from";

impl<A: 'static, Y: 'static> ByGame<A, Y> {
    /// What it holds, for code that knows the game.
    pub fn typed<T: 'static>(&self) -> &T {
        each_game!(self, value => cast(value))
    }
}

/// The compiler sees through this, and leaves no check where the types are the same.
fn cast<T: 'static, U: 'static>(value: &T) -> &U {
    (value as &dyn Any).downcast_ref().expect(SAME_GAME)
}

impl<A: Display, Y: Display> Display for ByGame<A, Y> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_game!(self, value => value.fmt(f))
    }
}

/// Each of these is the constant of [`Game`] that has its name.
impl GameKind {
    pub(crate) fn first(self) -> Side {
        with_game!(self, G => G::FIRST)
    }

    pub(crate) fn default_win(self) -> u8 {
        with_game!(self, G => G::DEFAULT_WIN)
    }

    pub(crate) fn max_win(self) -> u8 {
        with_game!(self, G => G::MAX_WIN)
    }

    pub(crate) fn start(self) -> &'static str {
        with_game!(self, G => G::START)
    }

    pub(crate) fn score_unit(self) -> &'static str {
        with_game!(self, G => G::SCORE_UNIT)
    }

    /// The side that opens a game, and then the other.
    pub(crate) fn sides(self) -> [Side; 2] {
        [self.first(), self.first().other()]
    }
}

impl AnyMove {
    pub fn of<G: Game>(typed: G::Move) -> AnyMove {
        by_game!(G::KIND, Each => *cast::<_, <Each as Game>::Move>(&typed))
    }
}

/// Each of these is the function of [`Game`] that has its name.
impl AnyPosition {
    pub fn of<G: Game>(typed: G) -> AnyPosition {
        by_game!(G::KIND, Each => *cast::<_, Each>(&typed))
    }

    pub fn parse(game: GameKind, text: &str, win: u8) -> Result<AnyPosition, PositionError> {
        Ok(by_game!(game, G => G::parse(text, win)?))
    }

    pub fn start(game: GameKind) -> AnyPosition {
        by_game!(game, G => G::start())
    }

    pub fn win(&self) -> u8 {
        each_game!(self, position => position.win())
    }

    pub fn score(&self, side: Side) -> u8 {
        each_game!(self, position => position.score(side))
    }

    pub fn mover(&self) -> Side {
        each_game!(self, position => position.mover())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        each_game!(self, position => position.outcome())
    }

    pub fn outcome_by_score(&self) -> Outcome {
        each_game!(self, position => position.outcome_by_score())
    }

    pub fn owes_action(&self) -> bool {
        each_game!(self, position => position.owes_action())
    }

    pub fn legal_moves(&self) -> Vec<AnyMove> {
        map_game!(self, position => position.legal_moves().to_vec()).into_items()
    }

    pub fn parse_move(&self, text: &str) -> Result<AnyMove, MoveError> {
        Ok(map_game!(self, position => position.parse_move(text)?))
    }

    #[must_use]
    pub fn after(&self, legal_move: AnyMove) -> AnyPosition {
        map_game!(self, position => position.after(*legal_move.typed()))
    }
}

/// Each of these does what [`History`] does.
impl AnyHistory {
    pub fn of<G: Game>(typed: &History<G>) -> AnyHistory {
        by_game!(G::KIND, Each => cast::<_, History<Each>>(typed).clone())
    }

    /// `start`, and then these legal moves.
    pub(crate) fn of_moves(start: AnyPosition, moves: impl IntoIterator<Item = AnyMove>) -> AnyHistory {
        let mut history = AnyHistory::new(start);
        for played in moves {
            history.play(played);
        }
        history
    }

    pub fn new(start: AnyPosition) -> AnyHistory {
        AnyHistory::with_capacity(start, 0)
    }

    pub(crate) fn with_capacity(start: AnyPosition, plies: usize) -> AnyHistory {
        map_game!(start, start => History::with_capacity(start, plies))
    }

    pub fn plies(&self) -> usize {
        each_game!(self, history => history.moves().len())
    }

    /// The position after `plies` moves, of which the game has at least as many.
    pub fn position_at(&self, plies: usize) -> AnyPosition {
        map_game!(self, history => history.positions()[plies])
    }

    /// The move that follows `plies` others.
    pub fn move_at(&self, plies: usize) -> Option<AnyMove> {
        Some(map_game!(self, history => *history.moves().get(plies)?))
    }

    pub fn start(&self) -> AnyPosition {
        self.position_at(0)
    }

    pub fn position(&self) -> AnyPosition {
        self.position_at(self.plies())
    }

    pub fn last_move(&self) -> Option<AnyMove> {
        self.move_at(self.plies().checked_sub(1)?)
    }

    pub fn positions(&self) -> impl DoubleEndedIterator<Item = AnyPosition> + ExactSizeIterator {
        (0..self.plies() + 1).map(|plies| self.position_at(plies))
    }

    pub fn moves(&self) -> impl Iterator<Item = AnyMove> {
        (0..).map_while(|plies| self.move_at(plies))
    }

    pub fn move_texts(&self) -> Vec<String> {
        self.moves().map(|played| played.to_string()).collect()
    }

    pub fn play(&mut self, legal_move: AnyMove) {
        each_game!(self, history => history.play(*legal_move.typed()));
    }

    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<AnyMove, MoveError> {
        Ok(map_game!(self, history => history.play_text(text)?))
    }

    pub fn undo(&mut self) -> Option<AnyMove> {
        Some(map_game!(self, history => history.undo()?))
    }

    #[must_use]
    pub fn until(&self, plies: usize) -> AnyHistory {
        map_game!(self, history => history.until(plies))
    }
}
