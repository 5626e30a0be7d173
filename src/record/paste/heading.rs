//! What the text around a game's moves says of its start.

use super::positions::position_in;
use super::titles::{NamedLayout, Naming, is_a_bare_name, is_a_games_title, layouts_in};
use crate::prelude::*;
use crate::record::error::{RecordFault, excerpt};
use crate::record::layouts::LayoutNames;
use crate::record::tags::known_name;
use crate::record::transcript::{TitledLayout, Transcript};

/// A few lines of single signs may be a rule or a logo, and no board.
const LINES_OF_A_DRAWING: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Above the moves, up to the end of its line.
    Title,
    /// Above the moves, with more on its line.
    Label,
    /// In brackets, where only a name that is set apart counts.
    Aside,
    /// The first text below the moves. Its layout is theirs if it says nothing else.
    RightBelow,
    FurtherBelow,
}

#[derive(Default)]
pub struct Heading<'a> {
    pub names: Option<&'a LayoutNames>,
    /// Each text that may name the layout, and where it begins.
    pub texts: Vec<(usize, &'a str, Place)>,
    pub first_title: Option<usize>,
    /// Where each line of a drawn board begins.
    pub drawn_lines: Vec<usize>,
}

impl Heading<'_> {
    pub fn naming(&self, text: &str) -> Naming {
        self.names.map(|names| layouts_in(text, names)).unwrap_or_default()
    }

    /// Says where a game of `length` bytes starts, unless a tag or a position does.
    pub fn conclude(&self, written: &mut Transcript, length: usize) {
        if written.has_start_tag() || written.position.is_some() {
            return;
        }
        let mut texts = Vec::from_iter(self.texts.iter().copied().filter(|&(at, ..)| at < length));
        // A tag that we do not know may be a misspelt one.
        for tag in written.tags.iter().filter(|tag| known_name(tag.name).is_none()) {
            if position_in(&tag.value).is_some() {
                let whole = format!("{} {}", tag.name, tag.value);
                return written.refuse(tag.at, RecordFault::NotUnderstood(excerpt(&whole)));
            }
            texts.push((tag.at, &tag.value, Place::Aside));
        }
        let first_move = written.first_move().map_or(length, |(at, _)| at);
        let layouts = self.layouts(&texts, first_move);
        // A title that is a name and no more may be that of a layout that we do not have.
        let bare_name = || {
            let &(at, name, _) =
                texts.iter().find(|&&(_, text, place)| place == Place::Title && is_a_bare_name(text))?;
            Some((at, Err(excerpt(name))))
        };
        written.first_title = self.first_title;
        written.layout = layouts.first().cloned().or_else(bare_name).map(|(at, named)| {
            let layout = named.map_err(|name| RecordFault::UnknownLayout(name).at(at))?;
            match layouts.iter().find(|(_, other)| *other != Ok(layout)) {
                Some((at, Err(name))) => return Err(RecordFault::UnknownLayout(name.clone()).at(*at)),
                Some((at, Ok(_))) => return Err(RecordFault::TwoStarts.at(*at)),
                None => {}
            }
            // A layout above a title such as "Game 1" speaks of all the games.
            let is_under_a_title =
                texts.iter().any(|&(above, text, _)| above <= at && is_a_games_title(text));
            Ok(TitledLayout { at, layout, heads_the_file: at < first_move && !is_under_a_title })
        });
        if layouts.is_empty()
            && self.drawn_lines.get(LINES_OF_A_DRAWING - 1).is_some_and(|&at| at < first_move)
        {
            written.refuse(self.drawn_lines[0], RecordFault::Diagram);
        }
    }

    /// What follows the first move counts only while no layout is named.
    fn layouts(&self, texts: &[(usize, &str, Place)], first_move: usize) -> Vec<(usize, NamedLayout)> {
        let mut found = Vec::new();
        for &(at, text, place) in texts {
            let Naming { layouts, is_set_apart } = self.naming(text);
            match (place, is_set_apart) {
                _ if layouts.is_empty() || at > first_move && !found.is_empty() => {}
                (Place::Aside, false) => {}
                (Place::RightBelow, false) | (Place::FurtherBelow, _) => found.push((at, Err(excerpt(text)))),
                _ => found.extend(layouts.into_iter().map(|layout| (at, layout))),
            }
        }
        found
    }
}
