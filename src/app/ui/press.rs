//! From a keystroke to the shortcut that it stands for.

use super::keys::Shortcut::{self, *};
use crate::pc::keyboard::{GREY_KEY, Keystroke, scan};

/// These keep their own meaning on a layout that has them in the top row.
const NEVER_DIGITS: &str = "/*-+.,:@";
/// A French keyboard has its minus on the 6, which the manual needs as a direction.
const FRENCH_SIX: (char, u8) = ('-', 6);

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
