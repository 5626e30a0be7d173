//! Judging each line: moves, a tag, a position, a comment or prose.

use super::markup::{is_drawn, label_of, undecorated};
use super::survey::Survey;
use super::titles::is_a_games_title;
use super::token::{MoveNumber, Token, TokenKind, Tokens, opens_with_move};
use super::{Flow, GO_ON, Reader};
use crate::prelude::*;
use crate::record::words::{first_line, is_blank, is_line_end, is_one_of, line_ends};
use crate::rules::Side;

const MOST_TOKENS: usize = 256;

#[derive(Default)]
pub struct LineSoFar {
    pub start: usize,
    pub follows_blank: bool,
    pub has_move: bool,
    pub has_result: bool,
    has_prose: bool,
    /// A spreadsheet's: it opens with a number and a delimiter.
    pub is_row: bool,
    /// The side that waits for its move.
    pub side: Option<(usize, Side)>,
}

impl<'a> Reader<'a> {
    /// Returns whether any text follows them.
    pub(super) fn skip_blanks(&mut self) -> bool {
        let rest = self.rest();
        let blanks = &rest[..rest.find(|c| !is_blank(c)).unwrap_or(rest.len())];
        let opens_a_line = self.at == 0 || blanks.contains(is_line_end);
        self.at += blanks.len();
        if opens_a_line {
            self.numbering.end_line(self.line.has_move);
            let follows_blank = line_ends(blanks) > 1;
            self.line = LineSoFar { start: self.at, follows_blank, ..LineSoFar::default() };
        }
        self.at < self.text.len()
    }

