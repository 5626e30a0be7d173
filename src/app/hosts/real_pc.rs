//! What the program offers to a host that is itself a PC: it has its own BIOS, and little time to draw.

use core::time::Duration;

use crate::app::App;
use crate::app::context::Preferences;
use crate::pc::keyboard::{Key, Keystroke};

impl App {
    pub fn run_under_dos(&mut self) {
        self.context.accept(Preferences {
            ends_at_a_prompt: true,
            lacks_a_clipboard: true,
            ..self.context.preferences()
        });
    }

    /// Takes a key as the real int 16h gave it at `now`. It draws once, where a tick and a press draw twice.
    pub fn strike(&mut self, keystroke: Keystroke, now: Duration) {
        self.set_clock(now);
        self.handle_bare_key(keystroke);
    }

    /// Follows the real lamp, and says whether it has changed.
    pub fn set_num_lock(&mut self, is_on: bool) -> bool {
        let has_changed = is_on != self.keyboard.num_lock();
        if has_changed {
            self.press(Key::NumLock);
        }
        has_changed
    }
}
