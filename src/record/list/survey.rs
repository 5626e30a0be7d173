//! A look ahead at what a line holds, to tell moves from prose.

use super::word::{MoveNumber, Word, WordKind};
use crate::record::markup::tag_length;
use crate::record::words::{first_line, is_separator, window};

#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    /// Outside brackets, the mistyped ones included.
    pub moves: usize,
    /// Whether one of them is longer than a lone cell, which many a name looks like.
    pub has_long_move: bool,
    pub moves_in_brackets: usize,
    /// Words outside brackets that have no place among moves.
    pub prose: usize,
    pub prose_in_brackets: usize,
    /// Whether a move comes before any prose.
    pub opens_with_move: bool,
    /// How many do.
    pub leading_moves: usize,
    /// The number that stands before any move or prose.
    pub number: Option<MoveNumber>,
}

impl Survey {
    /// Of the line that opens `text`.
    pub fn of(text: &str) -> Survey {
        let mut survey = Survey::default();
        let (mut rest, mut depth) = (first_line(window(text)), 0_usize);
        loop {
            // What follows is a comment, or more moves.
            if survey.opens_with_move && survey.prose == 0 && rest.starts_with(" ;") {
                return survey;
            }
            rest = rest.trim_start_matches(is_separator);
            let length = match rest.chars().next() {
                None => return survey,
                Some('#' | '%') if !rest[1..].starts_with(|c: char| c.is_ascii_digit()) => return survey,
                Some('{') => rest.find('}').map_or(rest.len(), |at| at + 1),
                Some(bracket @ ('(' | '[' | '<' | ')' | ']')) => {
                    depth = if matches!(bracket, ')' | ']') {
                        depth.saturating_sub(1)
                    } else {
                        depth + usize::from(bracket != '<')
                    };
                    tag_length(rest).inspect(|_| depth -= usize::from(bracket == '[')).unwrap_or(1)
                }
                Some(_) => {
                    let word = Word::read(rest, depth > 0);
                    survey.count(&word, depth > 0);
                    word.length
                }
            };
            rest = &rest[length..];
        }
    }

    fn count(&mut self, word: &Word, in_brackets: bool) {
        let is_prose = word.kind == WordKind::Prose;
        if in_brackets {
            self.moves_in_brackets += usize::from(word.is_meant_for_a_move());
            self.prose_in_brackets += usize::from(is_prose);
            return;
        }
        if self.moves + self.prose == 0 {
            self.number = self.number.or(word.number);
            self.opens_with_move = word.is_meant_for_a_move();
        }
        self.moves += usize::from(word.is_meant_for_a_move());
        self.leading_moves += usize::from(word.is_meant_for_a_move() && self.prose == 0);
        self.has_long_move |=
            word.is_meant_for_a_move() && word.core.len() > 3 && word.kind != WordKind::Move(0);
        self.prose += usize::from(is_prose);
    }

    pub fn is_only_moves(&self) -> bool {
        self.prose == 0 && (self.moves > 0 || self.moves_in_brackets > 0 && self.prose_in_brackets == 0)
    }

    pub fn names_a_move(&self) -> bool {
        self.moves + self.moves_in_brackets > 0
    }
}