    /// The next stretch of the line. It ends wherever another game may begin, so none is cut up twice.
    fn tokens(&mut self) -> Vec<Token<'a>> {
        let mut tokens: Vec<Token> = Vec::with_capacity(16);
        let (mut has_move, mut has_text) = (false, false);
        let line = Tokens::new(self.text, self.at, self.side_lines.len(), self.numbering.due());
        for token in line.take(MOST_TOKENS) {
            let stands_alone = matches!(token.kind, TokenKind::Tag | TokenKind::Brace | TokenKind::Position);
            if stands_alone && !tokens.is_empty() || has_text && token.number() == Some(MoveNumber::FIRST) {
                break;
            }
            let heads_a_line = token.kind == TokenKind::Square && tokens.is_empty();
            tokens.push(token);
            if stands_alone || heads_a_line || has_move && matches!(token.kind, TokenKind::Result(_)) {
                break;
            }
            has_move |= token.is_meant_for_a_move();
            has_text |= has_move || token.kind == TokenKind::Word;
        }
        if tokens.is_empty() {
            self.at += first_line(self.rest()).len();
        }
        self.written.surplus += tokens.len() as i32;
        tokens
    }

    pub(super) fn read_next_moves(&mut self) -> Flow {
        let tokens = self.tokens();
        self.read_moves(&tokens)
    }

    pub(super) fn read_stretch(&mut self) -> Flow {
        if !self.side_lines.is_empty() || self.line.has_move && !self.line.has_result {
            return self.read_next_moves();
        }
        if self.at == self.line.start && is_drawn(self.rest()) {
            self.heading.drawn_lines.push(self.at);
            self.skip_text(first_line(self.rest()), false);
            return GO_ON;
        }
        // Most lines open with a cell, and so with no decoration, tag or label.
        if !matches!(self.rest().as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]) {
            self.at = self.text.len() - undecorated(self.rest()).len();
            if self.plain_tag() {
                return GO_ON;
            }
            if self.label() {
                return self.read_next_moves();
            }
        }
        let tokens = self.tokens();
        let survey = Survey::of(&tokens);
        let opens_with_words = survey.leading_moves == 0 && survey.words > 0;
        match tokens[..] {
            [] => {}
            [Token { kind: TokenKind::Remark, .. }, ..] => self.comment_line(),
            [Token { text: ";", .. }, next, ..] if next.text != ";" && survey.words > 0 => {
                self.comment_line()
            }
            [square @ Token { kind: TokenKind::Square, .. }] => return self.square(square, true),
            _ if opens_with_words && self.ending() => {}
            _ if self.is_among_moves(&tokens, &survey) => return self.read_moves(&tokens),
            _ => {
                let (prose, moves) = tokens.split_at(self.after_speaker(&tokens).unwrap_or(tokens.len()));
                self.prose(prose);
                self.line.has_prose = true;
                return self.read_moves(moves);
            }
        }
        GO_ON
    }

    /// Reads `b)`, `IV.` or `2nd` as the next number. One alone could be a mistyped move, so it needs a like.
    fn label(&mut self) -> bool {
        let Some(label) = label_of(self.rest()) else { return false };
        let is_in_a_list = self.numbering.first_label.is_some() || label_of(self.next_line()).is_some();
        let is_a_label = is_in_a_list && opens_with_move(&self.near()[label.len()..]);
        if is_a_label {
            self.numbering.wait_with_label(self.at, label);
            self.at += label.len();
        }
        is_a_label
    }

    fn is_among_moves(&mut self, tokens: &[Token], survey: &Survey) -> bool {
        if survey.moves == 0 {
            let may_have_asides = (self.has_moves() || self.written.has_header) && !self.is_over();
            let has_words = tokens.iter().any(|token| token.kind == TokenKind::Word);
            let is_a_quote = self.line.has_result && tokens.iter().any(Token::is_meant_for_a_move);
            return !has_words && !is_a_quote
                || may_have_asides && (survey.words == 0 || tokens[0].text == "(");
        }
        self.line.is_row = tokens[0].number().is_some() && tokens[1].kind == TokenKind::Delimiter;
        let opens_with_move = survey.leading_moves > 0;
        let number = survey.number.filter(|number| number.is_punctuated).map(|number| number.value);
        // A sentence may quote a move, and a game may follow it.
        if self.line.has_prose && number == Some(1) {
            let is_alone = survey.words == 0 && !self.near().ends_with('?');
            return if self.has_moves() {
                is_alone && survey.moves > 1
            } else {
                is_alone || survey.leading_moves > 1
            };
        }
        let mut before_moves = tokens.iter().take_while(|token| !token.is_meant_for_a_move());
        let is_a_sentence = !self.has_moves() || before_moves.any(|token| token.text.ends_with(':'));
        if !opens_with_move && survey.number.is_none() && is_a_sentence {
            return false;
        }
        if self.line.is_row || survey.moves > survey.words || are_moves_alone(tokens) {
            return true;
        }
        if !self.has_moves() {
            let is_first = opens_with_move || number == Some(1);
            return is_first && survey.has_long_move && !self.next_line().starts_with('[');
        }
        let is_next =
            self.numbering.last.is_some() && number == Some(self.numbering.next()) && !self.is_over();
        let is_set_apart = self.line.follows_blank || self.interlude.is_some() || self.is_over();
        let is_like_ours = survey.has_long_move || self.numbering.opens_with_a_cell;
        is_next || opens_with_move && is_like_ours && !is_set_apart
    }

    /// Where the moves begin that follow `Ann:`, `Ann;`, `Ann plays` or `Belgian daisy`.
    fn after_speaker(&mut self, tokens: &[Token]) -> Option<usize> {
        let first = tokens.iter().position(Token::is_meant_for_a_move)?;
        let last_word = tokens[..first].iter().rposition(|token| token.kind == TokenKind::Word)?;
        let (label, moves) = (&self.text[self.at..tokens[first].at], Survey::of(&tokens[first..]));
        let colon = (last_word..first).find(|&index| tokens[index].text.ends_with(':'));
        let next = tokens[last_word + 1];
        let leads_on = next.kind == TokenKind::Delimiter || is_one_of(next.text, &["plays", "joue"]);
        let is_a_label =
            colon.is_some() || moves.has_long_move && (leads_on || self.heading.naming(label).is_set_apart);
        // After the first move they might be advice.
        let is_expected = !self.has_moves() || self.has_speakers || self.is_over() || is_a_games_title(label);
        let introduces =
            is_a_label && is_expected && (are_moves_alone(&tokens[first..]) || moves.leading_moves > 2);
        self.has_speakers |= introduces && moves.moves == 1;
        introduces.then_some(colon.unwrap_or(last_word) + 1)
    }
}

/// A comment may follow a semicolon.
fn are_moves_alone(tokens: &[Token]) -> bool {
    Survey::of(tokens.split(|token| token.text == ";").next().unwrap_or_default()).is_only_moves()
}
