//! Judging each line: moves, a tag, a position, a comment or prose.

use super::reader::{Flow, GO_ON, LineSoFar, ListReader};
use super::survey::Survey;
use super::word::{Word, WordKind};
use crate::prelude::*;
use crate::record::claim;
use crate::record::dialect::FoundPosition;
use crate::record::error::RecordFault;
use crate::record::markup::{is_drawn, undecorated};
use crate::record::titles::position_at;
use crate::record::transcript::Claim;
use crate::record::words::{first_line, is_blank, is_line_end, is_separator, is_space, line_ends, window};

impl ListReader<'_> {
    /// Reads up to the next game, or to the end.
    pub fn read_lines(&mut self) -> Flow {
        loop {
            let rest = self.rest();
            let next = rest.trim_start_matches(is_blank);
            let ends = line_ends(&rest[..rest.len() - next.len()]);
            self.go_to(next);
            if ends > 0 || next.is_empty() {
                self.end_line();
                self.line = LineSoFar { start: self.at, follows_blank: ends > 1, ..LineSoFar::default() };
            }
            if next.is_empty() {
                return GO_ON;
            }
            self.read_stretch()?;
        }
    }

    /// A line, or what follows a tag, a title or a result on its line.
    fn read_stretch(&mut self) -> Flow {
        if !self.side_lines.is_empty() {
            return self.go_on_with_side_line();
        }
        if self.moves > 0 && !self.is_over() && self.has_next_move_at_once() {
            self.line.is_row = false;
            return self.moves_to_line_end();
        }
        if is_drawn(self.rest()) {
            let at = self.at;
            let line = self.take_line();
            self.drawing.get_or_insert((at, 0)).1 += 1;
            self.note_prose(at, line, false);
            return GO_ON;
        }
        self.go_to(undecorated(self.rest()));
        let rest = self.rest();
        match rest.chars().next() {
            None | Some('\n' | '\r') => GO_ON,
            Some('[') => self.square_bracket(true),
            Some('{') => self.braces(),
            Some(_) if self.opens_a_comment_line() => self.prose(true),
            Some(';') => {
                self.go_to(rest.trim_start_matches(|c| is_separator(c) && !is_line_end(c)));
                GO_ON
            }
            Some(_) if self.label() => self.moves_to_line_end(),
            Some(_) => self.words(),
        }
    }

    fn opens_a_comment_line(&self) -> bool {
        let rest = self.rest();
        match rest.as_bytes() {
            [b'#', b'0'..=b'9', ..] => !Survey::of(rest).is_only_moves(),
            [b'#' | b'%', ..] | [b'/', b'/', ..] => true,
            [b';', next, ..] => *next != b';' && Survey::of(rest).prose > 0,
            _ => false,
        }
    }

    fn words(&mut self) -> Flow {
        let rest = self.rest();
        if self.moves > 0 && !self.is_over() && self.has_next_move_at_once() {
            self.line.is_row = false;
            return self.moves_to_line_end();
        }
        if let Some(found) = position_at(rest, self.dialects) {
            return self.position(found);
        }
        if self.ending() || self.plain_tag() {
            return GO_ON;
        }
        let survey = Survey::of(rest);
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '"');
        let is_delimited = after_number.trim_start_matches(' ').starts_with([';', ',', '\t', '|']);
        self.line.is_row = survey.number.is_some() && is_delimited && survey.moves > 0;
        if self.line.is_row || self.is_among_moves(&survey) {
            self.moves_to_line_end()
        } else {
            self.prose(false)
        }
    }

    /// Most lines of most files open with the next number and a long move, and need no survey.
    fn has_next_move_at_once(&self) -> bool {
        let first = Word::read(self.rest(), false);
        let is_next =
            first.number.is_some_and(|number| number.is_punctuated && Some(number.value) > self.last_number);
        let after = self.rest()[first.length..].strip_prefix(' ').filter(|_| first.kind == WordKind::Number);
        is_next && matches!(after.map_or(first, |after| Word::read(after, false)).kind, WordKind::Move(2..))
    }

    fn is_among_moves(&self, survey: &Survey) -> bool {
        if survey.moves == 0 {
            let is_bare = survey.prose_in_brackets == 0 && survey.moves_in_brackets == 0;
            let may_have_asides = (self.moves > 0 || self.written.has_header) && !self.is_over();
            let opens_an_aside = may_have_asides && self.rest().starts_with('(');
            let is_a_list = survey.is_only_moves() && !self.line.has_result;
            return opens_an_aside || survey.prose == 0 && (is_bare || may_have_asides || is_a_list);
        }
        let before_colon = first_line(window(self.rest())).split_once(':').map(|(label, _)| label);
        let has_a_label = before_colon.is_some_and(|label| !Survey::of(label).names_a_move());
        let opens_with_words = !survey.opens_with_move && survey.number.is_none();
        if opens_with_words && (self.moves == 0 || has_a_label) {
            return false;
        }
        if survey.prose == 0 || survey.moves > survey.prose {
            return true;
        }
        let number = survey.number.filter(|number| number.is_punctuated).map(|number| number.value);
        if self.moves == 0 {
            return survey.has_long_move
                && (survey.opens_with_move || number == Some(1))
                && !self.precedes_a_tag();
        }
        let is_next = number.is_some() && number == self.last_number.map(|last| last + 1);
        let is_set_apart = self.line.follows_blank || self.interlude.is_some() || self.is_over();
        let is_like_ours = survey.has_long_move || self.opens_with_a_cell;
        is_next && !self.is_over() || survey.opens_with_move && is_like_ours && !is_set_apart
    }

    pub fn position(&mut self, found: FoundPosition) -> Flow {
        let at = self.at;
        if self.is_past_its_head() || self.written.position.is_some() {
            return self.next_game(at);
        }
        if self.written.tag("Position").is_some() {
            self.written.refuse(at, RecordFault::TwoStarts);
        }
        let text = &self.rest()[..found.length];
        if !text.contains('/') {
            // Programs that write positions so play to the modern score.
            self.written.usual_win = self.dialects.iter().find_map(|dialect| dialect.modern_win());
        }
        self.written.position = Some((at, text.to_owned()));
        self.doubts.clear();
        self.at += found.result.map_or(found.length, |(_, length)| length);
        self.written.foretold = found.result.and_then(|(claim, _)| Some((at, claim?)));
        GO_ON
    }

    /// Reads words that end the game, such as "4. resigns", if they stand here.
    pub fn ending(&mut self) -> bool {
        let is_next_title = self.is_over() && !self.line.has_result;
        if self.moves == 0 || is_next_title || self.written.claim.is_some() {
            return false;
        }
        let line = first_line(window(self.rest()));
        let phrase = line.trim_start_matches(|c: char| !c.is_alphabetic() && !matches!(c, '(' | '[' | '{'));
        let before_more =
            phrase.split(|c: char| c.is_ascii_digit() || "½*{([".contains(c)).next().unwrap_or(phrase);
        let is_a_sentence = |words: &&str| words.starts_with(char::is_alphabetic);
        let mut readings = [phrase, before_more].into_iter().filter(is_a_sentence);
        let Some((words, claim)) =
            readings.find_map(|words| Some((words, claim::read(words, &self.written)?)))
        else {
            return false;
        };
        self.end_with(self.at, claim);
        self.at += line.len() - phrase.len() + words.trim_end_matches(is_space).len();
        true
    }

    pub fn end_with(&mut self, at: usize, claim: Claim) {
        self.raise_doubts();
        self.written.claim = Some((at, claim));
        (self.number, self.side, self.interlude, self.line.has_result) = (None, None, None, true);
    }
}
