//! Choosing among the games of a database.

use super::catalogue::{Database, Row};
use super::date::Date;
use super::explorer::{Exploration, Target};
use super::roles::Role;
use super::summary::Summary;
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, NamedStart, Outcome, Side};
use crate::sheet::{ON_PROCESSOR, fold};

/// A game must meet all of it. Texts match whatever their case and their accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub collection: Option<String>,
    /// A part of a player's name, or of the event, or else of the name of the file.
    pub text: String,
    /// The names that match `text` too, because the screen shows them in other words.
    pub synonyms: Vec<String>,
    pub who: Option<Who>,
    /// The side of the player who is looked for.
    pub side: Option<Side>,
    pub verdict: Option<Verdict>,
    pub game: Option<GameKind>,
    pub layout: Option<NamedStart>,
    /// The first day and the last, both included.
    pub since: Option<Date>,
    pub until: Option<Date>,
    /// One that the game reaches.
    pub position: Option<AnyPosition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// Any person who has played here.
    Me,
    Named(String),
    /// Anybody whose name has this in it.
    Like(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// By the player who is looked for: [`Filter::who`], or else one whom the text names. With no text it is `Me`.
    Won,
    Lost,
    Ended(Outcome),
    Unfinished,
    /// Won, and whether by the side that opens, as `1-0` says.
    WonByOpener(bool),
}

impl Verdict {
    pub const ALL: [Verdict; 6] = {
        use {Outcome::*, Verdict::*};
        [Won, Lost, Ended(Win(Side::Black)), Ended(Win(Side::White)), Ended(Draw), Unfinished]
    };
}

/// A text to look for.
#[derive(Default)]
struct Needle {
    folded: String,
    scratch: String,
}

impl Needle {
    fn new(text: &str) -> Needle {
        let mut needle = Needle::default();
        fold(text.trim(), &mut needle.folded);
        needle
    }

    /// Its words may stand in any order.
    fn is_in(&mut self, text: &str) -> bool {
        fold(text, &mut self.scratch);
        self.folded.split_ascii_whitespace().all(|word| self.scratch.contains(word))
    }

    fn is(&mut self, text: &str) -> bool {
        fold(text, &mut self.scratch);
        self.scratch == self.folded
    }
}

/// A filter, made ready to be asked of many games.
struct Matcher<'a> {
    filter: &'a Filter,
    text: Needle,
    name: Needle,
    layout: Option<Target>,
    position: Option<Target>,
}

impl Filter {
    /// Whether `text` finds this name.
    pub fn finds(&self, name: &str) -> bool {
        Needle::new(&self.text).is_in(name)
    }

    fn matcher(&self) -> Matcher<'_> {
        let name = if let Some(Who::Named(name) | Who::Like(name)) = &self.who { name } else { "" };
        let start =
            |layout: NamedStart| AnyPosition::parse(layout.game, layout.text, layout.game.max_win()).ok();
        Matcher {
            filter: self,
            text: Needle::new(&self.text),
            name: Needle::new(name),
            layout: self.layout.and_then(start).map(Target::new),
            position: self.position.map(Target::new),
        }
    }
}

impl Matcher<'_> {
    fn admits(&mut self, game: &Summary, origin: &str) -> bool {
        let filter = self.filter;
        filter.game.is_none_or(|kind| kind == game.game())
            && filter.since.is_none_or(|since| game.date.is_some_and(|date| date >= since))
            && filter.until.is_none_or(|until| game.date.is_some_and(|date| date <= until.end()))
            && self.admits_players(game, origin)
            && self.layout.as_ref().is_none_or(|layout| layout.is_start_of(game))
            && self.position.as_ref().is_none_or(|position| position.meeting(game).is_some())
    }

    fn admits_players(&mut self, game: &Summary, origin: &str) -> bool {
        let (filter, has_text) = (self.filter, !self.text.folded.is_empty());
        let is_synonym = |name: &str| {
            let mut rests = filter.synonyms.iter().filter_map(|synonym| name.strip_prefix(synonym.as_str()));
            rests.any(|rest| rest.is_empty() || rest.starts_with(ON_PROCESSOR))
        };
        let named = game.names.each_ref().map(|name| has_text && (self.text.is_in(name) || is_synonym(name)));
        if has_text && named == [false; 2] && !self.text.is_in(origin) {
            return false;
        }
        let sought = match &filter.who {
            None if has_text => named,
            None | Some(Who::Me) => game.is_own,
            Some(Who::Named(_)) => game.names.each_ref().map(|name| self.name.is(name)),
            Some(Who::Like(_)) => game.names.each_ref().map(|name| self.name.is_in(name)),
        };
        let is_sought = |side: Side| sought[side.index()] && filter.side.is_none_or(|wanted| wanted == side);
        let needs_a_player = filter.who.is_some() || filter.side.is_some();
        (!needs_a_player || Side::BOTH.into_iter().any(is_sought))
            && match (filter.verdict, game.result) {
                (None, _) | (Some(Verdict::Unfinished), None) => true,
                (Some(Verdict::Won), Some(Outcome::Win(winner))) => is_sought(winner),
                (Some(Verdict::Lost), Some(Outcome::Win(winner))) => is_sought(winner.other()),
                (Some(Verdict::Ended(wanted)), Some(outcome)) => wanted == outcome,
                (Some(Verdict::WonByOpener(is_so)), Some(Outcome::Win(winner))) => {
                    is_so == (winner == game.game().first())
                }
                _ => false,
            }
    }
}

impl Database {
    /// The games that `filter` admits, down to those of the role `least`.
    pub fn select(&self, filter: &Filter, least: Role) -> Vec<Row> {
        let mut rows = match &filter.collection {
            Some(name) => self.rows_of_collection(name),
            None => self.rows().to_vec(),
        };
        let mut matcher = filter.matcher();
        rows.retain(|&row| {
            let source = self.source(row);
            let origin = self.event(row).or(source.collection.as_deref()).unwrap_or(source.name());
            row.role <= least && matcher.admits(self.summary(row), origin)
        });
        rows
    }

    /// What the games that `filter` admits have played in `position`.
    pub fn explore(&self, position: AnyPosition, filter: &Filter) -> Exploration {
        Target::new(position)
            .explore(self.select(filter, Role::Main).into_iter().map(|row| self.summary(row)))
    }
}
