//! All that a screen may look at while it draws.

use core::time::Duration;

use super::preferences::{NextGame, Preferences};
use crate::app::text::Texts;
use crate::database::{Database, Date};
use crate::engine::Strength;
use crate::live::{LiveGame, Machine, Meeting, Outside};
use crate::pc::serial::{Exchange, Medium};
use crate::prelude::*;
use crate::record;
use crate::rules::{GameKind, Side};
use crate::sheet::Scoresheet;
use crate::store::library::Library;
use crate::store::profile::{Day, Progress};

const SECONDS_A_DAY: i64 = 86_400;

pub struct View<'a> {
    pub now: Duration,
    pub texts: &'static Texts,
    /// While the options are open, as they would be if they were accepted.
    pub preferences: Preferences,
    pub is_by_finger: bool,
    pub next_game: &'a NextGame,
    pub library: &'a Library,
    pub database: &'a Database,
    pub game: &'a LiveGame,
    pub meeting: Option<&'a Meeting>,
    /// The last line of chat.
    pub said: Option<&'a str>,
    pub(super) outside: &'a dyn Outside,
}

impl View<'_> {
    pub fn machine(&self) -> Machine {
        Machine { now: self.now, processor: self.preferences.settings.cpu, turbo: self.preferences.turbo }
    }

    pub fn is_turned(&self) -> bool {
        self.preferences.is_turned
    }

    /// Whether the screen must be the same in every run.
    pub fn is_reproducible(&self) -> bool {
        self.outside.is_reproducible()
    }

    /// What this host's lines to a friend are, if it has any.
    pub fn medium(&self) -> Option<Medium> {
        self.outside.exchange().map(Exchange::medium)
    }

    pub fn progress(&self, game: GameKind) -> &Progress {
        self.library.profile().of(game)
    }

    /// How well the computer plays in a new game.
    pub fn strength(&self, game: GameKind) -> Strength {
        match self.preferences.settings.is_adaptive {
            true => Strength::Skill(self.progress(game).matching_skill()),
            false => self.preferences.settings.strength,
        }
    }

    /// The same in the seat of `side`, which may have a strength of its own.
    pub fn strength_of(&self, side: Side, game: GameKind) -> Strength {
        self.preferences.settings.own_strengths[side.index()].unwrap_or_else(|| self.strength(game))
    }

    pub fn zone(&self) -> impl Fn(i64) -> i32 {
        |date| self.outside.zone_offset(date)
    }

    pub fn today(&self) -> Day {
        let now = self.outside.date();
        Day((now + i64::from(self.outside.zone_offset(now))).div_euclid(SECONDS_A_DAY))
    }

    /// In the player's zone and language.
    pub fn date_text(&self, date: i64) -> Option<String> {
        let local = record::local_time(date, self.outside.zone_offset(date))?;
        let day = Date::of_time(local)?.text(self.texts.load.date_format);
        Some(format!("{day} {:02}:{:02}", local.hour(), local.minute()))
    }

    /// With its date in the player's zone.
    pub fn record_of(&self, sheet: &Scoresheet) -> String {
        record::text(sheet, &self.zone())
    }
}
