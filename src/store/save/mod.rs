//! A saved game, and its bytes. `docs/formats.md` gives the layout.

mod format_1;
mod format_2;

use thiserror::Error;

use super::sealed::{self, Magic};
use crate::prelude::*;
use crate::rules::{Game, GameKind, MoveError, PositionError, with_game};
use crate::sheet::{MAX_PLIES, Scoresheet};
use format_2::Body;

const MAGIC: &Magic = b"ABAL94S\x1A";
const FORMAT: u16 = 2;

/// A whole [`Scoresheet`] of any game as plain data, not yet checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: GameKind,
    body: Box<Body>,
}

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

impl Save {
    pub fn of<G: Game>(sheet: &Scoresheet<G>) -> Save {
        Save { game: G::KIND, body: Box::new(Body::of(sheet)) }
    }

    /// The game, replayed by the rules. `G` is the one that [`Save::game`] names.
    pub fn sheet<G: Game>(&self) -> Result<Scoresheet<G>, SaveError> {
        self.body.sheet()
    }

    /// Whether these bytes are meant as a save, even one that is cut short or hit in its first bytes.
    pub fn is_meant_by(bytes: &[u8]) -> bool {
        let wrong = bytes.iter().zip(MAGIC).filter(|(found, expected)| found != expected).count();
        !bytes.is_empty() && wrong <= usize::from(bytes.len() >= MAGIC.len())
    }

    pub fn encode(&self) -> Vec<u8> {
        sealed::seal(MAGIC, FORMAT, &self.body)
    }

    pub fn decode(bytes: &[u8]) -> Result<Save, SaveError> {
        if !Save::is_meant_by(bytes) {
            return Err(SaveError::Foreign);
        }
        let body = match sealed::unseal(MAGIC, bytes) {
            None | Some((0, _)) => None,
            Some((1, body)) => sealed::read_body(body).and_then(format_1::FirstBody::migrate),
            Some((FORMAT, body)) => sealed::read_body(body),
            Some((newer, _)) => return Err(SaveError::Newer(newer)),
        };
        let body: Body = body.ok_or(SaveError::Damaged)?;
        if body.moves.iter().any(|saved| saved.ply as usize > MAX_PLIES) {
            return Err(SaveError::TooLong);
        }
        Ok(Save { game: GameKind::named(&body.game).ok_or(SaveError::Damaged)?, body: Box::new(body) })
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.body.moves.is_empty()
    }

    pub(super) fn is_finished(&self) -> bool {
        with_game!(self.game, G => self.sheet::<G>().is_ok_and(|sheet| sheet.result().is_some()))
    }

    /// See [`Scoresheet::includes`].
    pub(super) fn includes(&self, other: &Save) -> bool {
        // Most pairs are told apart here, without replaying either game.
        if (self.game, self.body.seed) != (other.game, other.body.seed) {
            return false;
        }
        with_game!(self.game, G => match (self.sheet::<G>(), other.sheet::<G>()) {
            (Ok(ours), Ok(theirs)) => ours.includes(&theirs),
            _ => false,
        })
    }
}

#[cfg(test)]
pub(super) mod tests;
