//! A line of moves, in which every word must be understood.

use alloc::borrow::Cow;

use super::heading::Place;
use super::markup::{COMMENT_SIGNS, undecorated};
use super::survey::Survey;
use super::token::{DELIMITERS, MoveNumber, Token, TokenKind};
use super::typos::names_a_move;
use super::{Flow, GO_ON, Reader};
use crate::prelude::*;
use crate::record::comment;
use crate::record::error::{RecordFault, excerpt};
use crate::record::remark::RemarkKind;
use crate::record::tags::opens_a_tag;
use crate::record::transcript::{StepKind, WrittenMove};
use crate::record::words::{first_line, fold};

/// As many as a row of a spreadsheet has, with a comment. A word that is not understood counts as many.
const WORDS_A_MOVE: i32 = 24;

impl<'a> Reader<'a> {
    /// It stops after the end of a game, since anything may follow that.
    pub(super) fn read_moves(&mut self, tokens: &[Token<'a>]) -> Flow {
        // A bracket that is never closed must not take the next game with it.
        let opens_a_paragraph = self.line.follows_blank && self.at == self.line.start;
        if !self.side_lines.is_empty() && opens_a_paragraph && opens_a_tag(undecorated(self.rest())) {
            return Flow::Break(self.at);
        }
        let had_result = self.line.has_result;
        for (index, &token) in tokens.iter().enumerate() {
            if token.at >= self.at && self.line.has_result == had_result {
                self.at = token.at;
                self.read_token(token, &tokens[index + 1..])?;
                self.at = self.at.max(token.end());
            }
        }
        GO_ON
    }

    fn read_token(&mut self, token: Token<'a>, after: &[Token<'a>]) -> Flow {
        let Token { at, text, kind } = token;
        let (in_side_line, has_move, is_row) =
            (!self.side_lines.is_empty(), self.line.has_move, self.line.is_row);
        match kind {
            TokenKind::Brace => return self.braces(),
            TokenKind::Open => self.round_bracket(after),
            TokenKind::Close if let Some(open) = self.side_lines.pop() => {
                self.written.close_side_line(open, at)
            }
            TokenKind::Mark(mark) => self.written.push(at, StepKind::Mark(mark)),
            TokenKind::Figure if text.starts_with('$') => self.aside(text),
            TokenKind::Number(number) if in_side_line && number.is_punctuated => {}
            TokenKind::Filler | TokenKind::Delimiter
                if in_side_line && !text.contains(char::is_alphabetic) => {}
            // The rules tell later whether a side line is moves or prose.
            _ if in_side_line => self.push_move(token, true),
            TokenKind::Tag => return self.quoted_tag(),
            TokenKind::Square => return self.square(token, false),
            TokenKind::Position => return self.position(),
            TokenKind::List => self.list(),
            TokenKind::Delimiter if text != ";" || !self.opens_a_comment(after) => {}
            TokenKind::Delimiter | TokenKind::Remark => {
                let line = first_line(self.rest());
                self.aside(line.trim_start_matches(COMMENT_SIGNS));
                self.at += line.len();
            }
            TokenKind::Word if self.words_among_moves() => {}
            TokenKind::Move(_) | TokenKind::MistypedMove | TokenKind::Cross | TokenKind::Word => {
                return self.main_move(token);
            }
            TokenKind::Number(number) if self.numbering.offer(at, number, has_move, is_row) => {}
            TokenKind::Number(_) | TokenKind::Figure | TokenKind::SideLetter => self.scrap(token),
            TokenKind::Side(side) => self.line.side = Some((at, side)),
            // A table may have a game in each row, with the result in a column before the moves.
            TokenKind::Result(_) if is_row && !has_move && Survey::of(after).moves > 1 => {
                if self.has_moves() {
                    return self.next_game(self.line.start);
                }
                self.written.add_tag(at, "Result", text);
            }
            TokenKind::Result(result) => self.result(token, result),
            TokenKind::Close | TokenKind::Filler => {}
        }
        GO_ON
    }

    /// Unless the game began so, moves in square brackets could be its own or a side line.
    fn list(&mut self) {
        if !self.has_moves() || self.is_over() {
            self.list_bracket = Some('[');
        } else if self.list_bracket != Some('[') {
            let inside = self.near()[1..].split(']').next().unwrap_or_default();
            self.written.refuse(self.at, RecordFault::LooseMove(excerpt(inside)));
        }
    }

