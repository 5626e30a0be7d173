//! The real VGA, kept the same as the emulated one. Only what has changed is written, since its bus is slow.

mod adapter;
mod prompt;

use super::machine::{self, Global};
use crate::pc::mouse::Pointer;
use crate::pc::vga::{COLUMNS, Cell, Font, Vga};
use crate::prelude::*;
use adapter::{FONT_MEMORY, GLYPH_ROOM, TEXT_MEMORY};
use prompt::DosScreen;

const COLOUR_TEXT: u8 = 3;
/// The pointer turns a cell's colours as a mouse driver's does.
const POINTER_MASK: u8 = 0x77;

static PROMPT: Global<Option<DosScreen>> = Global::new(None);

/// Gives DOS its screen and its font back, if we have taken them.
pub fn restore() {
    let prompt = PROMPT.get().take();
    prompt.iter().for_each(DosScreen::put_back);
}

pub struct Video {
    shown: Box<Vga>,
    pointer: Option<Pointer>,
}

impl Video {
    pub fn take_over() -> Video {
        let prompt = DosScreen::keep();
        *PROMPT.get() = Some(prompt);
        adapter::set_mode(COLOUR_TEXT, true);
        adapter::set_cursor(None);
        let shown = Box::<Vga>::default();
        // DOS may have loaded the font of another code page than 437.
        load_glyphs(shown.font(), 0..=u8::MAX);
        Video { shown, pointer: None }
    }

    #[cfg_attr(for_size, optimize(speed))]
    pub fn show(&mut self, vga: &Vga, pointer: Option<Pointer>) {
        let shown = &*self.shown;
        if vga.is_eight_dot != shown.is_eight_dot {
            adapter::set_eight_dots(vga.is_eight_dot);
        }
        if vga.blink_enabled != shown.blink_enabled {
            adapter::set_blinking(vga.blink_enabled);
        }
        if vga.font() != shown.font() {
            let has_changed = |&code: &u8| vga.font().glyph(code) != shown.font().glyph(code);
            load_glyphs(vga.font(), (0..=u8::MAX).filter(has_changed));
        }
        for ((cells, shown_cells), row) in vga.rows().zip(shown.rows()).zip(0..) {
            let column_of = |pointer: Option<Pointer>| pointer.filter(|at| at.row == row).map(|at| at.column);
            if bytes_of(cells) != bytes_of(shown_cells) || column_of(pointer) != column_of(self.pointer) {
                write_row(row, cells, column_of(pointer));
            }
        }
        if vga.cursor != shown.cursor {
            adapter::set_cursor(vga.cursor.map(|(column, row)| (row * COLUMNS + column) as u16));
        }
        (*self.shown).clone_from(vga);
        self.pointer = pointer;
    }
}

#[cfg_attr(for_size, optimize(speed))]
fn load_glyphs(font: &Font, codes: impl Iterator<Item = u8>) {
    adapter::with_font_memory(|| {
        for code in codes {
            machine::write(FONT_MEMORY + u32::from(code) * GLYPH_ROOM as u32, font.glyph(code));
        }
    });
}

/// The processor compares and copies bytes much faster than cells.
fn bytes_of(cells: &[Cell]) -> &[u8] {
    // SAFETY: a cell is two bytes, with no padding.
    unsafe { core::slice::from_raw_parts(cells.as_ptr().cast(), size_of_val(cells)) }
}

fn write_row(row: i32, cells: &[Cell], pointer_column: Option<i32>) {
    let address = |column: i32| TEXT_MEMORY + 2 * (row * COLUMNS + column) as u32;
    machine::write(address(0), bytes_of(cells));
    if let Some(column) = pointer_column {
        machine::write(address(column) + 1, &[cells[column as usize].attribute.0 ^ POINTER_MASK]);
    }
}
