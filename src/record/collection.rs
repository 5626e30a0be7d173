//! The games of one text. They are found at once and read on demand, so memory stays near the text's size.

use super::{DefaultStart, Fault, Record, RecordError, sgf, tagged};
use crate::prelude::*;

pub(super) const MAX_GAMES: usize = 1_000_000;

#[derive(Debug)]
pub struct Records {
    text: String,
    default: DefaultStart,
    is_sgf: bool,
    /// Where each game begins in the text.
    starts: Vec<usize>,
}

impl Records {
    /// Finds the games of `text`, whose format is told from its content. There is at least one.
    pub fn new(text: String, default: DefaultStart) -> Result<Records, RecordError> {
        let sgf_start = sgf::start(&text);
        let (mut starts, mut rest) = (Vec::new(), &text[sgf_start.unwrap_or(0)..]);
        loop {
            let refuse = |fault| RecordError { game: starts.len() + 1, fault };
            let after = match sgf_start {
                Some(_) => sgf::cut(rest).map(|found| found.map(|(_, after)| after)),
                None => tagged::cut(rest).map(|found| found.map(|(_, after)| after)),
            };
            match after {
                Ok(None) | Err(Fault::Unclosed(_)) if starts.is_empty() => {
                    return Err(refuse(after.err().unwrap_or(Fault::NoGame)));
                }
                Ok(None) => break,
                Ok(Some(_)) if starts.len() == MAX_GAMES => return Err(refuse(Fault::TooManyGames)),
                Ok(Some(after)) => starts.push(text.len() - core::mem::replace(&mut rest, after).len()),
                // A file that was cut off still gives its whole games. The last one fails when it is read.
                Err(Fault::Unclosed(_)) => {
                    starts.push(text.len() - rest.len());
                    break;
                }
                Err(fault) => return Err(refuse(fault)),
            }
        }
        Ok(Records { text, default, is_sgf: sgf_start.is_some(), starts })
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The game at `index`, from 1.
    pub fn get(&self, index: usize) -> Result<Record, RecordError> {
        self.read(index).map_err(|fault| RecordError { game: index, fault })
    }

    fn read(&self, index: usize) -> Result<Record, Fault> {
        let &start = self.starts.get(index.wrapping_sub(1)).ok_or(Fault::NoSuchGame(self.count()))?;
        let text = &self.text[start..];
        if self.is_sgf {
            sgf::record(&sgf::cut(text)?.ok_or(Fault::NoGame)?.0, index)
        } else {
            tagged::cut(text)?.ok_or(Fault::NoGame)?.0.record(index, &self.default)
        }
    }
}
