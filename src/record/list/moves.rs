//! A line of moves, in which every word must be understood.

use super::reader::{Flow, GO_ON, ListReader};
use super::survey::Survey;
use super::word::{MoveNumber, Word, WordKind};
use crate::prelude::*;
use crate::record::error::RecordFault;
use crate::record::markup::tag_length;
use crate::record::remark::RemarkKind;
use crate::record::result::WrittenResult;
use crate::record::titles::layouts_in;
use crate::record::transcript::{StepKind, WrittenMove};
use crate::record::words::{first_line, fold, is_line_end, is_separator, window};
use crate::sheet::Mark;

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];

impl ListReader<'_> {
    /// It stops early after a result, since anything may follow that.
    pub fn moves_to_line_end(&mut self) -> Flow {
        loop {
            self.plain_words()?;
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
                    if matches!(word.kind, WordKind::Result(_)) && !self.line.is_row
                        || self.line.has_result != had_result
                    {
                        return GO_ON;
                    }
                }
            }
        }
    }

    /// The short way through the numbers and moves of a main line that a program wrote.
    fn plain_words(&mut self) -> Flow {
        while let Some(word) = Word::plain(self.rest()).filter(|_| self.side_lines.is_empty()) {
            match word.number {
                Some(number) => self.number = Some((self.at, number)),
                None => self.main_move(&word)?,
            }
            self.at += word.length;
            self.at += usize::from(self.rest().starts_with(' '));
        }
        GO_ON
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
                let written = WrittenMove {
                    text: word.move_text().into(),
                    side: None,
                    may_continue: word.number.is_none(),
                };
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
            WordKind::Result(_) if self.heads_a_row_of_moves(&word) => {
                if self.moves > 0 {
                    return self.next_game(self.line.start);
                }
                self.written.add_tag(at, "Result", word.raw.to_owned());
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
        if !self.line.is_row {
            return self.closing_words(word);
        }
        let before = self.text[..at].trim_end_matches(' ');
        let is_quoted = before.ends_with('"');
        let opens_a_cell = before.trim_end_matches('"').ends_with(DELIMITERS);
        if !opens_a_cell || word.raw.len() <= 2 && self.opens_with_a_cell {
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

    /// Skips a sentence that ends a line of moves, unless it may hold something of the game.
    fn closing_words(&mut self, first: &Word) -> bool {
        let line = first_line(window(self.rest()));
        let is_a_sentence = first.core.chars().all(char::is_alphabetic) && fold(line).contains(' ');
        let is_whole = line.len() < window(self.rest()).len() || line.len() == self.rest().len();
        let may_matter = line.contains(|c: char| c.is_ascii_digit() || "{([".contains(c))
            || !self.layouts(line, layouts_in).is_empty();
        if !self.line.has_move || self.number.is_some() || !is_a_sentence || !is_whole || may_matter {
            return false;
        }
        self.written.skip(self.at, line);
        self.at += line.len();
        true
    }

    /// A table may have a game in each row, with the result in a column before the moves.
    fn heads_a_row_of_moves(&self, result: &Word) -> bool {
        self.line.is_row && !self.line.has_move && Survey::of(&self.rest()[result.length..]).moves > 1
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
        if !self.is_skimming {
            self.written
                .push(at, StepKind::Move(WrittenMove { text: word.move_text().into(), side, may_continue }));
        }
        (self.interlude, self.line.has_move) = (None, true);
        self.moves += 1;
        self.moves_since_number += 1;
        GO_ON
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
