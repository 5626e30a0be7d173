//! The games of one text. They are found at once and read on demand, so memory stays near the text's size.

use super::error::{MAX_GAMES, MAX_SURPLUS, RecordError, RecordFault};
use super::format::Format;
use super::games::format_of;
use super::post::Thread;
use super::reading::{Passage, Reading, Record};
use super::setup::{DefaultStart, FileSetup};
use super::transcript::Transcript;
use super::words::line_ends;
use super::{apgn, line, paste};
use crate::prelude::*;
use crate::rules::NamedStart;

/// So much of a text tells its format, and whether it is a record at all.
const HEAD_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub struct Records {
    text: String,
    setup: FileSetup,
    /// Without one, each game is APGN or a pasted list.
    format: Option<&'static dyn Format>,
    /// The byte and the line at which each game begins, and then the end of the last.
    starts: Vec<(usize, usize)>,
    /// A text that has games as lines is read for those alone.
    thread: Option<Box<Thread>>,
}

impl Records {
    /// Finds the games of `text`, whose format is told from its content. There is at least one.
    pub fn new(text: String, default: DefaultStart) -> Result<Records, RecordError> {
        let setup = FileSetup::new(default);
        let mut records = Records { text, setup, format: None, starts: Vec::new(), thread: None };
        let is_apgn = apgn::read(&records.text).is_some();
        if !is_apgn && line::is_in(records.head()) {
            records.thread = Some(Box::new(Thread::of(&core::mem::take(&mut records.text))));
            return Ok(records);
        }
        if !is_apgn {
            records.format = format_of(records.head());
            records.setup.layout = records.read_head()?;
        }
        records.starts = records.find_starts(is_apgn)?;
        Ok(records)
    }

    pub fn count(&self) -> usize {
        self.thread.as_deref().map_or_else(|| self.starts.len() - 1, Thread::count)
    }

    #[cfg(feature = "desktop")]
    pub fn are_lines(&self) -> bool {
        self.thread.is_some()
    }

    /// The game at `index`, from 1. A fault in one game keeps none of the others from being read.
    pub fn read(&self, index: usize) -> Result<Reading, RecordError> {
        let Some(thread) = self.thread.as_ref().filter(|thread| (1..=thread.count()).contains(&index)) else {
            return self.get(index)?.reading();
        };
        let sheet = thread.get(index - 1).map_err(|fault| RecordFault::Line(fault).of_game(index))?;
        Ok(Reading { sheet, remarks: Vec::new() })
    }

    /// The same as it was written, unless it is a line.
    pub fn get(&self, index: usize) -> Result<Record<'_>, RecordError> {
        let missing = || RecordFault::NoSuchGame(self.count()).of_game(index);
        let Some(&[(at, first_line), (end, _), ..]) = self.starts.get(index.wrapping_sub(1)..) else {
            return Err(missing());
        };
        let (mut written, length) = self.first_game(&self.text[at..]).ok_or_else(missing)?;
        // A glance does not see a second game inside a paragraph.
        if at + length < end {
            written.refuse(length, RecordFault::MovesAfterResult);
        }
        let passage = Passage { index, first_line, text: &self.text[at..end.max(at + length)] };
        Record::new(passage, written, &self.setup)
    }

    fn first_game<'a>(&'a self, text: &'a str) -> Option<(Transcript<'a>, usize)> {
        match self.format {
            Some(format) => format.first_game(text),
            None => apgn::read(text).or_else(|| paste::first_game(text, &self.setup.names)),
        }
    }

    fn head(&self) -> &str {
        let blank = self.text.len() - self.text.trim_ascii_start().len();
        &self.text[..self.text.floor_char_boundary(blank + HEAD_BYTES)]
    }

    /// Refuses a text that is no record, and returns the layout that heads the file, with its line.
    fn read_head(&self) -> Result<Option<(NamedStart, usize)>, RecordError> {
        let head = self.head();
        let line = |at: usize| 1 + line_ends(&head[..at]);
        let (first, _) = self.first_game(head).ok_or(RecordFault::NoGame.of_game(1))?;
        // What follows the start of a text in another format is not worth a message of its own.
        if let Some(placed) = first.fault.as_ref().filter(|placed| placed.fault.is_foreign()) {
            let line = (placed.at > 0).then(|| line(placed.at));
            return Err(RecordError { line, ..placed.fault.clone().of_game(1) });
        }
        let titled =
            first.layout.and_then(Result::ok).filter(|titled| titled.heads_the_file && !first.has_header);
        Ok(titled.map(|titled| (titled.layout, line(titled.at))))
    }

    /// While games look like a first one that a program wrote, a glance finds their ends.
    fn find_starts(&self, mut is_skimming: bool) -> Result<Vec<(usize, usize)>, RecordError> {
        let (mut starts, mut at, mut line, mut surplus) = (vec![(0, 1)], 0, 1, 0);
        loop {
            let rest = &self.text[at..];
            let skimmed = if is_skimming { apgn::skim(rest) } else { None };
            is_skimming = skimmed.is_some();
            let length = match skimmed {
                Some(length) => length,
                None => {
                    let Some((written, length)) = self.first_game(rest) else { return Ok(starts) };
                    surplus += written.surplus;
                    length
                }
            };
            if surplus > MAX_SURPLUS {
                return Err(RecordFault::TooMuchProse.of_game(1));
            }
            if starts.len() > MAX_GAMES {
                return Err(RecordFault::TooManyGames.of_game(MAX_GAMES + 1));
            }
            line += line_ends(&rest[..length]);
            at += length;
            starts.push((at, line));
        }
    }
}
