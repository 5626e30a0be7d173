//! A position as it is being composed, which need not be valid.

use core::fmt;

use super::{BoardPoint, Presented};
use crate::prelude::*;
use crate::rules::{AnyPoint, AnyPosition, GameKind, PositionError, Side, by_game, each_game};

pub const EMPTY: char = '.';

#[derive(Clone, PartialEq, Eq)]
pub struct Setup {
    /// Each point's letter in the position's text, in the order of that text.
    letters: Vec<char>,
    pub mover: Side,
    /// Black's, then White's.
    pub scores: [u8; 2],
    pub win: u8,
    pub game: GameKind,
}

/// The first field of a position's text.
fn board_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().take_while(|&letter| letter != ' ')
}

fn place_of<P: BoardPoint>(point: P) -> Option<usize> {
    P::every().position(|each| each == point)
}

impl Setup {
    pub fn of(position: AnyPosition) -> Self {
        Setup {
            letters: board_of(&position.to_string()).filter(|&letter| letter != '/').collect(),
            mover: position.mover(),
            scores: Side::BOTH.map(|side| position.score(side)),
            win: position.win(),
            game: position.game(),
        }
    }

    /// Its pieces on a board. That may be no valid position, so it is good only for drawing.
    pub fn sketch(&self) -> AnyPosition {
        by_game!(self.game, G => {
            let points = <G as Presented>::Point::every().zip(self.letters.iter().copied());
            G::sketch(&mut points.filter(|&(_, letter)| letter != EMPTY))
        })
    }

    pub fn count(&self, piece: char) -> usize {
        self.letters.iter().filter(|&&letter| letter == piece).count()
    }

    /// Puts `piece` on `point`, or takes it off if it is there.
    pub fn toggle(&mut self, point: AnyPoint, piece: char) {
        let place = each_game!(point, point => place_of(point));
        if let Some(letter) = place.and_then(|place| self.letters.get_mut(place)) {
            *letter = if *letter == piece { EMPTY } else { piece };
        }
    }

    pub fn clear(&mut self) {
        self.letters.fill(EMPTY);
    }

    pub fn position(&self) -> Result<AnyPosition, PositionError> {
        AnyPosition::parse(self.game, &self.to_string(), self.win)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.letters.iter().copied();
        let board: String = board_of(self.game.start())
            .filter_map(|usual| if usual == '/' { Some(usual) } else { letters.next() })
            .collect();
        let [black, white] = self.scores;
        write!(f, "{board} {} {white} {black}", self.mover.letter())
    }
}
