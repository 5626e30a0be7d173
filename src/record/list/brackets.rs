//! What stands in brackets: tags, comments, side lines, and lists of moves.

use super::reader::{Flow, GO_ON, ListReader};
use super::survey::Survey;
use super::word::MoveNumber;
use crate::prelude::*;
use crate::record::claim;
use crate::record::error::{RecordFault, excerpt};
use crate::record::markup::{tag_length, undecorated};
use crate::record::remark::RemarkKind;
use crate::record::tags::{known_name, unescape};
use crate::record::titles::{layouts_set_apart, position_in};
use crate::record::transcript::StepKind;
use crate::record::words::{first_line, is_blank, is_line_end, is_quote, is_separator, is_space, window};

/// The first tag of that program's export, which puts values outside the brackets.
const OUTSIDE_VALUE_OPENER: &str = "Abalassembly";

/// A tag's name, and what follows it and any colon.
fn split_name(inside: &str) -> (&str, &str) {
    let inside = inside.trim_start_matches([' ', '\t']);
    let is_in_a_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}');
    let (name, rest) = inside.split_at(inside.find(|c| !is_in_a_name(c)).unwrap_or(inside.len()));
    (name, rest.trim_start_matches(|c| is_space(c) || ":=,;".contains(c)))
}

/// Whether `text` opens with `[Name "`.
pub fn opens_a_tag(text: &str) -> bool {
    let named = window(text).strip_prefix('[').map(split_name);
    named.is_some_and(|(name, value)| !name.is_empty() && value.starts_with('"'))
        && tag_length(text).is_none()
}

/// The value and what follows its tag. It ends at the first quote that stands before a bracket.
fn quoted_value(text: &str) -> Option<(&str, &str)> {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' | '\r' => break,
            '\\' if text[at + 1..].starts_with(|next| next == '\\' || is_quote(next)) => drop(chars.next()),
            _ if is_quote(c) => {
                if let Some(rest) =
                    text[at + c.len_utf8()..].trim_start_matches([' ', '\t']).strip_prefix(']')
                {
                    return Some((&text[..at], rest));
                }
            }
            _ => {}
        }
    }
    None
}

impl<'a> ListReader<'a> {
    /// `opens_line` is false among moves.
    pub fn square_bracket(&mut self, opens_line: bool) -> Flow {
        let (at, rest) = (self.at, self.rest());
        if let Some(length) = tag_length(rest) {
            self.at += length;
            return GO_ON;
        }
        let (name, value) = split_name(&rest[1..]);
        let is_elision = value.starts_with(['\'', '’']) && rest[1..].strip_prefix(name) == Some(value);
        match value.strip_prefix(is_quote).filter(|_| !name.is_empty() && !is_elision).map(quoted_value) {
            Some(Some((value, after))) => return self.tag(name, &unescape(value), after),
            Some(None) => return self.unclosed_tag(),
            None => {}
        }
        // A list may run far before it closes, and a line may hold many.
        let end_in = |text: &str| text.find([']', '\n', '\r']).unwrap_or(text.len());
        let length = end_in(window(rest));
        let inside = &rest[1..length];
        if self.bracketed_number(inside, ']') {
            return GO_ON;
        }
        if Survey::of(inside).is_only_moves() || inside.trim().is_empty() && !rest[length..].starts_with(']')
        {
            if self.moves == 0 || self.is_over() {
                self.list_bracket = Some('[');
            } else if self.list_bracket != Some('[') {
                // They could be the game's moves, or a side line.
                self.written.refuse(at, RecordFault::LooseMove(excerpt(inside)));
            }
            self.go_to(rest[1..].trim_start_matches(|c| c == '[' || is_space(c)));
            return GO_ON;
        }
        let length = end_in(rest);
        match rest[length..].strip_prefix(']') {
            Some(after) => self.unquoted(&rest[1..length], after, opens_line),
            None => self.unclosed_tag(),
        }
    }

