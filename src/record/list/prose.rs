//! Titles, greetings and signatures, and what they may hold of the game.

use super::brackets::opens_a_tag;
use super::reader::{Flow, GO_ON, ListReader};
use super::survey::Survey;
use super::word::{Word, WordKind};
use crate::prelude::*;
use crate::record::dialect::Dialect;
use crate::record::error::excerpt;
use crate::record::markup::tag_length;
use crate::record::remark::RemarkKind;
use crate::record::result::WrittenResult;
use crate::record::tags::known_name;
use crate::record::titles::{NamedLayout, layouts_in, layouts_set_apart, position_at};
use crate::record::transcript::{StepKind, TitledLayout, WrittenMove};
use crate::record::words::{
    cells, first_line, fold, is_a_mistyped_move, is_line_end, is_one_of, is_separator, window,
};
use crate::rules::GameKind;

const LONGEST_TAG_NAME_BYTES: usize = 24;
const MOST_WORDS_IN_A_LABEL: usize = 3;
const MAX_LAYOUTS: usize = 8;

impl<'a> ListReader<'a> {
    /// Skips a line, up to anything in it that is the game's. In a comment, moves are not.
    pub fn prose(&mut self, is_comment: bool) -> Flow {
        let start = self.at;
        if is_comment && !self.is_past_its_head() {
            self.go_to(self.rest().trim_start_matches(['#', '%', ';', '/', ' ']));
            if self.plain_tag() {
                return GO_ON;
            }
        }
        let (mut words, mut names_a_move, mut number) = (0, false, None);
        let found = loop {
            self.go_to(
                self.rest().trim_start_matches(|c| is_separator(c) && !is_line_end(c) || "()]<*".contains(c)),
            );
            let rest = self.rest();
            let is_first = self.at == start;
            let begins_more = !is_comment && !is_first && (rest.starts_with('{') || opens_a_tag(rest));
            if rest.is_empty() || rest.starts_with(is_line_end) || begins_more {
                break None;
            }
            if rest.starts_with('[') {
                self.at += tag_length(rest).unwrap_or(1);
                continue;
            }
            if let Some(found) = position_at(rest, self.dialects).filter(|_| !is_comment || !self.has_begun())
            {
                break Some(found);
            }
            let word = Word::read(rest, true);
            if !is_comment && words > 0 && self.opens_a_game(&word) {
                break None;
            }
            if word.is_meant_for_a_move() && !is_comment && !self.is_a_quoted_move(&word, number) {
                self.doubt(self.at, StepKind::Mention(word.move_text()));
            }
            names_a_move |= word.is_meant_for_a_move();
            number = word.number.filter(|_| word.kind == WordKind::Number).map(|number| number.value);
            words += usize::from(!word.core.is_empty());
            self.at += word.length;
            if !is_comment
                && !names_a_move
                && self.ends_a_label(start, &word, words)
                && self.introduces_moves(start)
            {
                break None;
            }
        };
        let line = &self.text[start..self.at];
        self.note_prose(start, line, is_comment);
        match is_comment {
            true if names_a_move => self.written.remark(start, RemarkKind::TakenAsComment(excerpt(line))),
            false if self.is_a_broken_move(start, line) => {
                self.doubt(start, StepKind::Move(WrittenMove::whole(line.trim().to_owned(), None)));
            }
            false if !names_a_move => self.doubt_short_line(start, line, words),
            _ => {}
        }
        found.map_or(GO_ON, |found| self.position(found))
    }

    /// Whether a numbered game begins after a title on its line, as in `Ann against Bob: 1. a1b2`.
    fn opens_a_game(&self, word: &Word) -> bool {
        if !word.number.is_some_and(|number| number.value == 1 && number.is_punctuated) {
            return false;
        }
        let survey = Survey::of(self.rest());
        let is_more_than_a_quote = survey.moves > 1
            || self.moves == 0
                && !self.rest()[word.length..].is_empty()
                && !first_line(window(self.rest())).ends_with('?');
        let later = &window(self.rest())[first_line(window(self.rest())).len()..];
        let is_the_only_game = self.moves == 0 && survey.leading_moves > 1 && !later.contains("1.");
        survey.opens_with_move && (survey.moves > survey.prose && is_more_than_a_quote || is_the_only_game)
    }