    /// A short figure or a `b` may be what a slip has left of a move of one cell.
    fn scrap(&mut self, Token { at, text, kind }: Token<'a>) {
        let figure = text.strip_prefix(&format!("{}.", self.numbering.due())).unwrap_or(text);
        let is_a_scrap = match kind {
            TokenKind::SideLetter => text == "b" && !self.line.is_row,
            _ => figure.bytes().filter(u8::is_ascii_digit).count() <= 2,
        };
        if is_a_scrap && !(self.line.is_row && self.line.has_move) {
            self.written.push(at, StepKind::Scrap(text));
        }
    }

    /// A semicolon also stands between moves. It opens a comment if words follow, and then no more moves.
    fn opens_a_comment(&self, after: &[Token]) -> bool {
        let mut fields = after.split(|token| token.text == ";").map(Survey::of);
        let first = fields.next().unwrap_or_default();
        !self.line.is_row
            && first.words > 0
            && (first.leading_moves == 0 || self.text[..self.at].ends_with(' '))
            && !fields.any(|field| field.is_only_moves())
    }

    /// Reads the words that have a place among moves: the end of the game, a cell, or a closing sentence.
    fn words_among_moves(&mut self) -> bool {
        let at = self.at;
        self.at = self.line.side.map_or(at, |(named_at, _)| named_at);
        if self.ending() {
            return true;
        }
        self.at = at;
        let Some(text) = (if self.line.is_row { self.cell() } else { self.closing_sentence() }) else {
            self.written.surplus += WORDS_A_MOVE;
            return false;
        };
        if self.line.is_row && self.line.has_move {
            self.aside(text);
        } else {
            self.written.skip(at, text);
        }
        self.at += text.len();
        true
    }

