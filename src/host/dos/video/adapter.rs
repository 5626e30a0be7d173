//! The VGA's registers and memory in colour text mode.

use crate::host::dos::machine::{self, InterruptResult};

pub const TEXT_MEMORY: u32 = 0xB_8000;
/// Where the font shows, inside [`with_font_memory`].
pub const FONT_MEMORY: u32 = 0xA_0000;
/// A glyph has room for 32 scan lines there.
pub const GLYPH_ROOM: usize = 32;

const BIOS: u8 = 0x10;
const MISCELLANEOUS_READ: u16 = 0x3CC;
const MISCELLANEOUS_WRITE: u16 = 0x3C2;

/// A port that chooses a register, whose value is then at the next port, and the number of that register.
type Register = (u16, u8);

const RESET: Register = (0x3C4, 0);
const CLOCKING_MODE: Register = (0x3C4, 1);
const MAP_MASK: Register = (0x3C4, 2);
const MEMORY_MODE: Register = (0x3C4, 4);
const READ_MAP: Register = (0x3CE, 4);
const GRAPHICS_MODE: Register = (0x3CE, 5);
const MEMORY_WINDOW: Register = (0x3CE, 6);
const CURSOR_START: Register = (0x3D4, 0x0A);
const CURSOR_END: Register = (0x3D4, 0x0B);
const CURSOR_HIGH: Register = (0x3D4, 0x0E);
const CURSOR_LOW: Register = (0x3D4, 0x0F);

fn get((port, index): Register) -> u8 {
    machine::port_out(port, index);
    machine::port_in(port + 1)
}

fn set((port, index): Register, value: u8) {
    machine::port_out(port, index);
    machine::port_out(port + 1, value);
}

pub fn bios(registers: [u16; 4]) -> InterruptResult {
    machine::interrupt(BIOS, registers)
}

/// Sets a mode, which clears the screen and loads the BIOS's font. Text has 400 scan lines, or else 350.
pub fn set_mode(mode: u8, has_400_lines: bool) {
    bios([0x1201 + u16::from(has_400_lines), 0x30, 0, 0]);
    bios([mode.into(), 0, 0, 0]);
}

pub fn set_blinking(is_enabled: bool) {
    bios([0x1003, is_enabled.into(), 0, 0]);
}

/// The font is in the third of four planes, which text mode hides. This shows it alone, during `work`.
pub fn with_font_memory(work: impl FnOnce()) {
    let changes =
        [(MAP_MASK, 0b0100), (MEMORY_MODE, 0x06), (READ_MAP, 2), (GRAPHICS_MODE, 0), (MEMORY_WINDOW, 0x04)];
    let before = changes.map(|(register, _)| (register, get(register)));
    changes.into_iter().for_each(|(register, value)| set(register, value));
    work();
    before.into_iter().for_each(|(register, value)| set(register, value));
}

/// A line of 8-dot characters is 640 dots and not 720, so it needs the slower of the two clocks.
pub fn set_eight_dots(is_eight: bool) {
    const CLOCK_BITS: u8 = 0b1100;
    const PANNING: u8 = 0x13;
    let (clock, no_panning) = if is_eight { (0b0000, 0) } else { (0b0100, 8) };
    // The sequencer is held still while its clock changes.
    set(RESET, 1);
    machine::port_out(MISCELLANEOUS_WRITE, machine::port_in(MISCELLANEOUS_READ) & !CLOCK_BITS | clock);
    set(CLOCKING_MODE, get(CLOCKING_MODE) & !1 | u8::from(is_eight));
    set(RESET, 3);
    bios([0x1000, u16::from_le_bytes([PANNING, no_panning]), 0, 0]);
}

/// Puts the usual cursor under the cell of that number, or hides it.
pub fn set_cursor(cell: Option<u16>) {
    const HIDDEN: u8 = 0x20;
    let [low, high] = cell.unwrap_or(0).to_le_bytes();
    set(CURSOR_HIGH, high);
    set(CURSOR_LOW, low);
    set(CURSOR_START, if cell.is_some() { 13 } else { HIDDEN });
    set(CURSOR_END, 14);
}
