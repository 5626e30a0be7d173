//! A game from its start.

use super::isa::one_copy_if_small;
use super::{Game, MoveError, Side};
use crate::prelude::*;

/// The moves of a game, and every position that they went through.
///
/// ```
/// use abalone94::rules::{Game, History, Yinsh};
///
/// let mut game = History::new(Yinsh::start());
/// game.play_text("f6")?;
/// assert!(game.play_text("f6").is_err());
/// assert_eq!(game.moves().len(), 1);
/// # Ok::<(), abalone94::rules::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<G: Game> {
    positions: Vec<G>,
    moves: Vec<G::Move>,
}

impl<G: Game> History<G> {
    /// A game with no move yet.
    pub fn new(start: G) -> Self {
        History { positions: vec![start], moves: Vec::new() }
    }

    /// As [`History::new`], with room for so many moves.
    pub(crate) fn with_capacity(start: G, plies: usize) -> Self {
        let mut positions = Vec::with_capacity(1 + plies);
        positions.push(start);
        History { positions, moves: Vec::with_capacity(plies) }
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    /// Every position, oldest first: the one at index `n` precedes move `n`.
    pub fn positions(&self) -> &[G] {
        &self.positions
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// Plays a legal move, unchecked.
    pub fn play(&mut self, legal_move: G::Move) {
        // A position that is copied just after it has changed stalls the processor, so it changes in its place.
        self.positions.push(*self.position());
        self.moves.push(legal_move);
        let next = &mut self.positions[self.moves.len()];
        one_copy_if_small!(next.play(legal_move));
    }

    /// Plays a move if it is legal. If not, it says why and changes nothing.
    pub fn try_play(&mut self, candidate: G::Move) -> Result<(), MoveError> {
        let mut next = *self.position();
        next.try_play(candidate)?;
        self.positions.push(next);
        self.moves.push(candidate);
        Ok(())
    }

    /// Reads a move, and plays it if it is legal.
    pub fn play_text(&mut self, text: &str) -> Result<G::Move, MoveError> {
        let legal_move = self.position().parse_move(text)?;
        self.play(legal_move);
        Ok(legal_move)
    }

    /// Takes the last move back.
    pub fn undo(&mut self) -> Option<G::Move> {
        let last = self.moves.pop()?;
        self.positions.pop();
        Some(last)
    }

    /// The game as it stood after `plies` moves, or all of it if it is shorter.
    #[must_use]
    pub fn until(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        History { positions: self.positions[..=plies].to_vec(), moves: self.moves[..plies].to_vec() }
    }

    /// The plies since either side last scored.
    pub(crate) fn quiet_plies(&self) -> usize {
        let scores = |position: &G| Side::BOTH.map(|side| position.score(side));
        let earlier = self.positions.iter().rev().skip(1);
        earlier.take_while(|earlier| scores(earlier) == scores(self.position())).count()
    }

    /// Whether the position stands on the board for the third time, or more.
    pub(crate) fn is_third_repetition(&self) -> bool {
        self.positions.iter().filter(|&earlier| earlier == self.position()).count() >= 3
    }

    /// The moves in their notation.
    pub(crate) fn move_texts(&self) -> Vec<String> {
        self.moves.iter().map(ToString::to_string).collect()
    }
}
