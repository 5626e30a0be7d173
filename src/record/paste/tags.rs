//! What heads a game: tags with or without brackets and quotes, and a position.

use alloc::borrow::Cow;

use super::heading::Place;
use super::markup::{COMMENT_SIGNS, quoted_tag, split_name, split_plain_tag};
use super::positions::{position_at, position_in};
use super::token::{DELIMITERS, Token, TokenKind, Tokens, opens_with_move};
use super::typos::names_a_move;
use super::{Flow, GO_ON, Reader};
use crate::prelude::*;
use crate::record::error::RecordFault;
use crate::record::result::WrittenResult;
use crate::record::tags::{known_name, our_name, unescape};
use crate::record::transcript::StepKind;
use crate::record::words::{first_line, is_separator, offset, window};
use crate::rules::GameKind;

impl<'a> Reader<'a> {
    pub(super) fn quoted_tag(&mut self) -> Flow {
        let at = self.at;
        if let Some((name, value, after)) = quoted_tag(self.rest()) {
            return self.tag(name, unescape(value), self.text.len() - after.len());
        }
        if self.is_past_its_head() && self.line.follows_blank && at == self.line.start {
            return self.next_game(at);
        }
        self.written.refuse(at, RecordFault::Unclosed('['));
        self.at += first_line(self.rest()).len();
        GO_ON
    }

    /// `[Black Ann]`, `[Notation] Nacre`, `[Belgian daisy]` or `[good]`.
    pub(super) fn square(&mut self, token: Token<'a>, opens_line: bool) -> Flow {
        let inside = &token.text[1..token.text.len() - 1];
        let (name, value) = split_name(inside);
        // Abalassembly's export opens with its own name, and puts values outside the brackets.
        let is_known = known_name(name).is_some() || name == "Abalassembly";
        let is_set_apart = self.is_over() || self.line.follows_blank || self.next_line().starts_with('[');
        let heads_a_game = !self.is_past_its_head() || opens_line && is_known && is_set_apart;
        let is_a_start = heads_a_game
            && !is_known
            && (self.heading.naming(inside).is_set_apart || position_in(inside).is_some());
        if heads_a_game && !is_a_start && name.starts_with(char::is_alphabetic) {
            let outside = first_line(window(&self.text[token.end()..]));
            let is_a_list = if is_known { opens_with_move(outside) } else { names_a_move(outside) };
            if value.is_empty() && outside.trim_start().starts_with(|c| c != '[') && !is_a_list {
                let end = token.end() + outside.len();
                return self.tag(name, outside.trim_matches(is_separator).into(), end);
            }
            if is_known || !value.is_empty() && (name.len() == 2 || !names_a_move(inside)) {
                return self.tag(name, value.into(), token.end());
            }
        }
        if is_a_start || !self.has_begun() || self.is_over() && !self.line.has_result {
            let words = Tokens::new(&self.text[..token.end() - 1], token.at + 1, 0, 0);
            self.prose(&words.take_while(|word| word.kind != TokenKind::Position).collect::<Vec<_>>());
            self.at = self.at.max(token.at + 1);
        } else if !self.telling_aside(inside) {
            match inside.starts_with('%') {
                true => self.written.push(token.at, StepKind::Comment(token.text)),
                false => self.aside(inside),
            }
            self.at = token.end();
        }
        GO_ON
    }

