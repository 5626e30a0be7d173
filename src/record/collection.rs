//! The games of one text. They are found at once and read on demand, so memory stays near the text's size.

use super::error::{MAX_GAMES, RecordError, RecordFault};
use super::format::Format;
use super::games::{DIALECTS, format_of};
use super::reading::{Passage, Record};
use super::setup::{DefaultStart, FileLayout};
use super::transcript::Transcript;
use super::words::line_ends;
use crate::prelude::*;

#[derive(Debug)]
pub struct Records {
    text: String,
    default: DefaultStart,
    format: &'static dyn Format,
    /// The byte and the line at which each game begins.
    starts: Vec<(usize, usize)>,
    layout: Option<FileLayout>,
}

impl Records {
    /// Finds the games of `text`, whose format is told from its content. There is at least one.
    pub fn new(text: String, default: DefaultStart) -> Result<Records, RecordError> {
        let format = format_of(&text);
        let (first, _) = format.first_game(&text, DIALECTS).ok_or(RecordFault::NoGame.of_game(1))?;
        refuse_if_foreign(&first, &text)?;
        let layout = FileLayout::of(&first, &text);
        let (mut starts, mut at, mut line) = (Vec::new(), 0, 1);
        while let Some(length) = format.first_length(&text[at..], DIALECTS) {
            if starts.len() == MAX_GAMES {
                return Err(RecordFault::TooManyGames.of_game(MAX_GAMES + 1));
            }
            starts.push((at, line));
            line += line_ends(&text[at..at + length]);
            at += length;
        }
        Ok(Records { text, default, format, starts, layout })
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The game at `index`, from 1. A fault in one game keeps none of the others from being read.
    pub fn get(&self, index: usize) -> Result<Record, RecordError> {
        let missing = || RecordFault::NoSuchGame(self.count()).of_game(index);
        let &(at, first_line) = self.starts.get(index.wrapping_sub(1)).ok_or_else(missing)?;
        let (transcript, length) = self.format.first_game(&self.text[at..], DIALECTS).ok_or_else(missing)?;
        let passage = Passage { index, first_line, text: self.text[at..at + length].to_owned() };
        Record::new(passage, transcript, &self.default, self.layout)
    }
}

/// What follows the start of a text in another format is not worth a message of its own.
fn refuse_if_foreign(first: &Transcript, text: &str) -> Result<(), RecordError> {
    let Some(placed) = first.fault.as_ref().filter(|placed| placed.fault.is_foreign()) else { return Ok(()) };
    let line = (placed.at > 0).then(|| 1 + line_ends(&text[..placed.at]));
    Err(RecordError { line, ..placed.fault.clone().of_game(1) })
}
