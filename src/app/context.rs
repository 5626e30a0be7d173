//! What all screens share: the clock, the settings, the speaker and the disk.

use core::time::Duration;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::outside::{ClipboardRequest, Outside};
use super::text::{Texts, fill};
use crate::pc::speaker::{Speaker, Tune};
use crate::prelude::*;
use crate::rules::GameKind;
use crate::sheet::Player;
use crate::store::disk::DiskError;
use crate::store::folder::DataFolder;
use crate::store::profile::Profile;
use crate::store::save::Save;
use crate::store::settings::{Pieces, Settings};

/// A message that stays until the next key.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// All that the options change: the settings, and two switches that last for one run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Draft {
    pub settings: Settings,
    pub turbo: bool,
    pub is_turned: bool,
}

pub struct Context {
    pub now: Duration,
    pub settings: Settings,
    /// As the disk last had it.
    pub profile: Profile,
    pub turbo: bool,
    /// Whether boards are seen from the other side.
    pub is_turned: bool,
    /// Whether the host can show only code page 437, as a terminal can.
    pub keeps_to_blocks: bool,
    pub game: GameKind,
    /// Where new games start, as long as it is a position of the chosen game.
    pub position: Option<String>,
    /// Black, then White.
    pub players: [Player; 2],
    /// The seed of the next game.
    pub next_seed: u64,
    pub notice: Option<Notice>,
    /// The games that the autosave could not hold, oldest first.
    pub unsaved: Vec<Save>,
    pub clipboard_request: Option<ClipboardRequest>,
    pub exited: bool,
    pub speaker: Speaker,
    pub folder: DataFolder,
    pub outside: Box<dyn Outside>,
}

impl Context {
    /// As the program of 1994 starts.
    pub fn new(folder: DataFolder, outside: Box<dyn Outside>) -> Context {
        Context {
            now: Duration::ZERO,
            settings: Settings::default(),
            profile: Profile::default(),
            turbo: false,
            is_turned: false,
            keeps_to_blocks: false,
            game: GameKind::default(),
            position: None,
            players: [Player::Human, Player::Computer],
            next_seed: 0,
            notice: None,
            unsaved: Vec::new(),
            clipboard_request: None,
            exited: false,
            speaker: Speaker::default(),
            folder,
            outside,
        }
    }

    pub fn texts(&self) -> &'static Texts {
        Texts::of(self.settings.language)
    }

    /// The look that boards are drawn in.
    pub fn pieces(&self) -> Pieces {
        if self.keeps_to_blocks { Pieces::Blocks } else { self.settings.pieces }
    }

    /// In the player's zone and language.
    pub fn date_text(&self, date: i64) -> Option<String> {
        let offset = Offset::from_seconds(self.outside.zone_offset(date)).ok()?;
        let local = offset.to_datetime(Timestamp::from_second(date).ok()?);
        let day = self.texts().load.date_format.replace('Y', &local.year().to_string());
        let day =
            day.replace('M', &format!("{:02}", local.month())).replace('D', &format!("{:02}", local.day()));
        Some(format!("{day} {:02}:{:02}", local.hour(), local.minute()))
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

    /// Says which file was written, by the template `success`, or why none was.
    pub fn report_write(&mut self, written: Result<String, DiskError>, success: &str) {
        let texts = self.texts();
        match written {
            Ok(name) => self.inform(fill(success, &[&name])),
            Err(error) => self.refuse(fill(texts.files.not_written, &[&texts.disk_fault(error)])),
        }
    }

    pub fn copy(&mut self, text: String, done: &str) {
        self.clipboard_request = Some(ClipboardRequest::Copy(text));
        self.inform(done);
    }

    pub fn ask_to_paste(&mut self) {
        self.clipboard_request = Some(ClipboardRequest::Paste);
    }

    pub fn draft(&self) -> Draft {
        Draft { settings: self.settings, turbo: self.turbo, is_turned: self.is_turned }
    }

    /// Puts `draft` in force, without keeping it, and returns what was.
    pub fn swap(&mut self, draft: Draft) -> Draft {
        let before = self.draft();
        Draft { settings: self.settings, turbo: self.turbo, is_turned: self.is_turned } = draft;
        before
    }

    /// Puts `draft` in force, and keeps it for later runs.
    pub fn accept(&mut self, draft: Draft) {
        let before = self.swap(draft).settings;
        if before.of(self.game).layout != self.settings.of(self.game).layout {
            self.position = None;
        }
        self.keep_settings(&before);
    }

    /// Keeps for later runs what has changed since `before`.
    pub fn keep_settings(&mut self, before: &Settings) {
        if *before != self.settings
            && let Err(error) = self.folder.keep_settings(before, &self.settings)
        {
            let texts = self.texts();
            self.warn(fill(texts.files.settings_not_kept, &[&texts.disk_fault(error)]));
        }
    }
}
