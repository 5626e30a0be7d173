//! A list of moves, with or without tags above it: APGN and its like, and all that people type and paste.
//!
//! Each line is judged first: moves, a tag, or prose. Among moves every word must be understood. Prose is
//! skipped with a remark, after a search for the moves, positions and layouts that it names.

mod brackets;
mod lines;
mod moves;
mod numbers;
mod prose;
mod reader;
mod survey;
mod word;

use super::apgn;
use super::dialect::Dialects;
use super::format::Format;
use super::transcript::Transcript;
use super::words::is_blank;
use reader::ListReader;

#[derive(Debug)]
pub struct MoveListFormat;

impl Format for MoveListFormat {
    fn recognises(&self, _: &str) -> bool {
        true
    }

    fn first_game<'a>(&self, text: &'a str, dialects: Dialects) -> Option<(Transcript<'a>, usize)> {
        if let Some(game) = apgn::read(text) {
            return Some(game);
        }
        text.find(|c| !is_blank(c))?;
        let mut reader = ListReader::new(text, dialects);
        let end = reader.read_lines().break_value().unwrap_or(text.len());
        Some((reader.finish(), end))
    }

    fn first_length(&self, text: &str, dialects: Dialects) -> Option<usize> {
        if let Some((_, length)) = apgn::read(text) {
            return Some(length);
        }
        text.find(|c| !is_blank(c))?;
        let mut reader = ListReader { is_skimming: true, ..ListReader::new(text, dialects) };
        Some(reader.read_lines().break_value().unwrap_or(text.len()))
    }
}