    /// `[Black Ann]`, `[Notation] Nacre`, `[Belgian daisy]` or `[good]`.
    fn unquoted(&mut self, inside: &'a str, after: &str, opens_line: bool) -> Flow {
        let at = self.at;
        let long_name = inside.split_once(is_quote).filter(|(name, _)| known_name(name.trim()).is_some());
        let (name, value) = long_name
            .map_or(split_name(inside), |(name, value)| (name.trim(), value.trim_end_matches(is_quote)));
        let is_known = known_name(name).is_some() || name == OUTSIDE_VALUE_OPENER;
        let heads_a_game = !self.is_past_its_head()
            || opens_line && (self.is_over() || self.line.follows_blank) && is_known
            || opens_line && self.precedes_a_tag() && (is_known || self.line.follows_blank);
        let is_a_start = || {
            !self.layouts(inside, layouts_set_apart).is_empty()
                || position_in(inside, self.dialects).is_some()
        };
        if heads_a_game && !is_known && is_a_start() {
            self.at += 1;
            return self.prose(false);
        }
        if heads_a_game && name.starts_with(char::is_alphabetic) {
            let outside = first_line(window(after));
            let is_a_value =
                value.is_empty() && !outside.trim().is_empty() && !outside.trim_start().starts_with('[');
            if is_a_value
                && (is_known || !Survey::of(outside).names_a_move())
                && !Survey::of(outside).opens_with_move
            {
                return self.tag(name, outside.trim_matches(is_separator), &after[outside.len()..]);
            }
            if is_known || !value.is_empty() && (name.len() == 2 || !Survey::of(inside).names_a_move()) {
                return self.tag(name, value, after);
            }
        }
        if !self.has_begun() || self.is_over() && !self.line.has_result {
            self.at += 1;
            return self.prose(false);
        }
        self.go_to(after);
        if self.telling_aside(at, inside, after) {
            return GO_ON;
        }
        if inside.starts_with('%') {
            self.written.push(at, StepKind::Comment(&self.text[at..self.at]));
        } else {
            self.aside(at, inside);
        }
        GO_ON
    }

    /// Reads `(White resigns)` or `[Belgian daisy]` where it ends a line of moves.
    fn telling_aside(&mut self, at: usize, inside: &str, after: &str) -> bool {
        let more = Survey::of(after);
        if self.moves == 0 || self.is_over() || more.names_a_move() {
            return false;
        }
        if !self.written.has_header && !self.has_a_start() {
            self.note_layouts(at, self.layouts(inside, layouts_set_apart), false);
        }
        let claim = claim::read(inside, &self.written).filter(|claim| claim.cause.is_some());
        claim.inspect(|&claim| self.end_with(at, claim)).is_some()
    }

    /// Keeps text as a comment, and says so if it names a move.
    pub fn aside(&mut self, at: usize, text: &str) {
        if Survey::of(text).names_a_move() {
            self.written.remark(at, RemarkKind::TakenAsComment(excerpt(text)));
        }
        self.written.push(at, StepKind::Aside(text.to_owned()));
    }

    fn tag(&mut self, name: &'a str, value: &str, after: &str) -> Flow {
        // "Victoire" may give the winner rather than the winning score.
        let fits =
            |known: &&str| *known != "Win" || name.eq_ignore_ascii_case(known) || value.parse::<u8>().is_ok();
        let (at, name) = (self.at, known_name(name).filter(fits).unwrap_or(name));
        let is_its_result = name == "Result" && self.moves > 0 && self.written.tag(name).is_none();
        let is_last = is_its_result && !self.line.follows_blank && !self.precedes_a_tag();
        let starts_again = self.first_tag.as_ref().is_some_and(|first| first.eq_ignore_ascii_case(name));
        if self.numbering_goes_on() && !["Position", "FEN", "Variant"].contains(&name) {
            self.go_to(after);
            self.aside(at, &self.text[at + 1..self.at].replace(']', ""));
            return GO_ON;
        }
        if (self.is_past_its_head() || starts_again) && !is_last {
            return self.next_game(at);
        }
        if self.first_tag.is_none() && !is_last {
            self.first_tag = Some(name.to_owned());
            self.written.has_header = true;
            // Above a header, `Event: ...` was only its title.
            self.written.tags.retain(|tag| tag.name == "Variant");
            self.doubts.clear();
        }
        if name == "Variant" && self.written.tags.first().is_some_and(|first| first.name == name) {
            self.written.tags.remove(0);
        }
        self.written.add_tag(at, name, value.to_owned());
        self.go_to(after);
        GO_ON
    }

