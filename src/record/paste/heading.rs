//! What the text around a game's moves says of its start.

use super::markup::split_plain_tag;
use super::positions::position_in;
use super::titles::{NamedLayout, is_a_bare_name, is_a_games_title, layouts_in};
use crate::prelude::*;
use crate::record::error::{RecordFault, excerpt};
use crate::record::layouts::LayoutNames;
use crate::record::tags::known_name;
use crate::record::transcript::{TitledLayout, Transcript};
use crate::record::words::fold;

const MAX_LAYOUTS: usize = 8;
/// A few lines of single signs may be a rule or a logo, and no board.
const LINES_OF_A_DRAWING: usize = 5;

#[derive(Default)]
pub struct Heading<'a> {
    names: Option<&'a LayoutNames>,
    layouts: Vec<(usize, NamedLayout)>,
    first_title: Option<usize>,
    /// Where a title such as "Game 1" stands. A layout above it speaks of all the games.
    own_title: Option<usize>,
    /// A title that is a name and no more, and so may be that of a layout that we do not have.
    bare_name: Option<(usize, NamedLayout)>,
    /// The name of the first tag in brackets. The next game's header opens with it too.
    first_tag: Option<&'a str>,
    /// Where a drawn board begins, and its lines.
    drawing: Option<(usize, usize)>,
}

impl<'a> Heading<'a> {
    pub fn new(names: &'a LayoutNames) -> Self {
        Heading { names: Some(names), ..Heading::default() }
    }

    pub fn has_title(&self) -> bool {
        self.first_title.is_some()
    }

    pub fn opens_header_again(&mut self, tag: &'a str) -> bool {
        let is_again = self.first_tag.is_some_and(|first| first.eq_ignore_ascii_case(tag));
        self.first_tag.get_or_insert(tag);
        is_again
    }

    fn layouts_in(&self, text: &str) -> [Vec<NamedLayout>; 2] {
        self.names.map(|names| layouts_in(text, names)).unwrap_or_default()
    }

    pub fn is_a_layout(&self, text: &str) -> bool {
        !self.layouts_in(text)[0].is_empty()
    }

    pub fn is_named_in(&self, text: &str) -> bool {
        self.layouts_in(text).iter().any(|layouts| !layouts.is_empty())
    }

    pub fn note_drawn_line(&mut self, at: usize) {
        self.drawing.get_or_insert((at, 0)).1 += 1;
    }

    /// Text above the moves.
    pub fn note_title(&mut self, at: usize, text: &str, ends_its_line: bool) {
        self.first_title.get_or_insert(at);
        self.own_title = self.own_title.or_else(|| is_a_games_title(text).then_some(at));
        if ends_its_line && self.bare_name.is_none() && is_a_bare_name(text) {
            self.bare_name = Some((at, Err(excerpt(text))));
        }
        let found = self.layouts_in(text).into_iter().find(|layouts| !layouts.is_empty());
        self.note(at, found.unwrap_or_else(|| Vec::from_iter(announced(text))));
    }

    /// Text below the moves. Its layout is theirs only if it is the first text there, and says nothing else.
    /// Returns whether it is one that heads a game.
    pub fn note_below(&mut self, at: usize, text: &str, may_be_ours: bool, is_first: bool) -> bool {
        let [mut set_apart, in_sentences] = self.layouts_in(text);
        set_apart.extend(announced(text).filter(|_| set_apart.is_empty()));
        let is_set_apart = !set_apart.is_empty();
        if may_be_ours && self.layouts.is_empty() && (is_set_apart || !in_sentences.is_empty()) {
            self.note(at, if is_set_apart && is_first { set_apart } else { vec![Err(excerpt(text))] });
        }
        is_set_apart || is_a_games_title(text)
    }

    /// Words in brackets after a move. A lone "forcing" or "cross" is a comment there.
    pub fn note_aside(&mut self, at: usize, text: &str) {
        if self.layouts.is_empty() && text.trim().contains(' ') {
            self.note_set_apart(at, text);
        }
    }

    pub fn note_set_apart(&mut self, at: usize, text: &str) {
        let [set_apart, _] = self.layouts_in(text);
        self.note(at, set_apart);
    }

    fn note(&mut self, at: usize, layouts: Vec<NamedLayout>) {
        let room = MAX_LAYOUTS - self.layouts.len();
        self.layouts.extend(layouts.into_iter().map(|layout| (at, layout)).take(room));
    }

    /// Says where a game of `length` bytes starts, unless a tag or a position does.
    pub fn conclude(&mut self, written: &mut Transcript, length: usize) {
        if written.has_start_tag() || written.position.is_some() {
            return;
        }
        self.layouts.retain(|&(at, _)| at < length);
        // A tag that we do not know may be a misspelt one.
        let is_of_the_end =
            |name: &str| ["fin", "end", "last", "current"].iter().any(|word| fold(name).contains(word));
        for tag in
            written.tags.iter().filter(|tag| known_name(&tag.name).is_none() && !is_of_the_end(&tag.name))
        {
            if let Some((_, position)) = position_in(&tag.value) {
                written.position = Some((tag.at, position.to_owned()));
                return;
            }
            self.note_set_apart(tag.at, &tag.value);
        }
        let first_move = written.first_move().map_or(length, |(at, _)| at);
        if let Some((at, LINES_OF_A_DRAWING..)) =
            self.drawing.filter(|&(at, _)| at < first_move && self.layouts.is_empty())
        {
            written.refuse(at, RecordFault::Diagram);
        }
        written.first_title = self.first_title;
        let Some(first) = self.layouts.first().or(self.bare_name.as_ref()) else { return };
        let rival = self.layouts.iter().find(|(_, other)| first.1.is_ok() && *other != first.1);
        written.layout = Some(match rival.unwrap_or(first) {
            (at, Err(name)) => Err(RecordFault::UnknownLayout(name.clone()).at(*at)),
            (at, Ok(_)) if rival.is_some() => Err(RecordFault::TwoStarts.at(*at)),
            &(at, Ok(layout)) => {
                Ok(TitledLayout { at, layout, heads_the_file: at < self.own_title.unwrap_or(first_move) })
            }
        });
    }
}

/// The name in `Starting position: pagoda`, for a text in which no layout of ours was found.
fn announced(text: &str) -> Option<NamedLayout> {
    let (tag, name) = split_plain_tag(text)?;
    (matches!(tag, "Position" | "SetUp" | "Variant") && name.contains(char::is_alphabetic))
        .then(|| Err(excerpt(name)))
}
