//! One row of a screen's table of bindings: an action's name, its keys and its label.

use super::keys::Keys;
use super::press::Press;
use crate::app::text::Label;

#[derive(Clone, Copy)]
pub struct Binding {
    /// What a script calls it.
    pub name: &'static str,
    pub keys: Keys,
    pub label: &'static Label,
    /// Whether it goes on for as long as its key is held.
    pub repeats: bool,
    /// Whether the options have a line for it. If not, it has a key on the keypad.
    pub is_in_options: bool,
    pub is_in_help: bool,
    /// Whether a phone gives it a button, once the screen names it. If not, a finger has another way.
    pub is_button: bool,
    /// Whether every screen has it.
    pub is_common: bool,
}

impl Binding {
    pub fn new(name: &'static str, keys: Keys, label: &'static Label) -> Binding {
        Binding {
            name,
            keys,
            label,
            repeats: false,
            is_in_options: true,
            is_in_help: true,
            is_button: true,
            is_common: false,
        }
    }
}

/// The row that a key is bound to.
pub fn find(rows: &[Binding], press: Press) -> Option<&Binding> {
    press.shortcuts.iter().flatten().find_map(|key| rows.iter().find(|row| row.keys.contains(key)))
}
