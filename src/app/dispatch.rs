//! From a key, a click or a name to an action of the top screen.

use super::App;
use super::context::{Context, View};
use super::screens::library;
use super::ui::binding::{self, Binding};
use super::ui::canvas::Target;
use super::ui::input::Gesture;
use super::ui::keys::{self, Keys, Shortcut};
use super::ui::list;
use super::ui::press::Press;
use super::ui::screen::{Bindings, Handler, Next, Screen};
use crate::database::Contents;
use crate::pc::keyboard::{Key, Keystroke};
use crate::pc::mouse::{MouseEvent, Pointer};
use crate::prelude::*;
use crate::record::DefaultStart;
use crate::store::record_file;
use crate::store::settings::Pieces;

/// What the guard calls the typing of a letter, which is no action.
const TYPING: &str = "";

/// The table of a screen: its own actions, and then those that every screen has.
pub(super) fn bindings_of(screen: &dyn Screen, view: &View) -> Bindings {
    let mut table = screen.bindings(view);
    table.fill_in(common_bindings(view));
    if view.preferences.is_in_terminal {
        // There it ends the program.
        table.drop_keys(|key| key == keys::COPY);
    }
    table
}

fn common_bindings(view: &View) -> Bindings {
    use Shortcut::Function;

    let labels = &view.texts.actions;
    let mut table = Bindings::new();
    let mut add = |name, keys: Keys, label, run: fn(&mut Context) -> Next| {
        let is_in_options = name != "options";
        let binding = Binding { is_common: true, is_in_options, ..Binding::new(name, keys, label) };
        table.push(binding, Handler::plain(run));
    };
    add("options", keys::OPTIONS, &labels.options, |_| Next::Options);
    add("help", keys::HELP | Function(5), &labels.help, |_| Next::Help);
    if !view.preferences.is_viewer {
        add("turbo", Function(8).into(), &labels.turbo, |_| Next::Switch(|chosen| chosen.turbo ^= true));
    }
    add("turn-board", Function(7).into(), &labels.turn_board, |_| {
        Next::Switch(|chosen| chosen.is_turned ^= true)
    });
    if !view.preferences.is_in_terminal {
        let other_look = &labels.other_look[view.preferences.settings.pieces as usize];
        add("pieces", Function(9).into(), other_look, |_| {
            Next::Switch(|chosen| list::turn(&mut chosen.settings.pieces, Pieces::ALL, true))
        });
        add("full-screen", Function(11).into(), &labels.full_screen, |_| {
            Next::Switch(|chosen| chosen.settings.full_screen ^= true)
        });
    }
    if !view.preferences.is_viewer {
        add("screenshot", Function(12).into(), &labels.screenshot, |_| Next::Screenshot);
        add("paste", keys::PASTE.into(), &labels.paste, |context| {
            context.ask_to_paste();
            Next::Stay
        });
    }
    table
}

impl App {
    /// A key goes down.
    pub fn press(&mut self, key: Key) {
        for keystroke in self.keystrokes(key) {
            self.handle_key(keystroke, false);
        }
    }

    /// A key that is held comes again.
    pub fn repeat(&mut self, key: Key) {
        if key != Key::NumLock {
            for keystroke in self.keystrokes(key) {
                self.handle_key(keystroke, true);
            }
        }
    }

    pub fn mouse(&mut self, event: MouseEvent) {
        if let MouseEvent::LeftClick(pointer) = event {
            self.context.is_by_finger = false;
            if !self.admits_click(pointer) {
                return;
            }
        }
        self.follow_pointer(event);
    }

    /// A click has passed the guard by now.
    pub(super) fn follow_pointer(&mut self, event: MouseEvent) {
        match event {
            MouseEvent::Moved(pointer) => self.point(Gesture::Hover(pointer)),
            MouseEvent::LeftClick(pointer) => self.click(pointer),
            MouseEvent::LeftRelease(pointer) if self.is_dragging => {
                self.is_dragging = false;
                self.point(Gesture::Release(pointer));
            }
            MouseEvent::LeftRelease(_) => {}
            MouseEvent::RightClick => _ = self.perform("back"),
        }
    }

