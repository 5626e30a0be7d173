//! The keys that an action can be bound to, and those that mean the same on every screen.

use Shortcut::*;

use super::input::Arrow;
use crate::app::text::Texts;
use crate::pc::keyboard::{GREY_KEY, Keystroke, scan};
use crate::prelude::*;

// In each list, the first key is the one that a legend shows.
pub const ACCEPT: &[Shortcut] = &[Enter, Digit(5), Symbol(b' ')];
pub const BACK: &[Shortcut] = &[Digit(0), Esc];
pub const OPTIONS: &[Shortcut] = &[Symbol(b'.'), Function(10)];
pub const HELP: &[Shortcut] = &[Symbol(b'/'), Function(1)];
pub const SAVE: &[Shortcut] = &[Symbol(b'*'), Function(2)];
pub const PREVIOUS: &[Shortcut] = &[Symbol(b'-'), Function(3)];
pub const NEXT: &[Shortcut] = &[Symbol(b'+'), Function(4)];
pub const ANALYSE: &[Shortcut] = &[Symbol(b'a')];
pub const REVIEW: &[Shortcut] = &[Function(6)];

/// The symbols that the keypad has.
const KEYPAD_SYMBOLS: &[u8] = b"/*-+.";
/// These keep their own meaning on a layout that has them in the top row.
const NEVER_DIGITS: &str = "/*-+.,:@";
/// A French keyboard has its minus on the 6, which the manual needs as a direction.
const FRENCH_SIX: (char, u8) = ('-', 6);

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

/// The digit that points this way, and its grey key.
pub fn of_arrow(arrow: Arrow) -> [Shortcut; 2] {
    [Digit(arrow as u8), Grey(arrow as u8)]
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

/// A keystroke, in each of the ways that a screen may want it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    /// What it may be bound as, the likeliest first. The top row gives its digits without Shift on any layout.
    pub shortcuts: [Option<Shortcut>; 2],
    /// The printable character, for a prompt.
    pub typed: Option<char>,
    pub is_on_keypad: bool,
    /// It would have been a digit with NumLock on.
    pub lacks_num_lock: bool,
}

impl From<Keystroke> for Press {
    fn from(key: Keystroke) -> Press {
        let digit_in = |row: [u8; 10]| row.iter().position(|&code| code == key.scan).map(|digit| digit as u8);
        let pad_digit = digit_in(scan::PAD_DIGITS);
        let shortcuts = match (pad_digit, key.typed) {
            // Insert is what a terminal sends for the keypad's 0 with NumLock off.
            (Some(0), _) if key.character == GREY_KEY => [Some(Esc), None],
            (Some(digit), _) if key.character == GREY_KEY => [Some(Grey(digit)), None],
            (Some(digit), _) => [Some(Digit(digit)), None],
            (None, Some(typed)) => of_character(typed, digit_in(scan::TOP_ROW)),
            (None, None) => [of_place(key), None],
        };
        let signs = [scan::PAD_DOT, scan::PAD_SLASH, scan::PAD_STAR, scan::PAD_MINUS, scan::PAD_PLUS];
        Press {
            shortcuts,
            typed: key.typed,
            is_on_keypad: key.character != GREY_KEY && (pad_digit.is_some() || signs.contains(&key.scan)),
            lacks_num_lock: pad_digit.is_some() && key.character == 0,
        }
    }
}

fn of_character(typed: char, top_row: Option<u8>) -> [Option<Shortcut>; 2] {
    let symbol = match typed {
        '0'..='9' => return [Some(Digit(typed as u8 - b'0')), None],
        _ if top_row.is_some_and(|digit| (typed, digit) == FRENCH_SIX) => None,
        // Many keypads have a comma for their point.
        ',' => Some(Symbol(b'.')),
        _ => typed.is_ascii().then(|| Symbol(typed.to_ascii_lowercase() as u8)),
    };
    let is_a_digit_too = symbol.is_none() || !NEVER_DIGITS.contains(typed);
    [symbol, top_row.filter(|_| is_a_digit_too).map(Digit)]
}

/// The keys that type nothing.
fn of_place(key: Keystroke) -> Option<Shortcut> {
    if let Some(index) = scan::FUNCTIONS.iter().position(|&code| code == key.scan) {
        return Some(Function(index as u8 + 1));
    }
    match key.scan {
        scan::ENTER => Some(Enter),
        scan::ESC => Some(Esc),
        scan::TAB => Some(Tab),
        scan::BACKSPACE => Some(Backspace),
        // This is Delete too, which a terminal sends for the keypad's point with NumLock off.
        scan::PAD_DOT => Some(Symbol(b'.')),
        _ => (1..=26).contains(&key.character).then(|| Control(b'a' + key.character - 1)),
    }
}
