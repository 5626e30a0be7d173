//! The end of a game: a result, or words such as "resigns".

use super::heading::Place;
use super::token::Token;
use super::typos::names_a_move;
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

    /// Reads words that end the game, such as "4. resigns", if they stand here.
    pub(super) fn ending(&mut self) -> bool {
        let is_next_title = self.is_over() && !self.line.has_result;
        if !self.has_moves() || is_next_title || self.written.claim.is_some() {
            return false;
        }
        let line = self.near();
        let phrase = line.trim_start_matches(|c: char| !c.is_alphabetic());
        let shorter = phrase.split(|c| matches!(c, '0'..='9' | '½' | '*' | '{' | '(' | '[')).next();
        let claim_of = |words: &'a str| Some((words, claim::read(words, &self.written)?));
        let Some((words, claim)) = claim_of(phrase).or_else(|| claim_of(shorter?)) else { return false };
        self.written.claim = Some((self.at, claim));
        self.close_game();
        self.at += line.len() - phrase.len() + words.len();
        true
    }

    /// Reads `(White resigns)` or `[Belgian daisy]` after moves. A lone "cross" or "wins" is a comment there.
    pub(super) fn telling_aside(&mut self, inside: &'a str) -> bool {
        if !self.has_moves() || self.is_over() {
            return false;
        }
        if !self.written.has_header && inside.trim().contains(' ') {
            self.heading.texts.push((self.at, inside, Place::Aside));
        }
        let has_cause = claim::read(inside, &self.written).is_some_and(|claim| claim.cause.is_some());
        has_cause && !names_a_move(self.near()) && self.ending()
    }

    fn close_game(&mut self) {
        self.raise_doubts();
        self.numbering.waiting.take();
        self.interlude = None;
        self.line.side = None;
        self.line.has_result = true;
    }
}
