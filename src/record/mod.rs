//! Games as text: APGN, YINSH's official notation, plain lists of moves, and Boardspace's SGF.

mod collection;
#[allow(dead_code)]
mod comment;
mod error;
mod movetext;
mod nacre;
mod numbering;
mod position;
mod result;
mod sgf;
mod tagged;
mod tags;
mod terms;
mod time;
mod tokens;
mod variant;
mod words;
mod write;

pub use collection::Records;
pub use error::{Fault, RecordError};
pub use position::{game_of, parse_position};
#[allow(unused_imports)]
pub use {
    numbering::move_numbers,
    write::{numbered_moves, text, write},
};

use crate::prelude::*;
use crate::rules::{Game, GameKind, History, MoveError, Outcome};
use crate::sheet::{MAX_PLIES, Scoresheet};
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

    /// The game with all that its record says of it. `G` is the game that [`Record::game`] names.
    #[allow(dead_code)]
    pub fn sheet<G: Game>(&self) -> Result<Scoresheet<G>, RecordError> {
        let mut sheet = Scoresheet::of_history(&self.history::<G>()?);
        self.tags.iter().for_each(|(name, value)| sheet.tags.add(name, value));
        for (seat, name) in sheet.seats.iter_mut().zip(["Black", "White"]) {
            seat.name = self.tags.get(name).unwrap_or("?").to_owned();
        }
        let held = [
            "Black", "White", "Variant", "Result", "Notation", "SetUp", "Position", "FEN", "Plies", "Game",
            "Win",
        ];
        held.into_iter().for_each(|name| sheet.tags.remove(name));
        sheet.terms = terms::take(&mut sheet.tags);
        sheet.notes_mut(sheet.end()).declared = self.declared;
        Ok(sheet)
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
                number: move_numbers(&history).last().unwrap_or(1),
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

/// Reads one move in any notation of its game, and checks that it is legal.
#[allow(dead_code)]
pub fn parse_move<G: Game>(position: &G, text: &str) -> Result<G::Move, MoveError> {
    match (position.parse_move(text), (position as &dyn core::any::Any).downcast_ref()) {
        (Err(MoveError::NotInLine), Some(abalone)) => {
            position.parse_move(&nacre::parse_move(abalone, text)?.to_string())
        }
        (read, _) => read,
    }
}

#[cfg(test)]
mod tests;
