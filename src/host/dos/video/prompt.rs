//! The screen as DOS had it, kept so that it can be put back.

use super::adapter::{self, FONT_MEMORY, GLYPH_ROOM, TEXT_MEMORY};
use crate::host::dos::machine;
use crate::prelude::*;

// What the BIOS notes about the screen.
const MODE: u32 = 0x449;
const PAGE_START: u32 = 0x44E;
const PAGE: u32 = 0x462;
const MODE_CONTROL: u32 = 0x465;
const LAST_ROW: u32 = 0x484;
const CHARACTER_HEIGHT: u32 = 0x485;

const BLINKING: u8 = 0x20;
const ROW_BYTES: usize = 160;

pub struct DosScreen {
    mode: u8,
    /// Other modes than 80 columns of colour text come back empty.
    text: Option<Text>,
}

struct Text {
    rows: usize,
    character_height: usize,
    blinks: bool,
    cells: Vec<u8>,
    /// It may be that of another code page.
    font: Vec<u8>,
    cursor_shape: u16,
    cursor_place: u16,
}

impl DosScreen {
    pub fn keep() -> DosScreen {
        let mode = machine::read_byte(MODE) & 0x7F;
        DosScreen { mode, text: matches!(mode, 2 | 3).then(Text::keep) }
    }

    pub fn put_back(&self) {
        let has_400_lines = self.text.as_ref().is_none_or(|text| text.rows * text.character_height > 350);
        adapter::set_mode(self.mode, has_400_lines);
        self.text.iter().for_each(Text::put_back);
    }
}

impl Text {
    fn keep() -> Text {
        let rows = usize::from(machine::read_byte(LAST_ROW)) + 1;
        let (mut cells, mut font) = (vec![0; rows * ROW_BYTES], vec![0; 256 * GLYPH_ROOM]);
        machine::read_into(TEXT_MEMORY + u32::from(machine::read_word(PAGE_START)), &mut cells);
        adapter::with_font_memory(|| machine::read_into(FONT_MEMORY, &mut font));
        let cursor = adapter::bios([0x0300, u16::from(machine::read_byte(PAGE)) << 8, 0, 0]);
        Text {
            rows,
            character_height: machine::read_byte(CHARACTER_HEIGHT).into(),
            blinks: machine::read_byte(MODE_CONTROL) & BLINKING != 0,
            cells,
            font,
            cursor_shape: cursor.cx,
            cursor_place: cursor.dx,
        }
    }

    fn put_back(&self) {
        // Loading a shorter font is how the BIOS makes 28, 43 or 50 rows.
        match self.character_height {
            8 => _ = adapter::bios([0x1112, 0, 0, 0]),
            14 => _ = adapter::bios([0x1111, 0, 0, 0]),
            _ => {}
        }
        adapter::with_font_memory(|| machine::write(FONT_MEMORY, &self.font));
        adapter::set_blinking(self.blinks);
        machine::write(TEXT_MEMORY, &self.cells);
        adapter::bios([0x0100, 0, self.cursor_shape, 0]);
        adapter::bios([0x0200, 0, 0, self.cursor_place]);
    }
}
