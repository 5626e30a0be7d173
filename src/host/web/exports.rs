//! What the page asks of the program.

use core::cell::RefCell;

use super::display::Display;
use super::keys;
use super::machine::Machine;
use super::page::{self, Span};
use crate::app::App;
use crate::pc::mouse::{MouseEvent, Pointer};
use crate::prelude::*;
use crate::store::save;
use crate::store::settings::Language;

std::thread_local! {
    static MACHINE: RefCell<Option<Machine>> = const { RefCell::new(None) };
}

fn with_machine<T>(act: impl FnOnce(&mut Machine) -> T) -> T {
    MACHINE.with_borrow_mut(|machine| act(machine.as_mut().expect("the page boots it first")))
}

pub fn with_app(act: impl FnOnce(&mut App)) {
    with_machine(|machine| act(machine.ticked()));
}

/// Takes the names and values of the address, and gives a message for each that is bad.
#[unsafe(no_mangle)]
extern "C" fn boot(entropy: u64, prefers_french: bool) {
    let (address, mut faults) = (page::take_pairs(), Vec::new());
    let language = if prefers_french { Language::French } else { Language::English };
    let mut machine = Machine::boot(&address, entropy, language, &mut faults);
    if let Some(ended) = MACHINE.take() {
        machine.left_unsaved = ended.unsaved_games().cloned().collect();
        machine.set_full_screen(ended.app.wants_full_screen());
        machine.display = ended.display.blank();
    }
    MACHINE.set(Some(machine));
    faults.iter().for_each(|fault| page::give(&Span::text(fault)));
}

#[unsafe(no_mangle)]
extern "C" fn resize(width: usize, height: usize) {
    with_machine(|machine| machine.display = Display::of_size((width, height)));
}

/// Returns the milliseconds until it should be called again.
#[unsafe(no_mangle)]
extern "C" fn present(is_for_phone: bool, is_covered: bool) -> u32 {
    with_machine(|machine| machine.present(is_for_phone, is_covered)).as_millis() as u32
}

/// What the page shows outside the picture, a bit each.
#[unsafe(no_mangle)]
extern "C" fn status() -> u32 {
    with_machine(|machine| {
        let app = &machine.app;
        let bits = [
            app.num_lock(),
            app.language() == Language::English,
            app.wants_full_screen(),
            app.has_exited(),
            machine.unsaved_games().next().is_some(),
            app.wants_sound(),
            app.shows_title(),
        ];
        bits.into_iter().zip(0..).map(|(is_set, place)| u32::from(is_set) << place).sum()
    })
}

/// Takes the `code` and the `key` of an event, and returns whether the PC has such a key.
#[unsafe(no_mangle)]
extern "C" fn press(has_control: bool, is_repeat: bool) -> bool {
    let key = keys::key(&page::take_text(), &page::take_text(), has_control);
    key.inspect(|&key| with_app(|app| if is_repeat { app.repeat(key) } else { app.press(key) })).is_some()
}

pub fn event_of(action: u32, pointer: Option<Pointer>) -> Option<MouseEvent> {
    match action {
        0 => pointer.map(MouseEvent::Moved),
        1 => pointer.map(MouseEvent::LeftClick),
        2 => Some(MouseEvent::LeftRelease(pointer)),
        _ => Some(MouseEvent::RightClick),
    }
}

#[unsafe(no_mangle)]
extern "C" fn point(action: u32, column: i32, row: i32) {
    if let Some(event) = event_of(action, Pointer::at(column, row)) {
        with_app(|app| app.mouse(event));
    }
}

/// Takes the clipboard's text.
#[unsafe(no_mangle)]
extern "C" fn paste() {
    let text = page::take_text();
    with_app(|app| app.paste(&text));
}

/// Takes the name and the bytes of each file.
#[unsafe(no_mangle)]
extern "C" fn open_files(count: usize) {
    let files = (0..count).map(|_| (page::take_text(), page::take())).collect();
    with_app(|app| app.open_files(files));
}

#[unsafe(no_mangle)]
extern "C" fn back_up() {
    with_app(App::back_up);
}

#[unsafe(no_mangle)]
extern "C" fn switch_language() {
    with_app(App::switch_language);
}

#[unsafe(no_mangle)]
extern "C" fn on_suspend() {
    with_app(App::on_suspend);
}

#[unsafe(no_mangle)]
extern "C" fn on_exit() {
    with_app(App::on_exit);
}

/// Gives the save of each game that storage has refused.
#[unsafe(no_mangle)]
extern "C" fn unsaved_games() {
    with_machine(|machine| {
        machine.unsaved_games().for_each(|game| page::give(&Span::of(&save::encode(game))))
    });
}

/// Takes a save, and gives the extension and the text of its record, unless it cannot be read.
#[unsafe(no_mangle)]
extern "C" fn record_of() {
    let Ok(sheet) = save::decode(&page::take()) else { return };
    let (extension, record) = with_machine(|machine| machine.app.record_of(&sheet));
    page::give(&Span::text(extension));
    page::give(&Span::text(&record));
}
