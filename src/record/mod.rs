//! Games as text: APGN, YINSH's official notation, plain lists of moves, and Boardspace's SGF.

mod collection;
mod error;
mod nacre;
mod numbering;
mod position;
mod sgf;
mod tagged;
mod tags;
mod tokens;
mod variant;
mod words;
mod write;

pub use collection::Records;
pub use error::{Fault, RecordError};
pub use position::{game_of, parse_position};
pub use write::{numbered_moves, write};

use crate::prelude::*;
use crate::rules::{Game, GameKind, History, MoveError, Outcome};
use crate::sheet::MAX_PLIES;
use tags::Tags;

/// Where a game starts if its record does not say, as a plain list of moves does not.
#[derive(Clone, Debug, Default)]
pub struct DefaultStart {
    /// Without it, the game is told from the position or from the moves.
    pub game: Option<GameKind>,
    pub position: Option<String>,
    pub win: Option<u8>,
}

/// One game as it was written. [`Record::history`] checks it against the rules.
#[derive(Clone, Debug)]
pub struct Record {
    pub game: GameKind,
    /// Its place in its file, from 1.
    pub index: usize,
    /// The result that the record gives. After a resignation or a forfeit, the board shows none.
    pub declared: Option<Outcome>,
    tags: Tags,
    /// Without it, the game's usual opening position.
    position: Option<String>,
    win: Option<u8>,
    is_nacre: bool,
    /// A ply each.
    moves: Vec<String>,
}

impl Record {
    /// The value of a tag such as `Date` (`2016.09.19`), `Black` or `White`, unless it is unknown (`?`).
    /// It holds no control character.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).filter(|value| value.contains(|c| c != '?' && c != '.'))
    }

    /// Plays the game through. `G` is the game that [`Record::game`] names.
    pub fn history<G: Game>(&self) -> Result<History<G>, RecordError> {
        self.play().map_err(|fault| RecordError { game: self.index, fault })
    }

    fn play<G: Game>(&self) -> Result<History<G>, Fault> {
        if self.game != G::KIND {
            return Err(Fault::OtherGame(self.game.to_string()));
        }
        let start =
            parse_position(self.position.as_deref().unwrap_or(G::START), self.win.unwrap_or(G::DEFAULT_WIN))?;
        let mut history = History::<G>::new(start);
        for text in &self.moves {
            // Most records leave out a forced pass.
            if history.position().owes_action() && history.position().parse_move(text).is_err() {
                history.play_text("pass").ok();
            }
            let legal_move = self.read_move(history.position(), text).map_err(|reason| Fault::Move {
                number: numbering::numbers(&history).last().unwrap_or(1),
                ply: history.moves().len() + 1,
                text: error::excerpt(text),
                reason,
            })?;
            history.play(legal_move);
        }
        if history.moves().len() > MAX_PLIES { Err(Fault::TooManyPlies) } else { Ok(history) }
    }

    fn read_move<G: Game>(&self, position: &G, text: &str) -> Result<G::Move, MoveError> {
        match (position as &dyn core::any::Any).downcast_ref().filter(|_| self.is_nacre) {
            Some(abalone) => position.parse_move(&nacre::parse_move(abalone, text)?.to_string()),
            None => position.parse_move(text),
        }
    }
}

#[cfg(test)]
mod tests;