    /// Whether the words from `start` may stand before moves: `Ann:`, `Ann;`, `Ann plays`, `Belgian daisy`.
    fn ends_a_label(&self, start: usize, last: &Word, words: usize) -> bool {
        let is_short_label = || {
            let is_a_verb = is_one_of(last.core, &["plays", "joue"]);
            let is_a_column = self.rest().starts_with([';', ',', '\t', '|']);
            is_a_verb
                || is_a_column
                || !self.layouts(&self.text[start..self.at], layouts_set_apart).is_empty()
        };
        let precedes_a_long_move = || Survey::of(self.rest()).has_long_move;
        last.raw.ends_with(':')
            || words <= MOST_WORDS_IN_A_LABEL
                && !last.core.is_empty()
                && precedes_a_long_move()
                && is_short_label()
    }

    /// Whether moves alone follow the label that has just been read. After the first, they might be advice.
    fn introduces_moves(&mut self, label: usize) -> bool {
        let is_expected = self.moves == 0 || self.has_speakers || self.is_over();
        let survey = Survey::of(self.rest());
        let introduces = (survey.is_only_moves() || survey.leading_moves > 2)
            && (is_expected || is_a_games_title(&self.text[label..self.at]));
        self.has_speakers |= introduces && survey.moves == 1;
        introduces
    }

    /// A move with a number that the game has passed is no new one.
    fn is_a_quoted_move(&self, word: &Word, number_before: Option<usize>) -> bool {
        let number = word.number.map(|number| number.value).or(number_before);
        number
            .zip(self.last_number)
            .is_some_and(|(quoted, last)| quoted < last || quoted == last && self.moves_since_number > 1)
    }

    /// Whether a line right below the moves is one that a stray key has cut in two, as `a;5b6` is.
    fn is_a_broken_move(&self, at: usize, line: &str) -> bool {
        let squeezed = line.replace(|c: char| !c.is_alphanumeric(), "");
        let is_a_move = cells(&squeezed) > Some(1) || squeezed.len() > 2 && is_a_mistyped_move(&squeezed);
        self.moves > 0 && self.is_right_below_the_moves(at) && is_a_move
    }

    fn is_right_below_the_moves(&self, at: usize) -> bool {
        !self.line.follows_blank && self.interlude.as_ref().is_none_or(|text| text.at == at)
    }

    /// `4. oops` or `ee` stands where a move should.
    fn doubt_short_line(&mut self, at: usize, line: &str, words: usize) {
        let number = Survey::of(line).number.filter(|number| number.is_punctuated || words == 1);
        let is_next = number.is_some_and(|number| number.value == self.last_number.unwrap_or(0) + 1);
        let core = line.trim_matches(|c: char| !c.is_alphabetic());
        let next_line = self.rest().strip_prefix("\r\n").or(self.rest().get(1..)).unwrap_or_default();
        let touches_moves = if self.moves > 0 {
            self.is_right_below_the_moves(at)
        } else {
            !next_line.starts_with(is_line_end)
        };
        if is_next && words <= 2 && (self.moves == 0 || self.last_number.is_some()) && !core.is_empty() {
            self.doubt(at, StepKind::Move(WrittenMove::whole(core.to_owned(), None)));
        } else if matches!(core.chars().count(), 1..=2) && line.trim().len() <= 4 && touches_moves {
            self.doubt(at, StepKind::Scrap(line.trim().to_owned()));
        }
    }

    /// Tells the user of `line`, and notes the layouts that it names.
    pub fn note_prose(&mut self, at: usize, line: &str, is_comment: bool) {
        if !line.contains(char::is_alphanumeric) {
            return;
        }
        let is_own_title = is_a_games_title(line);
        let layouts = self.layouts(line, layouts_in);
        if self.is_past_its_head() {
            let is_set_apart = !layouts.is_empty() && !self.layouts(line, layouts_set_apart).is_empty();
            let interlude = self.begin_interlude(at);
            interlude.has_prose |= !is_comment;
            interlude.has_heading |= is_own_title || is_set_apart;
            let stands_alone = is_set_apart && interlude.at == at;
            if !layouts.is_empty() && !is_comment && !self.written.has_header && !self.has_a_start() {
                // A layout below the moves is theirs only if nothing else is said with it.
                self.note_layouts(at, if stands_alone { layouts } else { vec![Err(excerpt(line))] }, false);
            }
        } else {
            self.has_title = true;
            self.has_own_title |= is_own_title;
            let unknown = layouts.is_empty().then(|| self.unknown_layout(line)).flatten();
            self.note_layouts(at, unknown.map_or(layouts, |name| vec![Err(name)]), !self.has_own_title);
        }
        if is_comment && self.has_begun() {
            self.written.push(at, StepKind::Aside(line.trim_start_matches(['#', '%', ';', '/']).to_owned()));
        } else {
            self.written.skip(at, line);
        }
    }

