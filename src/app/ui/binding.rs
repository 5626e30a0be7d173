//! One row of a screen's table of bindings: an action's name, its keys and its label.

use arrayvec::ArrayVec;

use super::keys::{Press, Shortcut};
use crate::app::text::Label;

const MOST_KEYS: usize = 8;

#[derive(Clone)]
pub struct Binding {
    /// What a script calls it.
    pub name: &'static str,
    pub keys: ArrayVec<Shortcut, MOST_KEYS>,
    pub label: &'static Label,
    /// Whether it goes on for as long as its key is held.
    pub repeats: bool,
    /// Whether the options have a line for it. If not, it has a key on the keypad.
    pub is_in_options: bool,
    pub is_in_help: bool,
    /// Whether every screen has it.
    pub is_common: bool,
}

impl Binding {
    pub fn new(name: &'static str, label: &'static Label) -> Binding {
        Binding {
            name,
            keys: ArrayVec::new(),
            label,
            repeats: false,
            is_in_options: true,
            is_in_help: true,
            is_common: false,
        }
    }

    pub fn on(&mut self, keys: &[Shortcut]) -> &mut Binding {
        self.keys.extend(keys.iter().copied());
        self
    }

    pub fn repeating(&mut self) -> &mut Binding {
        self.repeats = true;
        self
    }

    /// For what would make no sense as a line of the options, such as accepting.
    pub fn by_key_only(&mut self) -> &mut Binding {
        self.is_in_options = false;
        self
    }

    /// For what moves a cursor or a bar.
    pub fn steering(&mut self) -> &mut Binding {
        self.repeating().by_key_only()
    }
}

/// The row that a key is bound to.
pub fn find(rows: &[Binding], press: Press) -> Option<&Binding> {
    press.shortcuts.iter().flatten().find_map(|key| rows.iter().find(|row| row.keys.contains(key)))
}
