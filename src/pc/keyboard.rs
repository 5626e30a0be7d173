//! The keyboard and its BIOS service, int 16h: keys go in, scan codes and characters come out.

use alloc::collections::VecDeque;

use super::vga::cp437;

const BUFFER_LENGTH: usize = 15;
/// What the top row of a French keyboard gives without Shift, from 0 to 9.
const AZERTY_TOP_ROW: &str = "à&é\"'(-è_ç";

/// The character of the grey arrows and their neighbours, which tells them from the keypad's.
pub const GREY_KEY: u8 = 0xE0;

/// Scan codes, by the names of their keys.
pub mod scan {
    pub const ESC: u8 = 0x01;
    pub const BACKSPACE: u8 = 0x0E;
    pub const TAB: u8 = 0x0F;
    pub const ENTER: u8 = 0x1C;
    pub const PAD_STAR: u8 = 0x37;
    pub const PAD_MINUS: u8 = 0x4A;
    pub const PAD_PLUS: u8 = 0x4E;
    pub const PAD_DOT: u8 = 0x53;
    pub const PAD_SLASH: u8 = 0xE0;
    /// The top row's 0 to 9.
    pub const TOP_ROW: [u8; 10] = [0x0B, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A];
    /// The keypad's 0 to 9.
    pub const PAD_DIGITS: [u8; 10] = [0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49];
    /// F1 to F12.
    pub const FUNCTIONS: [u8; 12] = [0x3B, 0x3C, 0x3D, 0x3E, 0x3F, 0x40, 0x41, 0x42, 0x43, 0x44, 0x85, 0x86];
}

/// A key as the host reports it: by its place, or by its character on the typewriter part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// 0 to 9 on the keypad.
    Pad(u8),
    PadDot,
    PadSlash,
    PadStar,
    PadMinus,
    PadPlus,
    NumLock,
    /// Either of the two.
    Enter,
    Esc,
    Tab,
    Backspace,
    /// The grey key that doubles this digit of the keypad: see the constants.
    Grey(u8),
    Delete,
    /// F1 to F12.
    Function(u8),
    /// A character from a host that cannot tell its key. Those of a French top row are taken for that row.
    Character(char),
    /// A character from a host that knows whether its key is one of the top row's 0 to 9.
    Placed {
        typed: char,
        top_row: Option<u8>,
    },
    /// A letter from a to z, with Ctrl.
    Control(char),
}

impl Key {
    pub const INSERT: Key = Key::Grey(0);
    pub const END: Key = Key::Grey(1);
    pub const DOWN: Key = Key::Grey(2);
    pub const PAGE_DOWN: Key = Key::Grey(3);
    pub const LEFT: Key = Key::Grey(4);
    pub const RIGHT: Key = Key::Grey(6);
    pub const HOME: Key = Key::Grey(7);
    pub const UP: Key = Key::Grey(8);
    pub const PAGE_UP: Key = Key::Grey(9);
    /// What Alt+Enter stands for too.
    pub const FULL_SCREEN: Key = Key::Function(11);

    /// The letter that gives this code with Ctrl, from 1 for A.
    pub fn of_control_code(code: u8) -> Option<Key> {
        (1..=26).contains(&code).then(|| Key::Control(char::from(b'a' + code - 1)))
    }
}

/// What int 16h returns in AH and AL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub scan: u8,
    /// In code page 437, or 0 if it has no such character.
    pub character: u8,
    /// The printable character, whether or not the code page has it, so that a name keeps its letters.
    pub typed: Option<char>,
}

pub struct Keyboard {
    num_lock: bool,
    buffer: VecDeque<Keystroke>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Keyboard { num_lock: true, buffer: VecDeque::with_capacity(BUFFER_LENGTH) }
    }
}

impl Keyboard {
    /// Whether the lamp is lit.
    pub fn num_lock(&self) -> bool {
        self.num_lock
    }

    /// A full buffer drops the key, as the BIOS does.
    pub fn press(&mut self, key: Key) {
        self.num_lock ^= key == Key::NumLock;
        if self.buffer.len() < BUFFER_LENGTH {
            self.buffer.extend(self.keystroke(key));
        }
    }

    pub fn read(&mut self) -> Option<Keystroke> {
        self.buffer.pop_front()
    }