    fn cell(&self) -> Option<&'a str> {
        let (line, before) = (self.near(), self.text[..self.at].trim_end_matches(' '));
        let end = if before.ends_with('"') { line.find('"') } else { line.find(DELIMITERS) };
        let cell = &line[..end.unwrap_or(line.len())];
        let is_like_a_point = cell.len() <= 2 && self.numbering.opens_with_a_cell;
        let may_be_a_move = is_like_a_point || !self.line.has_move && names_a_move(cell);
        (before.trim_end_matches('"').ends_with(DELIMITERS) && !may_be_a_move).then_some(cell)
    }

    /// The rest of the line, if it holds nothing of the game.
    fn closing_sentence(&self) -> Option<&'a str> {
        let line = self.near();
        let is_a_sentence = fold(line).contains(' ') && self.is_near_line_end();
        let follows_moves = self.line.has_move && self.numbering.waiting.is_none();
        let may_matter = line.contains(|c| matches!(c, '0'..='9' | '{' | '(' | '['));
        (is_a_sentence && follows_moves && !may_matter && self.heading.naming(line).layouts.is_empty())
            .then_some(line)
    }

    /// Keeps text as a comment, and says so if it names a move.
    pub(super) fn aside(&mut self, text: &'a str) {
        if names_a_move(text) {
            self.written.remark(self.at, RemarkKind::TakenAsComment(excerpt(text)));
        }
        self.written.push(self.at, StepKind::Aside(text.into()));
    }

    fn braces(&mut self) -> Flow {
        let (at, inside) = (self.at, &self.rest()[1..]);
        if self.is_over() && !self.line.has_result {
            self.begin_interlude(at);
        }
        let length = match comment::length(inside) {
            Ok(length) => length,
            Err(length) => {
                self.written.refuse(at, RecordFault::Unclosed('{'));
                return Flow::Break(at + 1 + length);
            }
        };
        if !self.has_begun() {
            self.heading.texts.push((at, &inside[..length], Place::Aside));
        }
        self.written.push(at, StepKind::Comment(&inside[..length]));
        self.at += length + 2;
        GO_ON
    }

    fn round_bracket(&mut self, after: &[Token]) {
        if self.side_lines.is_empty() {
            let length =
                after.iter().position(|token| matches!(token.kind, TokenKind::Open | TokenKind::Close));
            let inside = length.map(|length| &self.text[self.at + 1..after[length].at]);
            if inside.is_some_and(|inside| self.telling_aside(inside)) {
                return;
            }
            // Before any move it is the game itself, unless the header says that all was taken back.
            let opens_the_game =
                self.is_over() || !self.has_moves() && self.written.value("Plies") != Some("0");
            let is_a_list = Survey::of(&after[..length.unwrap_or(after.len())]).is_only_moves();
            if is_a_list && (opens_the_game || self.list_bracket == Some('(')) {
                self.list_bracket = Some('(');
                return;
            }
        }
        self.side_lines.push(self.written.steps.len());
        self.written.push(self.at, StepKind::Open { end: 0 });
    }

    fn main_move(&mut self, token: Token<'a>) -> Flow {
        let waiting = self.numbering.waiting.take();
        let begins = if self.line.has_move || self.line.has_result { token.at } else { self.line.start };
        let begins = waiting.map_or(begins, |(numbered_at, _)| numbered_at.min(begins));
        let number = waiting.map(|(_, number)| number);
        let goes_on = number.is_some_and(|number| self.numbering.goes_on_with(number));
        if self.is_over() {
            if !goes_on || self.numbering.last.is_none() {
                return self.next_game(begins);
            }
            self.written.refuse(token.at, RecordFault::MovesAfterResult);
            (self.written.result, self.written.claim) = (None, None);
        } else if self.has_moves() && self.starts_again(number, token) {
            let flow = self.next_game(begins);
            if !self.interlude.is_some_and(|interlude| interlude.has_heading) {
                self.written.remarks.push((begins, RemarkKind::NextGame));
            }
            return flow;
        }
        if goes_on {
            self.doubts.clear();
        }
        self.raise_doubts();
        let may_have_any_number = !self.has_moves() && self.written.has_position();
        if let Some(value) = self.numbering.count(token, number).filter(|_| !may_have_any_number) {
            self.written.remark(token.at, RemarkKind::Misnumbered(value as usize));
        }
        // CodinGame lets the second player take over the first placement, and with it the first one's colour.
        let answers_a_placement = self.numbering.moves == 2 && self.numbering.opens_with_a_cell;
        if answers_a_placement && token.text.eq_ignore_ascii_case("steal") {
            self.line.side = None;
            self.written.swap_players(token.at);
        } else {
            self.push_move(token, number.is_none());
        }
        self.interlude = None;
        self.line.has_move = true;
        GO_ON
    }

    fn push_move(&mut self, token: Token<'a>, may_continue: bool) {
        self.written.surplus -= if matches!(token.kind, TokenKind::Move(_)) { WORDS_A_MOVE } else { 0 };
        let side = self.line.side.take_if(|_| self.side_lines.is_empty()).map(|(_, side)| side);
        let text = match token.kind {
            TokenKind::Move(0) if token.text.starts_with(['p', 'P']) => Cow::Borrowed("pass"),
            TokenKind::Move(_) if token.text.bytes().any(|byte| byte > b'z' || byte == b'>') => {
                token.text.replace(['>', '→', '⇒'], "-").into()
            }
            _ => token.text.into(),
        };
        let may_continue = may_continue && side.is_none();
        self.written.push(token.at, StepKind::Move(WrittenMove { text, side, may_continue }));
    }

    /// Whether this move is the first of another game, though no result has closed the last.
    fn starts_again(&self, number: Option<MoveNumber>, token: Token) -> bool {
        let has_heading = self.interlude.is_some_and(|text| text.has_heading);
        let Some(number) = number else {
            let follows_its_like = self.heading.first_title.is_some() && self.numbering.last.is_none();
            return has_heading || follows_its_like && self.interlude.is_some_and(|text| text.has_paragraph);
        };
        // The moves after the placements may have numbers of their own.
        let opens_second_phase =
            self.numbering.opens_with_a_cell && matches!(token.kind, TokenKind::Move(2..));
        let is_set_apart = self.interlude.is_some() || self.line.follows_blank && !self.line.has_move;
        let is_first = number.value == 1 && !number.is_resumed;
        is_first
            && (has_heading || !opens_second_phase && self.numbering.starts_again(self.rest(), is_set_apart))
    }
}
