//! The numbers of a list, which show a move that is missing and a game that begins.

use super::token::{MoveNumber, Token, TokenKind, Tokens};
use crate::prelude::*;
use crate::record::words::{is_line_end, window};
use crate::sheet::MAX_PLIES;

#[derive(Default)]
pub struct Numbering<'a> {
    /// The words of the main line that are moves, or pieces of one.
    pub moves: u32,
    moves_since_number: u32,
    pub opens_with_a_cell: bool,
    /// The number that waits for its move, and where it stands.
    pub waiting: Option<(usize, MoveNumber)>,
    pub last: Option<u32>,
    /// Each new number, and where it stands.
    seen: Vec<(usize, u32)>,
    /// The `a)` or `I.` of a list that is not numbered in figures.
    pub first_label: Option<&'a str>,
}

impl<'a> Numbering<'a> {
    /// The next new number.
    pub fn due(&self) -> u32 {
        self.waiting.map_or(self.next(), |(_, number)| number.value + 1)
    }

    pub fn next(&self) -> u32 {
        self.last.unwrap_or(0) + 1
    }

    /// Whether a move with this number would leave out none.
    pub fn goes_on_with(&self, number: MoveNumber) -> bool {
        number.value + u32::from(number.is_resumed) == self.next()
    }

    pub fn wait_with_label(&mut self, at: usize, label: &'a str) {
        let is_first = *self.first_label.get_or_insert(label) == label;
        let value = if is_first { 1 } else { self.next() };
        self.waiting = Some((at, MoveNumber { value, ..MoveNumber::FIRST }));
    }

    /// Takes a bare figure for a move's number if one is due, and returns whether it fits the list. It may
    /// also be a time, a score, or what a slip has left of a move.
    pub fn offer(&mut self, at: usize, number: MoveNumber, follows_move: bool, is_row: bool) -> bool {
        let next = self.next();
        let has_its_number =
            self.waiting.is_some_and(|(_, other)| other.is_punctuated || other.value == next);
        let is_numbered = self.moves == 0 || self.last.is_some();
        let is_due = !follows_move || number.value == next && !is_row;
        let is_taken = number.is_punctuated || !has_its_number && is_numbered && is_due;
        if is_taken {
            self.waiting = Some((at, number));
        }
        number.is_punctuated || is_taken && (next - 1..=next).contains(&number.value)
    }

    /// A number alone on its line may be that of the next line's move.
    pub fn end_line(&mut self, has_move: bool) {
        let next = self.next();
        self.waiting.take_if(|(_, number)| !number.is_punctuated && (has_move || number.value != next));
    }

    /// Whether a move of number 1, which opens `text`, is the first of another game.
    pub fn starts_again(&self, text: &str, is_set_apart: bool) -> bool {
        let counts_down = || self.seen.iter().rev().zip(2..).all(|(&(_, value), due)| value == due);
        match self.last {
            Some(0) => false,
            // Markdown lets every item of a list be number 1.
            Some(1) if self.moves_since_number <= 1 => false,
            Some(1) => {
                is_set_apart
                    || self.moves == self.moves_since_number && !matches!(number_after(text), Some(1 | 3))
            }
            Some(2) if !is_set_apart && counts_down() => false,
            // If the old numbers go on after it, the 1 was a slip.
            Some(last) => number_after(text) != Some(last + 2),
            None => is_set_apart,
        }
    }

    /// Counts a move, and returns its number if that is out of sequence.
    pub fn count(&mut self, token: Token, number: Option<MoveNumber>) -> Option<u32> {
        self.opens_with_a_cell |= self.moves == 0 && token.kind == TokenKind::Move(1);
        let misnumbered = number.filter(|&MoveNumber { value, is_resumed, .. }| match self.last {
            Some(last) if value == last => !is_resumed && self.moves_since_number != 1,
            // Where each turn has a number, a line of two turns may show only the first.
            Some(last) => {
                value != last + 1 && !(self.opens_with_a_cell && value == last + self.moves_since_number)
            }
            None => value > self.moves + 1,
        });
        if let Some(MoveNumber { value, .. }) = number {
            if self.last.replace(value) != Some(value) && self.seen.len() < MAX_PLIES {
                self.seen.push((token.at, value));
            }
            self.moves_since_number = 0;
        }
        self.moves += 1;
        self.moves_since_number += 1;
        misnumbered.map(|number| number.value)
    }

    /// A list in two columns, or with its last move on top, has all its numbers in another order.
    pub fn first_shuffled(&self) -> Option<usize> {
        let (&(at, _), _) = self.seen.iter().zip(1..).find(|&(&(_, value), due)| value != due)?;
        let mut is_seen = vec![false; self.seen.len()];
        for &(_, value) in &self.seen {
            *is_seen.get_mut((value as usize).checked_sub(1)?)? = true;
        }
        (!is_seen.contains(&false)).then_some(at)
    }
}

/// The next new number in `text`.
fn number_after(text: &str) -> Option<u32> {
    let mut numbers = window(text).split(is_line_end).flat_map(Tokens::of).filter_map(|token| token.number());
    numbers.find(|number| number.is_punctuated && !number.is_resumed).map(|number| number.value)
}