    /// Does the action `name` of the top screen, and returns whether it has one.
    pub fn perform(&mut self, name: &str) -> bool {
        self.perform_from(self.table(), name)
    }

    fn perform_from(&mut self, table: Bindings, name: &str) -> bool {
        let Some(handler) = table.into_handler(name).filter(|_| !self.has_exited()) else {
            return false;
        };
        self.context.feedback().notice = None;
        self.run(handler);
        true
    }

    /// Opens the game or the position in `text`, unless the screen has a use for it. It is empty if the host has
    /// no text to give.
    pub fn paste(&mut self, text: &str) {
        self.context.feedback().notice = None;
        let texts = self.context.texts();
        let next = if text.trim().is_empty() {
            self.context.refuse(texts.files.nothing_pasted);
            Next::Stay
        } else if self.has_exited() || self.screens.top_mut().takes_text(text, &mut self.context) {
            Next::Stay
        } else {
            let pasted = record_file::of_text(text.to_owned(), DefaultStart::default());
            library::open_loose(texts.load.clipboard, pasted.map(Contents::Plain), &mut self.context)
        };
        self.follow(next);
    }

    /// Says that a paste was longer than the host takes.
    pub fn refuse_long_paste(&mut self) {
        let texts = self.context.texts();
        self.context.refuse(texts.files.paste_too_long);
        self.follow(Next::Stay);
    }

    /// The bindings of the top screen, until the program has ended.
    pub fn actions(&self) -> Vec<Binding> {
        if self.has_exited() { Vec::new() } else { self.table().rows().to_vec() }
    }

    fn table(&self) -> Bindings {
        bindings_of(self.screens.top(), &self.context.view_with(self.shown_preferences))
    }

    pub(super) fn keystrokes(&mut self, key: Key) -> Vec<Keystroke> {
        self.keyboard.press(key);
        if key == Key::NumLock {
            self.context.feedback().notice = None;
            self.refresh();
        }
        core::iter::from_fn(|| self.keyboard.read()).collect()
    }

    pub(super) fn handle_key(&mut self, keystroke: Keystroke, is_repeat: bool) {
        if self.has_exited() {
            return;
        }
        self.context.is_by_finger = false;
        let press = Press::from(keystroke);
        if !is_repeat || self.context.guard.is_held(TYPING) {
            self.context.feedback().notice = None;
            if self.screens.top_mut().takes_key(press, &mut self.context) {
                self.context.guard.note_key(Some(TYPING));
                return self.follow(Next::Stay);
            }
        }
        let table = self.table();
        let bound = binding::find(table.rows(), press).copied();
        let now = self.context.now();
        let guard = &mut self.context.guard;
        if is_repeat && !bound.as_ref().is_some_and(|binding| guard.is_held(binding.name)) {
            return;
        }
        guard.note_key(bound.as_ref().filter(|binding| binding.repeats).map(|binding| binding.name));
        let skips_a_result =
            |binding: &Binding| binding.keys.contains(&Shortcut::Enter) && guard.busy_until(now).is_some();
        match bound.filter(|binding| !skips_a_result(binding)) {
            Some(binding) => _ = self.perform_from(table, binding.name),
            None => self.follow(Next::Stay),
        }
    }

    /// `place` is where the hand is, which tells the second half of a double click.
    pub(super) fn admits_click(&mut self, place: Pointer) -> bool {
        let now = self.context.now();
        self.is_dragging = false;
        !self.has_exited() && self.context.guard.admits_click(place, now)
    }

    fn click(&mut self, pointer: Pointer) {
        self.context.feedback().notice = None;
        match self.canvas.button_at(pointer) {
            Some(Target::Action(name)) => _ = self.perform(name),
            Some(Target::Line(line)) => {
                let next = self.screens.top_mut().choose(line, &mut self.context);
                self.follow(next);
            }
            None => {
                self.is_dragging = true;
                self.point(Gesture::Click(pointer));
            }
        }
    }

    fn point(&mut self, gesture: Gesture) {
        if !self.has_exited() {
            let next = self.screens.top_mut().point(gesture, &mut self.context);
            self.follow(next);
        }
    }
}