    fn unclosed_tag(&mut self) -> Flow {
        let at = self.at;
        if self.is_past_its_head() && self.line.follows_blank && at == self.line.start {
            return self.next_game(at);
        }
        self.written.refuse(at, RecordFault::Unclosed('['));
        self.take_line();
        GO_ON
    }

    /// Reads `(12)` or `[12]` as a move's number.
    fn bracketed_number(&mut self, inside: &str, closer: char) -> bool {
        let is_closed = self.rest()[1 + inside.len()..].starts_with(closer);
        let Some(value) = inside.parse::<u16>().ok().map(usize::from).filter(|_| is_closed) else {
            return false;
        };
        let is_next = value == self.last_number.unwrap_or(0) + 1 && self.number.is_none();
        let opens_line = !self.line.has_move && self.number.is_none();
        if !is_next && !opens_line {
            return false;
        }
        self.number = Some((self.at, MoveNumber { value, is_punctuated: true, is_resumed: false }));
        self.at += inside.len() + 2;
        true
    }

    /// A comment. Braces do not nest.
    pub fn braces(&mut self) -> Flow {
        let (at, inside) = (self.at, &self.rest()[1..]);
        if self.is_over() && !self.line.has_result {
            self.begin_interlude(at);
        }
        let mut stops = inside.match_indices(['}', '[']);
        let stop = stops.find(|&(at, stop)| {
            stop == "}" || follows_a_blank_line(&inside[..at]) && opens_a_tag(&inside[at..])
        });
        let Some((length, "}")) = stop else {
            self.written.refuse(at, RecordFault::Unclosed('{'));
            self.interlude = None;
            return Flow::Break(at + 1 + stop.map_or(inside.len(), |(length, _)| length));
        };
        let comment = &inside[..length];
        if !self.has_begun() {
            self.note_layouts(at, self.layouts(comment, layouts_set_apart), false);
        }
        self.written.push(at, StepKind::Comment(comment));
        self.at += length + 2;
        GO_ON
    }

    pub fn round_bracket(&mut self) {
        let inside = window(&self.rest()[1..]);
        let inside = &inside[..inside.find(')').unwrap_or(inside.len())];
        if self.side_lines.is_empty() && self.bracketed_number(inside, ')') {
            return;
        }
        let after = self.rest()[1 + inside.len()..].strip_prefix(')').filter(|_| self.side_lines.is_empty());
        let is_words = inside.starts_with(char::is_alphabetic) && !Survey::of(inside).names_a_move();
        if let Some(after) = after.filter(|after| is_words && self.telling_aside(self.at, inside, after)) {
            return self.go_to(after);
        }
        // Before any move it is the game itself, unless the header says that all was taken back.
        let opens_the_game = self.is_over() || self.moves == 0 && self.written.value("Plies") != Some("0");
        let goes_on_with_it = self.round_lists == 0 && self.list_bracket == Some('(');
        if self.side_lines.is_empty()
            && (opens_the_game || goes_on_with_it)
            && Survey::of(inside).is_only_moves()
        {
            self.list_bracket = Some('(');
            self.round_lists += 1;
        } else {
            self.side_lines.push(self.written.steps.len());
            self.written.push(self.at, StepKind::Open { end: 0 });
        }
        self.at += 1;
    }

    pub fn close_round_bracket(&mut self) {
        let at = self.at;
        self.at += 1;
        let Some(open) = self.side_lines.pop() else {
            return self.round_lists = self.round_lists.saturating_sub(1);
        };
        if let Some(step) = self.written.steps.get_mut(open) {
            step.kind = StepKind::Open { end: self.at };
        }
        self.written.push(at, StepKind::Close);
    }

    /// A bracket that is never closed must not take the next game with it.
    pub fn go_on_with_side_line(&mut self) -> Flow {
        if self.line.follows_blank && self.at == self.line.start && opens_a_tag(undecorated(self.rest())) {
            return Flow::Break(self.at);
        }
        self.moves_to_line_end()
    }
}

fn follows_a_blank_line(before: &str) -> bool {
    let gap = &before[before.trim_end_matches(is_blank).len()..];
    gap.replace("\r\n", "\n").matches(is_line_end).count() > 1
}
