//! A line of moves, in which every word must be understood.

use super::markup::tag_length;
use super::reader::{Flow, GO_ON, ListReader};
use super::survey::Survey;
use super::word::{MoveNumber, Word, WordKind};
use crate::prelude::*;
use crate::record::error::RecordFault;
use crate::record::remark::RemarkKind;
use crate::record::result::WrittenResult;
use crate::record::transcript::{StepKind, WrittenMove};
use crate::record::words::{first_line, is_line_end, is_separator, window};
use crate::sheet::Mark;

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];

impl ListReader<'_> {
    /// It stops early after a result, since anything may follow that.
    pub fn moves_to_line_end(&mut self) -> Flow {
        loop {
            let rest = self.rest().trim_start_matches(|c| c != ';' && !is_line_end(c) && is_separator(c));
            self.go_to(rest);
            let in_side_line = !self.side_lines.is_empty();
            let in_brackets = in_side_line || self.round_lists > 0;
            match rest.as_bytes() {
                [] | [b'\n' | b'\r', ..] => return GO_ON,
                [b'{', ..] => self.braces()?,
                [b'(', ..] => self.round_bracket(),
                [b')', ..] if in_brackets => self.close_round_bracket(),
                [b'[', ..] if !in_side_line => self.square_bracket(false)?,
                [b']' | b'<', ..] => self.at += tag_length(rest).unwrap_or(1),
                [b';', ..] if in_side_line || !self.opens_a_comment() => self.at += 1,
                [b'#', b'0'..=b'9', ..] if Survey::of(rest).is_only_moves() => {
                    self.word(Word::read(rest, in_brackets))?
                }
                [b';' | b'#' | b'%', ..] | [b'/', b'/', ..] if !in_side_line => {
                    let (at, comment) = (self.at, self.take_line());
                    self.aside(at, comment.trim_start_matches([';', '#', '%', '/']));
                }
                _ if in_side_line => self.side_line_word(Word::read(rest, true)),
                _ => {
                    let had_result = self.line.has_result;
                    let word = Word::read(rest, in_brackets);
                    self.word(word)?;
                    if matches!(word.kind, WordKind::Result(_)) || self.line.has_result != had_result {
                        return GO_ON;
                    }
                }
            }
        }
    }

    /// A semicolon also stands between moves. It opens a comment if words follow, and then no more moves.
    fn opens_a_comment(&mut self) -> bool {
        let mut fields = first_line(window(&self.rest()[1..])).split(';').map(Survey::of);
        let first = fields.next().unwrap_or_default();
        let follows_a_space = self.text[..self.at].ends_with(' ') && !self.line.has_semicolons;
        let opens = !self.line.is_row
            && first.prose > 0
            && (!first.opens_with_move || follows_a_space)
            && !fields.any(|field| field.is_only_moves());
        self.line.has_semicolons |= !opens;
        opens
    }

    /// The rules tell later whether a side line is moves or prose.
    fn side_line_word(&mut self, word: Word) {
        let at = self.at;
        self.at += word.length;
        match word.kind {
            WordKind::Number if word.number.is_some_and(|number| number.is_punctuated) => {}
            WordKind::Punctuation | WordKind::Glyph if mark_of(&word).is_some() => {}
            WordKind::Glyph => self.written.push(at, StepKind::Aside(word.raw.to_owned())),
            _ => {
                let written =
                    WrittenMove { text: word.move_text(), side: None, may_continue: word.number.is_none() };
                self.written.push(at, StepKind::Move(written));
            }
        }
        self.mark(at, &word);
    }

    fn word(&mut self, word: Word) -> Flow {
        let at = self.at;
        if word.kind == WordKind::Prose && self.words_among_moves(&word) {
            return GO_ON;
        }
        if word.kind == WordKind::Number {
            self.lone_number(&word);
        } else if let Some(number) = word.number {
            self.number = Some((at, number));
        }
        match word.kind {
            WordKind::Move(_) | WordKind::MistypedMove | WordKind::Cross | WordKind::Prose => {
                self.main_move(&word)?
            }
            WordKind::Side(side) => self.side = Some((at, side)),
            WordKind::SideLetter
                if !self.line.is_row && word.raw.starts_with('b') && !word.raw.ends_with(':') =>
            {
                self.written.push(at, StepKind::Scrap(word.raw.to_owned()));
            }
            WordKind::Result(result) => self.result(result, &word),
            WordKind::Glyph if mark_of(&word).is_none() => {
                self.written.push(at, StepKind::Aside(word.raw.to_owned()))
            }
            _ => {}
        }
        self.at += word.length;
        self.mark(at, &word);
        GO_ON
    }

    fn mark(&mut self, at: usize, word: &Word) {
        if let Some(mark) = mark_of(word) {
            self.written.push(at, StepKind::Mark(mark));
        }
    }

    /// Reads the words that have a place among moves: the end of the game, or a cell of a spreadsheet.
    fn words_among_moves(&mut self, word: &Word) -> bool {
        let at = self.at;
        self.at = self.side.map_or(at, |(named_at, _)| named_at);
        if self.ending() {
            return true;
        }
        self.at = at;
        let before = self.text[..at].trim_end_matches(' ');
        let is_quoted = before.ends_with('"');
        let opens_a_cell = before.trim_end_matches('"').ends_with(DELIMITERS);
        if !self.line.is_row || !opens_a_cell || word.raw.len() <= 2 && self.opens_with_a_cell {
            return false;
        }
        let line = first_line(window(self.rest()));
        let end = if is_quoted { line.find('"') } else { line.find(DELIMITERS) };
        let cell = &line[..end.unwrap_or(line.len())];
        if !self.line.has_move && Survey::of(cell).names_a_move() {
            return false;
        }
        self.at += cell.len();
        if self.line.has_move {
            self.aside(at, cell);
        } else {
            self.written.skip(at, cell);
        }
        true
    }

    /// A move's number, or else a time, a score or what a slip has left of a move.
    fn lone_number(&mut self, word: &Word) {
        let (at, next) = (self.at, self.last_number.unwrap_or(0) + 1);
        let waiting = self.number.map(|(_, number)| number);
        let is_number = word.number.is_some_and(|number| {
            let has_its_number =
                waiting.is_some_and(|waiting| waiting.is_punctuated || waiting.value == next);
            let is_numbered = self.moves == 0 || self.last_number.is_some();
            let is_due = !self.line.has_move || number.value == next && !self.line.is_row;
            number.is_punctuated || !has_its_number && is_numbered && is_due
        });
        if is_number {
            self.number = word.number.map(|number| (at, number));
        }
        let fits = word.number.is_some_and(|number| {
            number.is_punctuated || (next - 1..=next).contains(&number.value) && is_number
        });
        let after_number = word.raw.strip_prefix(&format!("{next}.")).unwrap_or(word.raw);
        let is_short = after_number.bytes().filter(u8::is_ascii_digit).count() <= 2;
        if !fits && is_short && !(self.line.is_row && self.line.has_move) {
            self.written.push(at, StepKind::Scrap(word.raw.to_owned()));
        }
    }

    fn result(&mut self, result: WrittenResult, word: &Word) {
        let at = self.at;
        if !self.has_begun() || self.written.result.is_some() {
            return self.note_prose(at, word.raw, false);
        }
        self.raise_doubts();
        self.written.result = Some((at, result));
        (self.number, self.interlude, self.line.has_result) = (None, None, true);
    }

    fn main_move(&mut self, word: &Word) -> Flow {
        let at = self.at;
        let number = self.number.take();
        let begins = if self.line.has_move || self.line.has_result { at } else { self.line.start };
        let begins = number.map_or(begins, |(numbered_at, _)| numbered_at.min(begins));
        let number = number.map(|(_, number)| number);
        if self.is_over() {
            let goes_on = |(number, last): (MoveNumber, usize)| {
                number.value == last + 1 || number.value == last && number.is_resumed
            };
            if !number.zip(self.last_number).is_some_and(goes_on) {
                return self.next_game(begins);
            }
            self.written.refuse(at, RecordFault::MovesAfterResult);
            (self.written.result, self.written.claim) = (None, None);
        } else if self.moves > 0 && self.starts_again(number, word) {
            let is_titled = self.interlude.as_ref().is_some_and(|interlude| interlude.has_heading);
            let flow = self.next_game(begins);
            self.written.remarks.extend((!is_titled).then_some((begins, RemarkKind::NextGame)));
            return flow;
        }
        if self.moves == 0 {
            self.refuse_drawing();
            self.opens_with_a_cell = word.kind == WordKind::Move(1);
        }
        self.follow_numbering(number);
        let side = self.side.take().map(|(_, side)| side);
        let may_continue = number.is_none() && side.is_none();
        self.written.push(at, StepKind::Move(WrittenMove { text: word.move_text(), side, may_continue }));
        (self.interlude, self.line.has_move) = (None, true);
        self.moves += 1;
        self.moves_since_number += 1;
        GO_ON
    }

    /// Whether this move is the first of another game, though no result has closed the last.
    fn starts_again(&self, number: Option<MoveNumber>, word: &Word) -> bool {
        let interlude = self.interlude.as_ref();
        let Some(number) = number else {
            let follows_its_like = self.has_title && self.last_number.is_none();
            return interlude.is_some_and(|text| {
                text.has_heading || text.has_prose && text.follows_blank && follows_its_like
            });
        };
        // The moves after the placements may have numbers of their own.
        let opens_second_phase = self.opens_with_a_cell && matches!(word.kind, WordKind::Move(2..));
        if number.value != 1
            || number.is_resumed
            || opens_second_phase && interlude.is_none_or(|text| !text.has_heading)
        {
            return false;
        }
        let is_set_apart = interlude.is_some() || self.line.follows_blank && !self.line.has_move;
        match self.last_number {
            Some(0) => false,
            // Markdown lets every item of a list be number 1.
            Some(1) => {
                is_set_apart && self.moves_since_number > 1 || interlude.is_some_and(|text| text.has_heading)
            }
            Some(last) => self.next_number() != Some(last + 2),
            None => is_set_apart,
        }
    }

    /// If it goes on from the old numbers, a 1 was a slip.
    fn next_number(&self) -> Option<usize> {
        let words = window(self.rest()).split(is_separator).skip(1).filter(|word| !word.is_empty());
        let mut numbers = words.filter_map(|word| Word::read(word, false).number);
        numbers.find(|number| number.is_punctuated && !number.is_resumed).map(|number| number.value)
    }

    fn follow_numbering(&mut self, number: Option<MoveNumber>) {
        let Some(MoveNumber { value, is_resumed, .. }) = number else { return self.raise_doubts() };
        let is_next = value == self.last_number.unwrap_or(0) + usize::from(!is_resumed);
        if is_next {
            self.doubts.clear();
        }
        self.raise_doubts();
        let is_in_sequence = match self.last_number {
            Some(last) if value == last => is_resumed || self.moves_since_number == 1,
            Some(last) => (last + 1..=last + self.moves_since_number).contains(&value),
            None => {
                value <= self.moves + 1
                    || self.written.position.is_some()
                    || self.written.tag("Position").is_some()
            }
        };
        if !is_in_sequence {
            self.written.remark(self.at, RemarkKind::Misnumbered(value));
        }
        (self.last_number, self.moves_since_number) = (Some(value), 0);
    }

    /// A side's column may come after the move's.
    pub fn end_line(&mut self) {
        let side = self
            .side
            .take()
            .filter(|_| self.line.has_move && self.line.is_row && self.moves_since_number == 1);
        if let (Some((_, side)), Some(StepKind::Move(last))) =
            (side, self.written.steps.last_mut().map(|step| &mut step.kind))
        {
            last.side.get_or_insert(side);
        }
        // A number alone on its line may be that of the next line's move.
        self.number.take_if(|(_, number)| {
            !number.is_punctuated && (self.line.has_move || number.value != self.last_number.unwrap_or(0) + 1)
        });
    }
}

fn mark_of(word: &Word) -> Option<Mark> {
    match word.kind {
        WordKind::Glyph => Mark::ALL.get(word.raw[1..].parse::<usize>().ok()?.checked_sub(1)?).copied(),
        WordKind::Move(_) | WordKind::Punctuation => word.mark,
        _ => None,
    }
}
