//! What the program gives its host, and what it offers to the hosts that have more than keys and a screen.

#[cfg(feature = "desktop")]
pub mod film;
mod front_panel;
#[cfg(feature = "desktop")]
mod no_disk;
#[cfg(any(feature = "web", test))]
pub mod phone;
#[cfg(any(feature = "dos", all(clippy, test)))]
mod real_pc;
#[cfg(feature = "desktop")]
mod viewer;

use super::App;
use super::context::{ClipboardRequest, Preferences};
use super::text::fill;
use crate::pc::keyboard::{Key, Keystroke};
use crate::pc::speaker::Tone;
use crate::pc::vga::Vga;
use crate::prelude::*;

impl App {
    pub fn run_in_terminal(&mut self) {
        self.context.accept(Preferences {
            is_in_terminal: true,
            ends_at_a_prompt: true,
            ..self.context.preferences()
        });
        self.refresh();
    }

    /// A key from a host that cannot tell whether it is held.
    pub fn press_or_repeat(&mut self, key: Key) {
        for keystroke in self.keystrokes(key) {
            self.handle_bare_key(keystroke);
        }
    }

    fn handle_bare_key(&mut self, keystroke: Keystroke) {
        let now = self.context.now();
        let is_repeat = self.context.guard.looks_repeated(keystroke, now);
        self.handle_key(keystroke, is_repeat);
    }

    pub fn vga(&self) -> &Vga {
        self.canvas.vga()
    }

    pub fn take_tones(&mut self) -> Vec<Tone> {
        self.context.feedback().speaker.take_tones()
    }

    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.context.feedback().clipboard_request.take()
    }

    pub fn wants_sound(&self) -> bool {
        self.context.settings().sound
    }

    pub fn wants_scan_lines(&self) -> bool {
        self.shown_preferences.settings.crt
    }

    pub fn wants_full_screen(&self) -> bool {
        self.context.settings().full_screen
    }

    /// Whether ending now would lose a game, but for [`parting_words`](App::parting_words).
    pub fn has_unsaved_games(&self) -> bool {
        !self.context.library.unsaved().is_empty()
    }

    /// What stays on the terminal afterwards: the authors' notice, and any game that no disk would take.
    pub fn parting_words(&self) -> Vec<String> {
        let view = self.context.view();
        let notice = view.texts.menu.farewell.into_iter().filter(|_| self.has_exited());
        let records = view.library.unsaved().iter().map(|game| view.record_of(&game.sheet));
        let unsaved = records.map(|record| format!("{}\n{record}", view.texts.files.unsaved_record));
        notice.map(str::to_owned).chain(unsaved).collect()
    }

    /// What to show instead, on a terminal of too few columns or rows.
    pub fn too_small(&self, (columns, rows): (u16, u16)) -> String {
        fill(self.context.texts().menu.too_small, &[&columns, &rows])
    }
}
