//! A position as it is being composed, which need not be valid.

use core::fmt;
use core::marker::PhantomData;

use super::{BoardPoint, Presented};
use crate::prelude::*;
use crate::rules::{PositionError, Side};

pub const EMPTY: char = '.';

#[derive(Clone, PartialEq, Eq)]
pub struct Setup<G> {
    /// Each point's letter in the position's text, in the order of that text.
    letters: Vec<char>,
    pub mover: Side,
    /// Black's, then White's.
    pub scores: [u8; 2],
    pub win: u8,
    game: PhantomData<G>,
}

/// The first field of a position's text.
fn board_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().take_while(|&letter| letter != ' ')
}

impl<G: Presented> Setup<G> {
    pub fn of(position: &G) -> Self {
        Setup {
            letters: board_of(&position.to_string()).filter(|&letter| letter != '/').collect(),
            mover: position.mover(),
            scores: Side::BOTH.map(|side| position.score(side)),
            win: position.win(),
            game: PhantomData,
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = (G::Point, char)> {
        G::Point::every().zip(self.letters.iter().copied()).filter(|&(_, letter)| letter != EMPTY)
    }

    pub fn count(&self, piece: char) -> usize {
        self.letters.iter().filter(|&&letter| letter == piece).count()
    }

    /// Puts `piece` on `point`, or takes it off if it is there.
    pub fn toggle(&mut self, point: G::Point, piece: char) {
        if let Some((_, letter)) = G::Point::every().zip(&mut self.letters).find(|&(each, _)| each == point) {
            *letter = if *letter == piece { EMPTY } else { piece };
        }
    }

    pub fn clear(&mut self) {
        self.letters.fill(EMPTY);
    }

    pub fn position(&self) -> Result<G, PositionError> {
        G::parse(&self.to_string(), self.win)
    }
}

impl<G: Presented> fmt::Display for Setup<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.letters.iter().copied();
        let board: String = board_of(G::START)
            .filter_map(|usual| if usual == '/' { Some(usual) } else { letters.next() })
            .collect();
        let [black, white] = self.scores;
        write!(f, "{board} {} {white} {black}", self.mover.letter())
    }
}
