//! What the player has chosen.

use super::Context;
use crate::app::text::fill;
use crate::app::ui::list;
use crate::prelude::*;
use crate::rules::{GameKind, Side};
use crate::sheet::{Seat, TimeControl};
use crate::store::settings::{Language, Pieces, Settings};

/// All that the options change: the settings, and what lasts for one run.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Preferences {
    pub settings: Settings,
    pub turbo: bool,
    /// Whether boards are seen from the other side.
    pub is_turned: bool,
    /// A terminal can show only code page 437, and has no full screen.
    pub is_in_terminal: bool,
    /// Whether the program ends at a prompt, where its last words are printed.
    pub ends_at_a_prompt: bool,
    /// Whether what is copied stays within the program.
    pub lacks_a_clipboard: bool,
    /// Whether it only shows the games of a study, and leads nowhere else.
    pub is_viewer: bool,
}

impl Preferences {
    /// The look that boards are drawn in.
    pub fn pieces(&self) -> Pieces {
        if self.is_in_terminal { Pieces::Blocks } else { self.settings.pieces }
    }

    pub fn switch_language(&mut self) {
        list::turn(&mut self.settings.language, Language::ALL, true);
    }
}

/// What the next game starts with, beside the settings.
#[derive(Default)]
pub struct NextGame {
    /// The game that the menu shows.
    pub kind: GameKind,
    /// Where new games start, if it is a position of their game.
    pub position: Option<String>,
    pub seed: u64,
    /// Black's, then White's.
    pub entrants: [Option<Entrant>; 2],
}

/// An engine that the command line has named for a side.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// Without a processor, it thinks on the PC's.
    pub seat: Seat,
    pub clock: Option<TimeControl>,
}

impl NextGame {
    /// What plays `side` in place of the computer.
    pub fn guest(&self, side: Side) -> Option<&Seat> {
        self.entrants[side.index()].as_ref().map(|entrant| &entrant.seat).filter(|seat| seat.is_guest())
    }

    /// Each game of a run has its own seed.
    pub fn take_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(1);
        seed
    }
}

impl Context {
    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// Puts `preferences` in force, and keeps for later runs the settings that have changed.
    pub fn accept(&mut self, preferences: Preferences) {
        let (before, after) = (self.preferences.settings, preferences.settings);
        self.preferences = preferences;
        if before.of(self.next_game.kind).layout != after.of(self.next_game.kind).layout {
            self.next_game.position = None;
        }
        if before != after
            && let Err(error) = self.library.folder().keep_settings(&before, &after)
        {
            let texts = self.texts();
            self.warn(&fill(texts.files.settings_not_kept, &[&texts.disk_fault(error)]));
        }
    }

    /// Puts in force the kept settings that have changed since they were `before`, but for full screen, which
    /// nobody has asked for just now.
    pub fn adopt_kept_settings(&mut self, before: &Settings) {
        if let Ok((after, _)) = self.library.folder().settings() {
            let after = Settings { full_screen: before.full_screen, ..after };
            self.preferences.settings = self.preferences.settings.with_changes(before, &after);
        }
    }

    pub fn accept_settings(&mut self, settings: Settings) {
        self.accept(Preferences { settings, ..self.preferences });
    }
}
