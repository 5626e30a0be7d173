//! What a host needs if it has lamps and buttons of its own around the screen, as the web page has.
#![cfg(any(not(feature = "desktop"), all(clippy, test)))]

use crate::app::App;
use crate::app::context::Preferences;
use crate::app::ui::screen::Next;
use crate::prelude::*;
use crate::sheet::Scoresheet;
use crate::store::settings::Language;

impl App {
    pub fn num_lock(&self) -> bool {
        self.keyboard.num_lock()
    }

    pub fn language(&self) -> Language {
        self.context.settings().language
    }

    pub fn switch_language(&mut self) {
        self.context.feedback().notice = None;
        self.follow(Next::Switch(Preferences::switch_language));
    }

    pub fn shows_title(&self) -> bool {
        self.screens.shows_title()
    }

    /// Says whether the host hides the picture. That stops a person's clock, as a dialog does.
    pub fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
    }

    pub fn switch_full_screen(&mut self) {
        self.follow(Next::Switch(|chosen| chosen.settings.full_screen ^= true));
    }

    /// Saves what is not saved yet, and leaves each screen at its work. A host calls it when it is put out of
    /// sight, and may be killed without a word.
    pub fn on_suspend(&mut self) {
        for screen in self.screens.all_mut() {
            screen.on_suspend(&mut self.context);
        }
        self.context.save_all();
        self.follow(Next::Stay);
    }

    /// Opens files that are not on the disk: one of games, a backup, or any number to import.
    #[cfg(feature = "roomy")]
    pub fn open_files(&mut self, files: Vec<(String, Vec<u8>)>) {
        self.context.feedback().notice = None;
        self.screens.close_overlays();
        let next = crate::app::screens::transfer::receive(files, &mut self.context);
        self.follow(next);
    }

    #[cfg(feature = "roomy")]
    pub fn back_up(&mut self) {
        self.context.save_all();
        crate::app::screens::transfer::back_up(&mut self.context);
        self.follow(Next::Stay);
    }

    /// The games that the disk has refused, oldest first.
    pub fn unsaved_games(&self) -> impl Iterator<Item = &Scoresheet> {
        self.context.library.unsaved().iter().map(|game| &game.sheet)
    }

    /// The extension of a game's record, and its text.
    pub fn record_of(&self, sheet: &Scoresheet) -> (&'static str, String) {
        (sheet.game().presentation().record_extension, self.context.view().record_of(sheet))
    }
}
