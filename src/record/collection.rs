//! The games of one text. They are found at once and read on demand, so memory stays near the text's size.

use super::apgn;
use super::error::{MAX_GAMES, RecordError, RecordFault};
use super::format::Format;
use super::games::{DIALECTS, format_of};
use super::list::MoveListFormat;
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
    /// The byte and the line at which each game begins, and then the end of the last.
    starts: Vec<(usize, usize)>,
    layout: Option<FileLayout>,
}

impl Records {
    /// Finds the games of `text`, whose format is told from its content. There is at least one.
    pub fn new(text: String, default: DefaultStart) -> Result<Records, RecordError> {
        let is_apgn = apgn::read(&text).is_some();
        let format = if is_apgn { &MoveListFormat } else { format_of(&text) };
        let (first, _) = format.first_game(&text, DIALECTS).ok_or(RecordFault::NoGame.of_game(1))?;
        refuse_if_foreign(&first, &text)?;
        let layout = FileLayout::of(&first, &text);
        let (mut starts, mut at, mut line) = (Vec::new(), 0, 1);
        // While games look like a first one that a program wrote, a glance finds their ends.
        let mut is_skimming = is_apgn;
        loop {
            let skimmed = if is_skimming { apgn::skim(&text[at..]) } else { None };
            is_skimming = skimmed.is_some();
            let Some(length) = skimmed.or_else(|| format.first_length(&text[at..], DIALECTS)) else { break };
            if starts.len() == MAX_GAMES {
                return Err(RecordFault::TooManyGames.of_game(MAX_GAMES + 1));
            }
            starts.push((at, line));
            line += line_ends(&text[at..at + length]);
            at += length;
        }
        starts.push((at, line));
        Ok(Records { text, default, format, starts, layout })
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The game at `index`, from 1. A fault in one game keeps none of the others from being read.
    pub fn get(&self, index: usize) -> Result<Record<'_>, RecordError> {
        let missing = || RecordFault::NoSuchGame(self.count()).of_game(index);
        let Some(&[(at, first_line), (end, _), ..]) = self.starts.get(index.wrapping_sub(1)..) else {
            return Err(missing());
        };
        let (mut written, length) = self.format.first_game(&self.text[at..], DIALECTS).ok_or_else(missing)?;
        // A glance does not see a second game inside a paragraph.
        if at + length < end {
            written.refuse(length, RecordFault::MovesAfterResult);
        }
        let passage = Passage { index, first_line, text: &self.text[at..end.max(at + length)] };
        Record::new(passage, written, &self.default, self.layout)
    }
}

/// What follows the start of a text in another format is not worth a message of its own.
fn refuse_if_foreign(first: &Transcript, text: &str) -> Result<(), RecordError> {
    let Some(placed) = first.fault.as_ref().filter(|placed| placed.fault.is_foreign()) else { return Ok(()) };
    let line = (placed.at > 0).then(|| 1 + line_ends(&text[..placed.at]));
    Err(RecordError { line, ..placed.fault.clone().of_game(1) })
}
