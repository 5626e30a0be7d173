//! What a host needs if it has lamps and buttons of its own around the screen, as the web page has.
#![cfg(any(not(feature = "desktop"), all(clippy, test)))]

use super::dialogs::Setting;
use super::games::Presented;
use super::screen::Next;
use super::{App, library};
use crate::prelude::*;
use crate::rules::{GameKind, with_game};
use crate::store::save::Save;
use crate::store::settings::Language;

impl App {
    pub fn num_lock(&self) -> bool {
        self.keyboard.num_lock()
    }

    pub fn language(&self) -> Language {
        self.context.settings.language
    }

    pub fn switch_language(&mut self) {
        self.context.notice = None;
        self.switch(Setting::Language);
        self.follow(Next::Stay);
    }

    /// Opens the game in a file that is not on the disk, or the list of its games.
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.context.notice = None;
        let next = library::open_loose(name, bytes, &mut self.context);
        self.follow(next);
    }

    /// The games that the disk has refused, oldest first.
    pub fn unsaved_games(&self) -> &[Save] {
        &self.context.unsaved
    }

    pub fn record_extension(game: GameKind) -> &'static str {
        with_game!(game, G => G::RECORD_EXTENSION)
    }
}
