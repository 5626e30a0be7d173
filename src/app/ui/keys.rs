//! The keys that an action can be bound to, and those that mean the same on every screen.

use core::ops::{BitOr, Deref};

use Shortcut::*;

use super::input::Arrow;
use crate::app::text::Texts;
use crate::prelude::*;

pub const NONE: Keys = Keys::of(&[]);
pub const ACCEPT: Keys = Keys::of(&[Enter, Digit(5), Symbol(b' ')]);
pub const BACK: Keys = Keys::of(&[Digit(0), Esc]);
pub const OPTIONS: Keys = Keys::of(&[Symbol(b'.'), Function(10)]);
pub const HELP: Keys = Keys::of(&[Symbol(b'/'), Function(1)]);
pub const SAVE: Keys = Keys::of(&[Symbol(b'*'), Function(2)]);
pub const PREVIOUS: Keys = Keys::of(&[Symbol(b'-'), Function(3)]);
pub const NEXT: Keys = Keys::of(&[Symbol(b'+'), Function(4)]);
pub const ANALYSE: Shortcut = Symbol(b'a');
pub const REVIEW: Shortcut = Function(6);
pub const REPLAY: Shortcut = Symbol(b'v');
pub const COPY: Shortcut = Control(b'c');
pub const PASTE: Shortcut = Control(b'v');

const MOST_KEYS: usize = 8;
/// The symbols that the keypad has.
const KEYPAD_SYMBOLS: &[u8] = b"/*-+.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// On the keypad, or in the top row.
    Digit(u8),
    /// The grey key that doubles this digit of the keypad.
    Grey(u8),
    /// Any other character of ASCII. A letter is in lower case.
    Symbol(u8),
    Function(u8),
    /// A letter in lower case, with Ctrl.
    Control(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
}

/// The keys of one action, which `|` joins. The first is the one that a legend shows.
#[derive(Clone, Copy)]
pub struct Keys {
    shortcuts: [Shortcut; MOST_KEYS],
    count: usize,
}

impl Keys {
    #[cfg_attr(for_size, optimize(speed))]
    pub const fn of(shortcuts: &[Shortcut]) -> Keys {
        let mut keys = Keys { shortcuts: [Esc; MOST_KEYS], count: shortcuts.len() };
        keys.shortcuts.split_at_mut(shortcuts.len()).0.copy_from_slice(shortcuts);
        keys
    }

    #[cfg_attr(for_size, optimize(speed))]
    fn followed_by(mut self, more: &[Shortcut]) -> Keys {
        self.shortcuts[self.count..][..more.len()].copy_from_slice(more);
        self.count += more.len();
        self
    }

    #[cfg_attr(for_size, optimize(speed))]
    pub fn without(self, is_dropped: impl Fn(Shortcut) -> bool) -> Keys {
        self.iter().filter(|&&key| !is_dropped(key)).fold(NONE, |kept, &key| kept | key)
    }
}

impl Deref for Keys {
    type Target = [Shortcut];

    fn deref(&self) -> &[Shortcut] {
        &self.shortcuts[..self.count]
    }
}

impl From<Shortcut> for Keys {
    fn from(shortcut: Shortcut) -> Keys {
        Keys::of(&[shortcut])
    }
}

impl<More: Into<Keys>> BitOr<More> for Keys {
    type Output = Keys;

    fn bitor(self, more: More) -> Keys {
        self.followed_by(&more.into())
    }
}

impl<More: Into<Keys>> BitOr<More> for Shortcut {
    type Output = Keys;

    fn bitor(self, more: More) -> Keys {
        Keys::from(self) | more
    }
}

/// The digit that points this way, and its grey key.
pub fn of_arrow(arrow: Arrow) -> Keys {
    Digit(arrow as u8) | Grey(arrow as u8)
}

impl Shortcut {
    pub fn is_on_keypad(self) -> bool {
        match self {
            Digit(_) | Enter => true,
            Symbol(symbol) => KEYPAD_SYMBOLS.contains(&symbol),
            _ => false,
        }
    }

    /// As the player reads it.
    pub fn name(self, texts: &Texts) -> String {
        let names = &texts.keys;
        match self {
            Digit(digit) => digit.to_string(),
            Grey(digit) => names.grey[usize::from(digit)].to_owned(),
            Symbol(b' ') => names.space.to_owned(),
            Symbol(symbol) => char::from(symbol).to_ascii_uppercase().to_string(),
            Function(number) => format!("F{number}"),
            Control(letter) => format!("Ctrl-{}", char::from(letter).to_ascii_uppercase()),
            Enter => names.enter.to_owned(),
            Esc => "Esc".to_owned(),
            Tab => "Tab".to_owned(),
            Backspace => names.backspace.to_owned(),
        }
    }
}
