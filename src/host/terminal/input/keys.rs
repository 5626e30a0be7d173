//! The keys that a terminal's characters and sequences stand for: xterm's, the Linux console's and kitty's.

use crate::pc::keyboard::Key;

/// The bits of a sequence's second parameter, once 1 has been taken from it.
const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;
const SUPER: u32 = 8;

/// The kitty protocol numbers the keys that type nothing in Unicode's private area.
const KITTY_NUM_LOCK: u32 = 57360;
const KITTY_KEYPAD: u32 = 57399;
/// From `KITTY_KEYPAD` on. Its second half is the keypad with NumLock off.
#[rustfmt::skip]
const KITTY_KEYPAD_KEYS: [Key; 29] = {
    use Key::*;
    [
        Pad(0), Pad(1), Pad(2), Pad(3), Pad(4), Pad(5), Pad(6), Pad(7), Pad(8), Pad(9),
        PadDot, PadSlash, PadStar, PadMinus, PadPlus, Enter, Character('='), PadDot,
        Pad(4), Pad(6), Pad(8), Pad(2), Pad(9), Pad(3), Pad(7), Pad(1), Pad(0), PadDot, Pad(5),
    ]
};

pub fn of_character(character: char) -> Option<Key> {
    Some(match character {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\x01'..='\x1a' => Key::of_control_code(character as u8)?,
        // Ctrl-\, which a terminal would make a signal to quit.
        '\x1c' => Key::Control('c'),
        // Nothing tells the keypad's minus from the other, and undo needs it.
        '-' => Key::PadMinus,
        _ if character.is_control() => return None,
        _ => Key::Character(character),
    })
}

/// What follows `ESC O`.
pub fn of_application_keypad(last: u8) -> Option<Key> {
    Some(match last {
        b'p'..=b'y' => Key::Pad(last - b'p'),
        b'j' => Key::PadStar,
        b'k' => Key::PadPlus,
        b'l' | b'n' => Key::PadDot,
        b'm' => Key::PadMinus,
        b'o' => Key::PadSlash,
        b'M' => Key::Enter,
        _ => return of_letter(last),
    })
}

/// What follows `ESC [`.
pub fn of_sequence(parameters: &str, last: u8) -> Option<Key> {
    let field =
        |index: usize, part: usize| parameters.split(';').nth(index)?.split(':').nth(part)?.parse().ok();
    match last {
        b'~' => of_number(field(0, 0)?),
        b'u' => {
            let character = |index: usize, part: usize| field(index, part).and_then(char::from_u32);
            let key = KittyKey {
                unshifted: character(0, 0)?,
                shifted: character(0, 1),
                on_us_layout: character(0, 2),
                modifiers: field(1, 0).unwrap_or(1).saturating_sub(1),
                text: character(2, 0),
            };
            key.key()
        }
        _ => of_letter(last),
    }
}

fn of_letter(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::UP,
        b'B' => Key::DOWN,
        b'C' => Key::RIGHT,
        b'D' => Key::LEFT,
        b'F' => Key::END,
        b'H' => Key::HOME,
        // The keypad's 5 with NumLock off, among what then are arrows.
        b'E' | b'G' => Key::Enter,
        b'P'..=b'S' => Key::Function(last - b'P' + 1),
        _ => return None,
    })
}

fn of_number(number: u32) -> Option<Key> {
    const FUNCTIONS: [u32; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    Some(match number {
        1 | 7 => Key::HOME,
        2 => Key::INSERT,
        3 => Key::Delete,
        4 | 8 => Key::END,
        5 => Key::PAGE_UP,
        6 => Key::PAGE_DOWN,
        KITTY_KEYPAD.. => return of_kitty_keypad(number),
        _ => Key::Function(FUNCTIONS.iter().position(|&each| each == number)? as u8 + 1),
    })
}

fn of_kitty_keypad(number: u32) -> Option<Key> {
    KITTY_KEYPAD_KEYS.get(number.checked_sub(KITTY_KEYPAD)? as usize).copied()
}

struct KittyKey {
    unshifted: char,
    shifted: Option<char>,
    /// What the key in the same place gives there, if that differs.
    on_us_layout: Option<char>,
    modifiers: u32,
    text: Option<char>,
}

impl KittyKey {
    fn key(&self) -> Option<Key> {
        let holds = |modifier: u32| self.modifiers & modifier != 0;
        let place = self.on_us_layout.unwrap_or(self.unshifted);
        let key = match self.unshifted {
            '\x1b' => Key::Esc,
            '\u{e000}'..='\u{f8ff}' if u32::from(self.unshifted) == KITTY_NUM_LOCK => Key::NumLock,
            '\u{e000}'..='\u{f8ff}' => of_kitty_keypad(self.unshifted.into())?,
            '\r' | '\t' | '\x7f' => of_character(self.unshifted)?,
            '\\' if holds(CTRL) => of_character('\x1c')?,
            _ if holds(CTRL) && self.text.is_none() => {
                Key::Control([self.unshifted, place].into_iter().find(char::is_ascii_lowercase)?)
            }
            _ if holds(SUPER) => return None,
            _ => {
                let typed = self.text.or(self.shifted.filter(|_| holds(SHIFT))).unwrap_or(self.unshifted);
                match (typed, place.to_digit(10)) {
                    ('-', None) => Key::PadMinus,
                    (_, top_row) => Key::Placed { typed, top_row: top_row.map(|digit| digit as u8) },
                }
            }
        };
        Some(if key == Key::Enter && holds(ALT) { Key::FULL_SCREEN } else { key })
    }
}
