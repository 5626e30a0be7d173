//! The numbers of a list, which show a move that is missing and a game that begins.

use super::reader::ListReader;
use super::survey::Survey;
use super::word::{MoveNumber, Word, WordKind};
use crate::prelude::*;
use crate::record::error::RecordFault;
use crate::record::markup::label_of;
use crate::record::remark::RemarkKind;
use crate::record::transcript::StepKind;
use crate::record::words::{first_line, is_blank, is_separator, window};
use crate::sheet::MAX_PLIES;

impl ListReader<'_> {
    /// Reads `b)`, `IV.` or `2nd` as the next number. One alone could be a mistyped move, so it needs a like.
    pub fn label(&mut self) -> bool {
        let near = window(self.rest());
        let Some(label) = label_of(near) else { return false };
        let next_line = near[first_line(near).len()..].trim_start_matches(is_blank);
        let is_in_a_list = self.first_label.is_some() || label_of(next_line).is_some();
        if !is_in_a_list || !Survey::of(&near[label.len()..]).opens_with_move {
            return false;
        }
        let is_first = *self.first_label.get_or_insert(label) == label;
        let value = if is_first { 1 } else { self.last_number.unwrap_or(0) + 1 };
        self.number = Some((self.at, MoveNumber { value, is_punctuated: true, is_resumed: false }));
        self.at += label.len();
        true
    }

    /// A move's number, or else a time, a score or what a slip has left of a move.
    pub fn lone_number(&mut self, word: &Word) {
        let (at, next) = (self.at, self.last_number.unwrap_or(0) + 1);
        let waiting = self.number.map(|(_, number)| number);
        let is_number = word.number.is_some_and(|number| {
            let has_its_number =
                waiting.is_some_and(|waiting| waiting.is_punctuated || waiting.value == next);
            let is_numbered = self.moves == 0 || self.last_number.is_some();
            let is_due = !self.line.has_move || number.value == next && !self.line.is_row;
            number.is_punctuated || !has_its_number && is_numbered && is_due
        });
        if is_number {
            self.number = word.number.map(|number| (at, number));
        }
        let fits = word.number.is_some_and(|number| {
            number.is_punctuated || (next - 1..=next).contains(&number.value) && is_number
        });
        let after_number = word.raw.strip_prefix(&format!("{next}.")).unwrap_or(word.raw);
        let is_short = after_number.bytes().filter(u8::is_ascii_digit).count() <= 2;
        if !fits && is_short && !(self.line.is_row && self.line.has_move) {
            self.written.push(at, StepKind::Scrap(word.raw.to_owned()));
        }
    }

    /// Whether this move is the first of another game, though no result has closed the last.
    pub fn starts_again(&self, number: Option<MoveNumber>, word: &Word) -> bool {
        let interlude = self.interlude.as_ref();
        let Some(number) = number else {
            let follows_its_like = self.has_title && self.last_number.is_none();
            return interlude.is_some_and(|text| {
                text.has_heading || text.has_prose && text.follows_blank && follows_its_like
            });
        };
        // The moves after the placements may have numbers of their own.
        let opens_second_phase = self.opens_with_a_cell && matches!(word.kind, WordKind::Move(2..));
        if number.value != 1
            || number.is_resumed
            || opens_second_phase && interlude.is_none_or(|text| !text.has_heading)
        {
            return false;
        }
        let is_set_apart = interlude.is_some() || self.line.follows_blank && !self.line.has_move;
        match self.last_number {
            Some(0) => false,
            // Markdown lets every item of a list be number 1.
            Some(1) => {
                let is_one_of_many =
                    self.moves > self.moves_since_number || matches!(self.next_number(), Some(1 | 3));
                self.moves_since_number > 1 && (is_set_apart || !is_one_of_many)
                    || interlude.is_some_and(|text| text.has_heading)
            }
            Some(2) if !is_set_apart && self.counts_down() => false,
            Some(last) => self.next_number() != Some(last + 2),
            None => is_set_apart,
        }
    }

    /// Whether the next line that is not blank opens with the next number and a move.
    pub fn numbering_goes_on(&self) -> bool {
        let Some(last) = self.last_number.filter(|_| !self.is_over()) else { return false };
        let near = window(self.rest());
        let next = Survey::of(near[first_line(near).len()..].trim_start_matches(is_blank));
        next.opens_with_move
            && next.number.is_some_and(|number| number.value + usize::from(number.is_resumed) == last + 1)
    }

    fn counts_down(&self) -> bool {
        self.numbers.iter().rev().zip(2..).all(|(&(_, value), due)| value == due)
    }

    /// If it goes on from the old numbers, a 1 was a slip.
    fn next_number(&self) -> Option<usize> {
        let words = window(self.rest()).split(is_separator).skip(1).filter(|word| !word.is_empty());
        let mut numbers = words.filter_map(|word| Word::read(word, false).number);
        numbers.find(|number| number.is_punctuated && !number.is_resumed).map(|number| number.value)
    }

    pub fn follow_numbering(&mut self, number: Option<MoveNumber>) {
        let Some(MoveNumber { value, is_resumed, .. }) = number else { return self.raise_doubts() };
        let is_next = value == self.last_number.unwrap_or(0) + usize::from(!is_resumed);
        if is_next {
            self.doubts.clear();
        }
        self.raise_doubts();
        let is_in_sequence = match self.last_number {
            Some(last) if value == last => is_resumed || self.moves_since_number == 1,
            // Where each turn has a number, a line of two turns may show only the first.
            Some(last) => {
                value == last + 1 || self.opens_with_a_cell && value == last + self.moves_since_number
            }
            None => {
                value <= self.moves + 1
                    || self.written.position.is_some()
                    || self.written.tag("Position").is_some()
            }
        };
        if !is_in_sequence {
            self.written.remark(self.at, RemarkKind::Misnumbered(value));
        }
        if self.last_number != Some(value) && self.numbers.len() < MAX_PLIES {
            self.numbers.push((self.at, value));
        }
        (self.last_number, self.moves_since_number) = (Some(value), 0);
    }

    /// A list in two columns, or with its last move on top, has all its numbers in another order.
    pub fn refuse_shuffled_numbers(&mut self) {
        let misplaced = self.numbers.iter().zip(1..).find(|&(&(_, value), due)| value != due);
        let Some((&(at, _), _)) = misplaced else { return };
        let mut values: Vec<usize> = self.numbers.iter().map(|&(_, value)| value).collect();
        values.sort_unstable();
        if values.into_iter().eq(1..=self.numbers.len()) {
            self.written.refuse(at, RecordFault::OutOfOrder);
        }
    }
}
