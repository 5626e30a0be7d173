//! The VGA adapter in mode 3: 80 by 25 cells, each a character code and an attribute.

pub mod cp437;
mod font;
mod raster;

use core::time::Duration;

use crate::prelude::*;

pub use font::{Font, GLYPH_HEIGHT, Pattern, glyph, is_spare};
pub use raster::{HEIGHT, Raster, WIDTH};

pub const COLUMNS: i32 = 80;
pub const ROWS: i32 = 25;
const CELLS: usize = (COLUMNS * ROWS) as usize;
/// The adapter sends 70.086 frames a second.
const FRAME_NANOSECONDS: u64 = 14_268_185;
const BLINK_BIT: u8 = 0x80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    LightGrey,
    DarkGrey,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

impl Colour {
    #[rustfmt::skip]
    pub const ALL: [Colour; 16] = {
        use Colour::*;
        [Black, Blue, Green, Cyan, Red, Magenta, Brown, LightGrey,
         DarkGrey, LightBlue, LightGreen, LightCyan, LightRed, LightMagenta, Yellow, White]
    };

    pub const fn rgb(self) -> [u8; 3] {
        #[rustfmt::skip]
        const PALETTE: [u32; 16] = [
            0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
            0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
        ];
        let [_, red, green, blue] = PALETTE[self as usize].to_be_bytes();
        [red, green, blue]
    }

    /// A bright colour can be a background only while blinking is switched off.
    pub const fn is_bright(self) -> bool {
        self as u8 >= 8
    }

    /// The attribute of this colour on `background`.
    pub const fn on(self, background: Colour) -> Attribute {
        Attribute(self as u8 | (background as u8) << 4)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Attribute(pub u8);

impl Attribute {
    pub const fn foreground(self) -> Colour {
        Colour::ALL[self.0 as usize & 0x0F]
    }

    pub const fn blinking(self) -> Attribute {
        Attribute(self.0 | BLINK_BIT)
    }
}

/// Two bytes, in the order of a real adapter's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Cell {
    pub code: u8,
    pub attribute: Attribute,
}

/// Where the two blink cycles stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    text_lit: bool,
    cursor_lit: bool,
}

impl Phase {
    /// Everything that blinks is showing.
    pub const LIT: Phase = Phase { text_lit: true, cursor_lit: true };

    /// Text is on for 16 frames and off for 16; the cursor for 8 and 8.
    pub fn at(time: Duration) -> Phase {
        let frame = time.as_nanos() as u64 / FRAME_NANOSECONDS;
        Phase { text_lit: frame & 16 == 0, cursor_lit: frame & 8 == 0 }
    }
}

/// The adapter's memory and registers.
#[derive(Clone, PartialEq, Eq)]
pub struct Vga {
    cells: [Cell; CELLS],
    font: Font,
    /// Whether a character is 8 dots wide, so that any two glyphs join, or 9 as the BIOS leaves it.
    pub is_eight_dot: bool,
    /// Whether an attribute's top bit blinks the character, or brightens the background.
    pub blink_enabled: bool,
    /// The text cursor's column and row, unless it is hidden.
    pub cursor: Option<(i32, i32)>,
}

impl Default for Vga {
    #[cfg_attr(for_size, optimize(speed))]
    fn default() -> Self {
        let blank = Cell { code: b' ', attribute: Colour::LightGrey.on(Colour::Black) };
        Vga {
            cells: [blank; CELLS],
            font: Font::default(),
            is_eight_dot: false,
            blink_enabled: true,
            cursor: None,
        }
    }
}

impl Vga {
    pub fn cell(&self, column: i32, row: i32) -> Option<Cell> {
        Some(self.cells[Vga::offset(column, row)?])
    }

    /// Writing off the screen does nothing.
    pub fn set(&mut self, column: i32, row: i32, cell: Cell) {
        if let Some(offset) = Vga::offset(column, row) {
            self.cells[offset] = cell;
        }
    }

    /// The cells of a row, unless it is off the screen.
    pub fn row_mut(&mut self, row: i32) -> Option<&mut [Cell]> {
        let start = Vga::offset(0, row)?;
        Some(&mut self.cells[start..start + COLUMNS as usize])
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    /// Loads a glyph and gives its code, unless the screen already shows every spare one.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn load(&mut self, pattern: &Pattern) -> Option<u8> {
        self.font.load(pattern, |code| self.cells.iter().any(|cell| cell.code == code))
    }

    fn offset(column: i32, row: i32) -> Option<usize> {
        ((0..COLUMNS).contains(&column) && (0..ROWS).contains(&row))
            .then_some((row * COLUMNS + column) as usize)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(COLUMNS as usize)
    }

    /// The screen's 25 lines, in Unicode.
    pub fn lines(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|cell| self.font.character(cell.code)).collect()).collect()
    }

    pub fn background(&self, attribute: Attribute) -> Colour {
        let bits = if self.blink_enabled { attribute.0 & !BLINK_BIT } else { attribute.0 };
        Colour::ALL[usize::from(bits >> 4)]
    }

    /// The colour of a character's strokes, which is its background's while it is blinked off.
    pub fn foreground(&self, attribute: Attribute, phase: Phase) -> Colour {
        let hidden = self.blinks(attribute) && !phase.text_lit;
        if hidden { self.background(attribute) } else { attribute.foreground() }
    }

    fn blinks(&self, attribute: Attribute) -> bool {
        self.blink_enabled && attribute.0 & BLINK_BIT != 0
    }

    /// The phase at `time`, held lit for what is not on screen, so that a still picture never changes.
    pub fn visible_phase(&self, time: Duration) -> Phase {
        let phase = Phase::at(time);
        Phase {
            text_lit: phase.text_lit || !self.cells.iter().any(|cell| self.blinks(cell.attribute)),
            cursor_lit: phase.cursor_lit || self.cursor.is_none(),
        }
    }
}