    /// The name in `Starting position: pyramid`, or a title such as "Daisy" that says too little.
    fn unknown_layout(&self, line: &str) -> Option<String> {
        let announced = split_tag(line).filter(|(name, _)| matches!(*name, "Position" | "SetUp"));
        let name = announced.map(|(_, value)| value).filter(|value| value.contains(char::is_alphabetic));
        let is_a_family =
            || self.dialects.iter().any(|each| each.layout_families().contains(&fold(line).as_str()));
        name.or_else(|| is_a_family().then_some(line)).map(excerpt)
    }

    pub fn layouts(&self, text: &str, find: fn(&str, &dyn Dialect) -> Vec<NamedLayout>) -> Vec<NamedLayout> {
        self.dialects.iter().flat_map(|dialect| find(text, *dialect)).collect()
    }

    pub fn note_layouts(&mut self, at: usize, layouts: Vec<NamedLayout>, heads_the_file: bool) {
        let room = MAX_LAYOUTS.saturating_sub(self.written.layouts.len());
        let titled = layouts.into_iter().map(|layout| TitledLayout { at, layout, heads_the_file });
        self.written.layouts.extend(titled.take(room));
    }

    /// Reads a tag without brackets, such as `Noir : Ann`, if one stands here.
    pub fn plain_tag(&mut self) -> bool {
        let (at, line) = (self.at, first_line(window(self.rest())));
        let Some((name, after)) = split_tag(line) else { return false };
        let next_tag =
            after.match_indices([',', ';', '\t', '|']).find(|&(at, _)| split_tag(&after[at + 1..]).is_some());
        let taken = &after[..next_tag.map_or(after.len(), |(at, _)| at)];
        let value = taken.trim_matches(|c| is_separator(c) || c == '*' && taken.trim().len() > 1);
        if !self.suits_plain_tag(name, value)
            || line.len() == window(self.rest()).len() && line.len() < self.rest().len()
        {
            return false;
        }
        self.at += line.len() - after.len() + taken.len();
        let is_its_result = name == "Result" && self.written.tag(name).is_none() && self.interlude.is_none();
        if self.is_past_its_head()
            && !(is_its_result && (!self.line.follows_blank || WrittenResult::read(value).is_some()))
        {
            self.begin_interlude(at).has_heading = true;
            self.written.skip(at, &self.text[at..self.at]);
            if name == "Variant" && !self.written.has_header && !self.has_a_start() {
                self.note_layouts(at, self.layouts(value, layouts_in), false);
            }
        } else {
            self.written.add_tag(at, name, value);
        }
        true
    }

    fn suits_plain_tag(&self, name: &str, value: &str) -> bool {
        let first = Word::read(value, false);
        let is_on_a_board =
            first.core.starts_with(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='k' | 'x'));
        let is_a_move = match first.kind {
            WordKind::Move(cells) => is_on_a_board || cells == 0,
            WordKind::MistypedMove => self.moves > 0,
            _ => false,
        };
        let has_moves = value.match_indices("1.").any(|(at, _)| Survey::of(&value[at..]).opens_with_move);
        match name {
            _ if value.is_empty() || is_a_move || has_moves => false,
            "Game" => GameKind::named(value).is_some(),
            "Win" => value.parse::<u8>().is_ok(),
            // The search for positions and layouts in prose finds those.
            "Position" | "FEN" | "SetUp" => false,
            _ => true,
        }
    }
}

/// The name of a tag that we know, and what follows its colon.
fn split_tag(line: &str) -> Option<(&'static str, &str)> {
    let colon = line.bytes().take(LONGEST_TAG_NAME_BYTES).position(|byte| matches!(byte, b':' | b'='))?;
    let name = line[..colon].trim_matches(|c| is_separator(c) || c == '*' || c == '_');
    Some((known_name(name)?, &line[colon + 1..]))
}

/// "Game 2", "Partie n° 3", "Second game".
fn is_a_games_title(line: &str) -> bool {
    let folded = fold(window(line));
    let mut words = folded.split(' ').filter(|word| !matches!(*word, "n" | "no"));
    let is_a_game = |word| matches!(word, "game" | "partie" | "round" | "ronde" | "manche" | "match");
    let is_a_count = |word: &str| {
        let ordinals = "first second third premiere deuxieme seconde troisieme one two three";
        word.starts_with(|c: char| c.is_ascii_digit()) || ordinals.split(' ').any(|ordinal| ordinal == word)
    };
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    is_a_game(first) && is_a_count(second) || is_a_count(first) && is_a_game(second)
}
