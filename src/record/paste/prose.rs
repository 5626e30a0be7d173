//! Titles, greetings and signatures, which are skipped.

use super::Reader;
use super::heading::Place;
use super::markup::COMMENT_SIGNS;
use super::positions::position_in;
use super::survey::Survey;
use super::titles::is_a_games_title;
use super::token::Token;
use super::typos::{is_a_mistyped_move, names_a_move};
use crate::record::error::excerpt;
use crate::record::remark::RemarkKind;
use crate::record::transcript::{Step, StepKind, WrittenMove};
use crate::record::words::{cells, first_line, is_line_end, window};

const LONGEST_BROKEN_MOVE_BYTES: usize = 24;

impl<'a> Reader<'a> {
    /// Its moves are not the game's. Above the moves it may hold a position.
    pub(super) fn comment_line(&mut self) {
        let (at, line) = (self.at, first_line(self.rest()));
        if names_a_move(line) {
            self.written.remark(at, RemarkKind::TakenAsComment(excerpt(line)));
        }
        let position = position_in(window(line)).filter(|_| !self.has_begun());
        self.skip_text(&line[..position.map_or(line.len(), |(at, _)| at)], true);
    }

    /// Skips `tokens`, and doubts what may have been meant for a move.
    pub(super) fn prose(&mut self, tokens: &[Token<'a>]) {
        let Some(last) = tokens.last() else { return };
        for token in tokens.iter().filter(|token| token.is_meant_for_a_move()) {
            self.doubts.push(Step { at: token.at, kind: StepKind::Mention(token.text.into()) });
        }
        let text = &self.text[self.at..last.end()];
        if text.len() <= LONGEST_BROKEN_MOVE_BYTES
            && let Some(kind) = self.broken_move(text, Survey::of(tokens))
        {
            self.doubts.push(Step { at: self.at, kind });
        }
        self.skip_text(text, false);
    }

    /// `a;5b6`, `4. oops` or `ee` stands where a move should.
    fn broken_move(&self, text: &'a str, survey: Survey) -> Option<StepKind<'a>> {
        let squeezed = text.replace(|c: char| !c.is_alphanumeric(), "");
        let is_a_move = cells(&squeezed) > Some(1) || squeezed.len() > 2 && is_a_mistyped_move(&squeezed);
        let is_next =
            |value| value == self.numbering.next() && (self.numbering.last.is_some() || !self.has_moves());
        let number = survey.number.filter(|number| survey.words <= 1 + usize::from(number.is_punctuated));
        let letters = text.trim_matches(|c: char| !c.is_alphabetic());
        let is_right_below = !self.line.follows_blank && self.interlude.is_none();
        let touches_moves = if self.has_moves() { is_right_below } else { !self.precedes_blank_line() };
        if is_a_move && self.has_moves() && is_right_below {
            Some(StepKind::Move(WrittenMove::whole(text, None)))
        } else if survey.moves > 0 {
            None
        } else if number.is_some_and(|number| is_next(number.value)) {
            Some(StepKind::Move(WrittenMove::whole(letters, None)))
        } else {
            (touches_moves && text.len() <= 4 && letters.chars().count() <= 2)
                .then_some(StepKind::Scrap(text))
        }
    }

    fn precedes_blank_line(&self) -> bool {
        let after = &self.rest()[self.near().len()..];
        after.strip_prefix("\r\n").or(after.get(1..)).is_some_and(|next| next.starts_with(is_line_end))
    }

    /// Steps over `text`, tells the user of it, and notes the layouts that it names.
    pub(super) fn skip_text(&mut self, text: &'a str, is_comment: bool) {
        let at = self.at;
        self.at += text.len();
        self.written.surplus += 1 + (text.len() / 16) as i32;
        if !text.contains(char::is_alphanumeric) {
            return;
        }
        if self.is_past_its_head() {
            if !is_comment && !self.written.has_header {
                let place = if self.interlude.is_none() { Place::RightBelow } else { Place::FurtherBelow };
                self.heading.texts.push((at, text, place));
            }
            let is_a_heading = is_a_games_title(text) || self.heading.naming(text).is_set_apart;
            let opens_a_paragraph = self.line.follows_blank && !is_comment;
            let interlude = self.begin_interlude(at);
            interlude.has_paragraph |= opens_a_paragraph;
            interlude.has_heading |= is_a_heading;
        } else {
            let ends_its_line = self.rest().chars().next().is_none_or(is_line_end);
            self.heading.texts.push((at, text, if ends_its_line { Place::Title } else { Place::Label }));
            self.heading.first_title.get_or_insert(at);
        }
        if is_comment && self.has_begun() {
            self.written.push(at, StepKind::Aside(text.trim_start_matches(COMMENT_SIGNS).into()));
        } else {
            self.written.skip(at, text);
        }
    }
}