    fn keystroke(&self, key: Key) -> Option<Keystroke> {
        let pad = |digit: u8| scan::PAD_DIGITS.get(usize::from(digit)).copied();
        let locked = |character: u8| if self.num_lock { character } else { 0 };
        let (scan, character) = match key {
            Key::NumLock => return None,
            Key::Pad(5) if !self.num_lock => return None,
            Key::Pad(digit) => (pad(digit)?, locked(b'0' + digit)),
            Key::PadDot => (scan::PAD_DOT, locked(b'.')),
            Key::PadSlash => (scan::PAD_SLASH, b'/'),
            Key::PadStar => (scan::PAD_STAR, b'*'),
            Key::PadMinus => (scan::PAD_MINUS, b'-'),
            Key::PadPlus => (scan::PAD_PLUS, b'+'),
            Key::Enter => (scan::ENTER, b'\r'),
            Key::Esc => (scan::ESC, 0x1B),
            Key::Tab => (scan::TAB, b'\t'),
            Key::Backspace => (scan::BACKSPACE, 0x08),
            Key::Grey(digit) => (pad(digit)?, GREY_KEY),
            Key::Delete => (scan::PAD_DOT, GREY_KEY),
            Key::Function(number) => (*scan::FUNCTIONS.get(usize::from(number).checked_sub(1)?)?, 0),
            Key::Control(letter @ 'a'..='z') => (us_scan(letter), letter as u8 - b'a' + 1),
            Key::Control(_) => return None,
            Key::Placed { typed, top_row } => return typewriter_keystroke(typed, top_row),
            Key::Character(typed) => {
                let top_row = AZERTY_TOP_ROW.chars().position(|each| each == typed);
                return typewriter_keystroke(typed, top_row.map(|digit| digit as u8));
            }
        };
        let typed = character.is_ascii_graphic().then(|| char::from(character));
        Some(Keystroke { scan, character, typed })
    }
}

fn typewriter_keystroke(typed: char, top_row: Option<u8>) -> Option<Keystroke> {
    if typed.is_control() {
        return None;
    }
    let scan = match top_row {
        Some(digit) => *scan::TOP_ROW.get(usize::from(digit))?,
        None => us_scan(typed),
    };
    // The pictures below the space would be taken for control codes.
    let character = cp437::encode(typed).filter(|&code| code >= b' ').unwrap_or(0);
    Some(Keystroke { scan, character, typed: Some(typed) })
}

/// The place of a character on a US keyboard. One that has none gets 0, like one typed as Alt and a number.
fn us_scan(typed: char) -> u8 {
    let rows = [
        (0x02, "1234567890-="),
        (0x10, "qwertyuiop[]"),
        (0x1E, "asdfghjkl;'`"),
        (0x2B, "\\zxcvbnm,./"),
        (0x39, " "),
    ];
    let place = |(first, row): (u8, &str)| Some(first + row.find(typed.to_ascii_lowercase())? as u8);
    rows.into_iter().find_map(place).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes(keys: &[Key]) -> Vec<u16> {
        let mut keyboard = Keyboard::default();
        keys.iter().for_each(|&key| keyboard.press(key));
        std::iter::from_fn(|| keyboard.read())
            .map(|key| u16::from_be_bytes([key.scan, key.character]))
            .collect()
    }

    #[test]
    fn keys_give_the_codes_of_the_bios() {
        assert_eq!(
            codes(&[7, 9, 4, 6, 1, 3, 5].map(Key::Pad)),
            [0x4737, 0x4939, 0x4B34, 0x4D36, 0x4F31, 0x5133, 0x4C35]
        );
        let others = [Key::Function(1), Key::Function(10), Key::Enter, Key::Esc, Key::Character('a')];
        assert_eq!(codes(&others), [0x3B00, 0x4400, 0x1C0D, 0x011B, 0x1E61]);
    }

    #[test]
    fn without_num_lock_the_keypad_has_no_character_and_five_gives_nothing() {
        assert_eq!(
            codes(&[Key::NumLock, Key::Pad(7), Key::Pad(5), Key::NumLock, Key::Pad(7)]),
            [0x4700, 0x4737]
        );
    }

    #[test]
    fn ctrl_and_a_letter_give_its_control_code() {
        assert_eq!(codes(&['c', 'v', '1'].map(Key::Control)), [0x2E03, 0x2F16]);
    }

    #[test]
    fn a_quote_is_the_french_3_unless_the_host_knows_its_key() {
        let placed = |top_row| Key::Placed { typed: '"', top_row };
        assert_eq!(codes(&[Key::Character('"'), placed(Some(1)), placed(None)]), [0x0422, 0x0222, 0x0022]);
    }

    #[test]
    fn a_letter_that_the_code_page_lacks_is_still_typed() {
        let mut keyboard = Keyboard::default();
        keyboard.press(Key::Character('Ł'));
        assert_eq!(keyboard.read(), Some(Keystroke { scan: 0, character: 0, typed: Some('Ł') }));
    }

    #[test]
    fn the_buffer_holds_fifteen_keys() {
        assert_eq!(codes(&[Key::Enter; 20]).len(), 15);
    }
}