    /// A tag in brackets, which end at byte `end`.
    fn tag(&mut self, name: &'a str, value: Cow<'a, str>, end: usize) -> Flow {
        let name = our_name(name, &value);
        let goes_on = |next: &str| {
            let number = Tokens::of(next).next().and_then(|token| token.number());
            number.is_some_and(|number| self.numbering.goes_on_with(number)) && opens_with_move(next)
        };
        let is_between_moves = self.numbering.last.is_some() && !self.is_over() && goes_on(self.next_line());
        let first_name =
            self.written.tags.first().map(|first| first.name).filter(|_| self.written.has_header);
        let is_its_result = name == "Result" && self.has_moves() && self.written.tag(name).is_none();
        if is_between_moves && !["Position", "FEN", "Variant"].contains(&name) {
            self.aside(self.text[self.at + 1..end].trim_end_matches(']'));
        } else if is_its_result && !self.line.follows_blank && !self.next_line().starts_with('[') {
            self.written.add_tag(self.at, name, value);
        } else if self.is_past_its_head() || first_name.is_some_and(|first| first.eq_ignore_ascii_case(name))
        {
            return self.next_game(self.at);
        } else {
            // Above a header, `Event: ...` was only its title.
            if !core::mem::replace(&mut self.written.has_header, true) {
                self.written.tags.clear();
                self.doubts.clear();
            }
            self.written.add_tag(self.at, name, value);
        }
        self.at = end;
        GO_ON
    }

    /// Reads a tag without brackets, such as `Noir : Ann`, if one stands here.
    pub(super) fn plain_tag(&mut self) -> bool {
        let at = self.at;
        let Some((name, after)) = split_plain_tag(self.rest()) else { return false };
        let is_a_comment = self.is_past_its_head() && self.rest().starts_with(COMMENT_SIGNS);
        if is_a_comment || self.rest().starts_with(['[', '{']) || !self.is_near_line_end() {
            return false;
        }
        let after = first_line(after);
        let next_tag =
            after.match_indices(DELIMITERS).find(|&(at, _)| split_plain_tag(&after[at + 1..]).is_some());
        let taken = &after[..next_tag.map_or(after.len(), |(at, _)| at)];
        let value = taken.trim_matches(|c| is_separator(c) || c == '*' && taken.trim().len() > 1);
        self.written.surplus += 1;
        if !self.suits_plain_tag(name, value) {
            return false;
        }
        let text = &self.text[at..offset(self.text, taken) + taken.len()];
        let is_its_result = name == "Result" && self.written.tag(name).is_none() && self.interlude.is_none();
        if self.is_past_its_head()
            && !(is_its_result && (!self.line.follows_blank || WrittenResult::read(value).is_some()))
        {
            self.skip_text(text, false);
            self.begin_interlude(at).has_heading = true;
        } else {
            self.written.add_tag(at, name, value);
            // It still names the layout if a header follows.
            if name == "Variant" {
                self.heading.texts.push((at, text, Place::Aside));
            }
            self.at += text.len();
        }
        true
    }

    /// `Black: a1b2` is a move, and `Black: R2D2` a name.
    fn suits_plain_tag(&self, name: &str, value: &str) -> bool {
        let is_on_a_board = value.starts_with(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='k' | 'x'));
        let is_a_move = match Tokens::of(value).next().map(|token| token.kind) {
            Some(TokenKind::Move(cells)) => is_on_a_board || cells == 0,
            Some(TokenKind::MistypedMove) => self.has_moves(),
            _ => value.split_once("1.").is_some_and(|(_, list)| opens_with_move(list)),
        };
        match name {
            _ if value.is_empty() || is_a_move => false,
            "Game" => GameKind::named(value).is_some(),
            "Win" => value.parse::<u8>().is_ok(),
            // The search for positions and layouts in prose finds those.
            _ => !["Position", "FEN", "SetUp"].contains(&name),
        }
    }

    pub(super) fn position(&mut self) -> Flow {
        let (at, Some(found)) = (self.at, position_at(self.rest())) else { return GO_ON };
        if self.is_past_its_head() || self.written.position.is_some() {
            return self.next_game(at);
        }
        if self.written.has_position() {
            self.written.refuse(at, RecordFault::TwoStarts);
        }
        self.written.position = Some((at, self.rest()[..found.length].to_owned()));
        self.written.foretold = found.result.and_then(|(claim, _)| Some((at, claim?)));
        self.doubts.clear();
        self.at += found.result.map_or(found.length, |(_, length)| length);
        GO_ON
    }
}
