//! What all screens share: the clock, the settings, the speaker and the disk.

use core::time::Duration;
use std::io;

use super::outside::Outside;
use super::text::{Texts, fill};
use crate::pc::speaker::{Speaker, Tune};
use crate::prelude::*;
use crate::rules::GameKind;
use crate::store::folder::DataFolder;
use crate::store::save::{Player, Save};
use crate::store::settings::Settings;

/// How the program starts.
pub struct Setup {
    pub folder: DataFolder,
    pub settings: Settings,
    /// The defaults stand in for settings that could not be read.
    pub settings_damaged: bool,
    pub game: GameKind,
    /// Where new games of `game` start, in place of the layout.
    pub position: Option<String>,
    /// Black, then White.
    pub players: [Player; 2],
    pub seed: u64,
}

/// A message that stays until the next key.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

pub struct Context {
    pub now: Duration,
    pub settings: Settings,
    pub turbo: bool,
    pub game: GameKind,
    /// Where new games start, as long as it is a position of the chosen game.
    pub position: Option<String>,
    pub players: [Player; 2],
    /// The seed of the next game.
    pub next_seed: u64,
    pub notice: Option<Notice>,
    /// The games that the autosave could not hold, oldest first.
    pub unsaved: Vec<Save>,
    pub exited: bool,
    pub speaker: Speaker,
    pub folder: DataFolder,
    pub outside: Box<dyn Outside>,
}

impl Context {
    pub fn new(setup: Setup, outside: Box<dyn Outside>) -> Context {
        let mut context = Context {
            now: Duration::ZERO,
            settings: setup.settings,
            turbo: false,
            game: setup.game,
            position: setup.position,
            players: setup.players,
            next_seed: setup.seed,
            notice: None,
            unsaved: Vec::new(),
            exited: false,
            speaker: Speaker::default(),
            folder: setup.folder,
            outside,
        };
        if setup.settings_damaged {
            context.warn(context.texts().files.settings_damaged);
        }
        context
    }

    pub fn texts(&self) -> &'static Texts {
        Texts::of(self.settings.language)
    }

    /// Each game of a run has its own seed.
    pub fn take_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    pub fn sound(&mut self, tune: Tune) {
        if self.settings.sound {
            self.speaker.play(tune, self.now);
        }
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true });
    }

    /// The sound, and the reason.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.sound(Tune::Invalid);
        self.warn(reason);
    }

    /// Says which file was written, or why none was.
    pub fn report_write(
        &mut self,
        written: io::Result<String>,
        success: impl FnOnce(&Texts, String) -> String,
    ) {
        let texts = self.texts();
        match written {
            Ok(name) => self.inform(success(texts, name)),
            Err(error) => self.refuse(fill(texts.files.not_written, &[&texts.disk_fault(&error)])),
        }
    }

    /// Keeps for later runs what has changed since `before`.
    pub fn keep_settings(&mut self, before: &Settings) {
        if *before != self.settings
            && let Err(error) = self.folder.keep_settings(before, &self.settings)
        {
            let texts = self.texts();
            self.warn(fill(texts.files.settings_not_kept, &[&texts.disk_fault(&error)]));
        }
    }
}
