//! What the records of one game have that those of the others have not.

use super::error::MoveFault;
use super::transcript::{Claim, Step, Transcript};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, GameKind};

#[derive(Debug)]
pub struct MoveNotation {
    pub name: &'static str,
    /// The value of a `Notation` tag that asks for it, in small letters alone.
    pub asked_as: Option<&'static str>,
    /// Whether it is tried where no tag names one.
    pub is_guessed: bool,
    /// Whether it reads each move that the rules read, as they do.
    pub is_of_the_rules: bool,
    /// Reads a move, and checks that it is legal.
    pub parse: fn(&AnyPosition, &str) -> Result<AnyMove, MoveFault>,
}

/// A position that opens a text.
pub struct FoundPosition {
    pub length: usize,
    /// A result that stands right after it, and the length of both.
    pub result: Option<(Option<Claim>, usize)>,
}

pub trait Dialect: Sync {
    fn game(&self) -> GameKind;

    /// Whether each side's turn has a number, rather than a move and its answer.
    fn counts_turns(&self) -> bool;

    /// In the order in which they are tried. The first is the one that is written.
    fn notations(&self) -> &'static [MoveNotation];

    /// Whether a game that opens with this word is most likely of this kind.
    fn opens_with(&self, word: &str) -> bool;

    /// The tags that say that a game is of this kind, and where it starts.
    fn start_tags(&self, position: &str, win: u8) -> Vec<(&'static str, String)>;

    /// The name of the first cell of each line of a position's text.
    fn line_names(&self) -> &'static [&'static str];

    /// The winning score of records that have tags or a layout's name, if it is not the manual's.
    fn modern_win(&self) -> Option<u8> {
        None
    }

    /// The winning score that this value of a `Variant` tag sets.
    fn variant_win(&self, _variant: &str) -> Option<u8> {
        None
    }

    fn has_layouts(&self) -> bool {
        false
    }

    /// A position that is not written as lines between slashes, or something that is meant for one.
    fn find_position(&self, _text: &str) -> Option<FoundPosition> {
        None
    }

    /// A position of another program, in our notation.
    fn translate_position(&self, _text: &str) -> Option<String> {
        None
    }

    /// Says in our tags what those of another program mean.
    fn adopt(&self, _written: &mut Transcript) {}

    /// Turns the words of a list into the game's plies, or pieces of them.
    fn prepare(&self, _steps: &mut Vec<Step>) {}
}
