//! The end of a game: a result, or words such as "resigns".

use super::token::{Token, names_a_move};
use super::{Reader, claim};
use crate::record::result::WrittenResult;

impl<'a> Reader<'a> {
    pub(super) fn result(&mut self, token: Token<'a>, result: WrittenResult) {
        if !self.has_begun() || self.written.result.is_some() {
            return self.skip_text(token.text, false);
        }
        self.written.result = Some((token.at, result));
        self.close_game();
    }

    /// Reads words that end the game, such as "4. resigns", if they stand here. In brackets, only those that
    /// give a cause are more than a comment.
    pub(super) fn ending(&mut self) -> bool {
        let is_next_title = self.is_over() && !self.line.has_result;
        if !self.has_moves() || is_next_title || self.written.claim.is_some() {
            return false;
        }
        let line = self.near();
        let phrase = line.trim_start_matches(|c: char| !c.is_alphabetic());
        let is_an_aside = line[..line.len() - phrase.len()].contains(['(', '[', '{']);
        let more = phrase.find(|c| matches!(c, '0'..='9' | '½' | '*' | '{' | '(' | '['));
        let shorter = more.filter(|&at| !is_an_aside || !names_a_move(&phrase[at..])).map(|at| &phrase[..at]);
        let claim_of = |words: &'a str| Some((words, claim::read(words, &self.written)?));
        let claimed = claim_of(phrase).or_else(|| claim_of(shorter?));
        let Some((words, claim)) = claimed.filter(|(_, claim)| !is_an_aside || claim.cause.is_some()) else {
            return false;
        };
        self.written.claim = Some((self.at, claim));
        self.close_game();
        self.at += line.len() - phrase.len() + words.len();
        true
    }

    /// Reads `(White resigns)` or `[Belgian daisy]` after moves.
    pub(super) fn telling_aside(&mut self, inside: &str) -> bool {
        if self.has_moves() && !self.is_over() && !self.written.has_header {
            self.heading.note_aside(self.at, inside);
        }
        !self.is_over() && claim::read(inside, &self.written).is_some() && self.ending()
    }

    fn close_game(&mut self) {
        self.raise_doubts();
        self.numbering.take_waiting();
        self.interlude = None;
        self.line.side = None;
        self.line.has_result = true;
    }
}
