//! The keyboard, through int 16h.

use super::machine;
use crate::pc::keyboard::{GREY_KEY, Keystroke, scan};
use crate::pc::vga::cp437;

const BIOS: u8 = 0x16;
const SHIFT_FLAGS: u32 = 0x417;
const NUM_LOCK: u8 = 0x20;
const DELETE_CHARACTER: u8 = 0x7F;

pub enum Pressed {
    Key(Keystroke),
    /// Ctrl+Break, which stands for closing the window.
    Break,
}

pub fn num_lock() -> bool {
    machine::read_byte(SHIFT_FLAGS) & NUM_LOCK != 0
}

/// The oldest key that is waiting. These are the functions that know F11, F12 and the grey keys.
pub fn read() -> Option<Pressed> {
    if machine::interrupt(BIOS, [0x1100, 0, 0, 0]).zero {
        return None;
    }
    let [character, scan] = machine::interrupt(BIOS, [0x1000, 0, 0, 0]).ax.to_le_bytes();
    let scan = match (scan, character) {
        (0, 0) => return Some(Pressed::Break),
        // The keypad's Enter shares its code with the keypad's slash.
        (scan::PAD_SLASH, b'\r' | b'\n') => scan::ENTER,
        // The older function gives nothing for the keypad's 5 without NumLock, and nor do we.
        (scan, 0) if scan == scan::PAD_DIGITS[5] => return None,
        _ => scan,
    };
    let is_printable = character >= b' ' && !matches!(character, DELETE_CHARACTER | GREY_KEY);
    Some(Pressed::Key(Keystroke { scan, character, typed: is_printable.then(|| cp437::decode(character)) }))
}
