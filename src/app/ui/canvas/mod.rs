//! Drawing on the text screen: characters, half-block pixels, frames, paragraphs and buttons.

mod area;
mod parts;
mod tile;
mod words;

pub use area::Area;
pub use parts::{MAY_OUTLINE, Part};
pub use tile::Tile;
pub use words::{EMPHASIS, fitted, width_of, wrap};

use crate::pc::mouse::Pointer;
use crate::pc::vga::{Attribute, Cell, Colour, Pattern, Vga, cp437, glyph, is_spare};
use crate::prelude::*;

/// A test or a debug build refuses what a release would cut off or replace.
const IS_STRICT: bool = cfg!(any(test, debug_assertions));

const FULL_BLOCK: u8 = 0xDB;
const LOWER_HALF: u8 = 0xDC;
const UPPER_HALF: u8 = 0xDF;

/// What a click on a button is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// An action of the screen, by its name.
    Action(&'static str),
    /// A line of its list.
    Line(usize),
}

pub struct Canvas {
    vga: Vga,
    clip: Area,
    buttons: Vec<(Area, Target)>,
    parts: Option<Vec<(Area, Part)>>,
}

impl Default for Canvas {
    #[cfg_attr(for_size, optimize(speed))]
    fn default() -> Self {
        Canvas { vga: Vga::default(), clip: Area::SCREEN, buttons: Vec::new(), parts: None }
    }
}

impl Canvas {
    pub fn vga(&self) -> &Vga {
        &self.vga
    }

    /// Gives up blinking for eight more background colours.
    pub fn allow_bright_backgrounds(&mut self) {
        self.vga.blink_enabled = false;
    }

    pub fn show_cursor(&mut self, x: i32, y: i32) {
        self.vga.cursor = Some((x, y));
    }

    /// Runs `draw` with everything outside `area` protected.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Canvas)) {
        let before = self.clip;
        self.clip = area.within(before);
        draw(self);
        self.clip = before;
    }

    #[cfg_attr(for_size, optimize(speed))]
    pub fn put(&mut self, x: i32, y: i32, character: char, attribute: Attribute) {
        let code = cp437::encode(character);
        assert!(!IS_STRICT || code.is_some(), "code page 437 has no {character:?}");
        let mut code = code.unwrap_or(b'?');
        if self.vga.is_eight_dot && is_spare(code) {
            // A tile may have its code, so it is loaded like one.
            code = self.vga.load(&Pattern { glyph: *glyph(code), reads: character }).unwrap_or(b'?');
        }
        self.set(x, y, code, attribute);
    }

    #[inline(always)]
    fn set(&mut self, x: i32, y: i32, code: u8, attribute: Attribute) {
        if self.clip.contains(x, y) {
            self.vga.set(x, y, Cell { code, attribute });
        }
    }

    /// A character over the colour that is already there.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn ink(&mut self, x: i32, y: i32, character: char, colour: Colour) {
        let [_, background] = self.halves(x, y);
        self.put(x, y, character, colour.on(background));
    }

    #[cfg_attr(for_size, optimize(speed))]
    pub fn fill(&mut self, area: Area, background: Colour) {
        self.change(area, |_| Cell { code: b' ', attribute: Colour::LightGrey.on(background) });
    }

    fn change(&mut self, area: Area, change: impl Fn(Cell) -> Cell) {
        let Area { x, y, width, height } = area.within(self.clip);
        for row in y..y + height {
            let cells = self.vga.row_mut(row).and_then(|row| row.get_mut(x as usize..(x + width) as usize));
            for cell in cells.unwrap_or_default() {
                *cell = change(*cell);
            }
        }
    }

    /// Colours the upper or lower half of a cell, which is nearly square. `half_row` runs from 0 to 49.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn pixel(&mut self, x: i32, half_row: i32, colour: Colour) {
        let (y, half) = (half_row.div_euclid(2), half_row.rem_euclid(2) as usize);
        let other = self.halves(x, y)[1 - half];
        match (other == colour, other.is_bright()) {
            (true, true) => self.set(x, y, FULL_BLOCK, colour.on(Colour::Black)),
            (true, false) => self.set(x, y, b' ', Colour::LightGrey.on(colour)),
            (false, true) => self.set(x, y, [LOWER_HALF, UPPER_HALF][half], other.on(colour)),
            (false, false) => self.set(x, y, [UPPER_HALF, LOWER_HALF][half], colour.on(other)),
        }
    }

    /// The colours of a cell's upper and lower halves, ignoring any letter in it.
    #[inline(always)]
    pub fn halves(&self, x: i32, y: i32) -> [Colour; 2] {
        let Some(cell) = self.vga.cell(x, y) else { return [Colour::Black; 2] };
        let (front, back) = (cell.attribute.foreground(), self.vga.background(cell.attribute));
        match cell.code {
            UPPER_HALF => [front, back],
            LOWER_HALF => [back, front],
            FULL_BLOCK => [front, front],
            _ => [back, back],
        }
    }

    /// Writes from the left of `line`, and returns what is left of it.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn text(&mut self, line: Area, text: &str, colour: Colour) -> Area {
        assert!(!IS_STRICT || width_of(text) <= line.width, "{text:?} is cut off in {line:?}");
        for (character, x) in text.chars().zip(line.x..line.x + line.width) {
            self.ink(x, line.y, character, colour);
        }
        line.indented(width_of(text))
    }

    /// Writes from the right of `line`, and returns what is left of it.
    pub fn text_right(&mut self, line: Area, text: &str, colour: Colour) -> Area {
        let free = (line.width - width_of(text)).max(0);
        self.text(line.indented(free), text, colour);
        Area { width: free, ..line }
    }

    pub fn text_centred(&mut self, line: Area, text: &str, colour: Colour) {
        self.text(line.indented((line.width - width_of(text)).max(0) / 2), text, colour);
    }

    /// Wraps `text` in `area`, with what stands between two `^` in yellow. Returns the rows below it.
    pub fn paragraph(&mut self, area: Area, text: &str, colour: Colour) -> Area {
        let lines = wrap(text, area.width);
        assert!(!IS_STRICT || lines.len() as i32 <= area.height, "{text:?} is cut off in {area:?}");
        let mut emphasised = false;
        for (line, index) in lines.iter().zip(0..area.height) {
            let mut rest = area.row(index);
            for (part_index, part) in line.split(EMPHASIS).enumerate() {
                emphasised ^= part_index > 0;
                rest = self.text(rest, part, if emphasised { Colour::Yellow } else { colour });
            }
        }
        if self.is_outlined() {
            self.mark_prose(area, text);
        }
        area.below(lines.len() as i32)
    }

    fn mark_prose(&mut self, mut area: Area, text: &str) {
        for block in text.split('\n') {
            for rows_left in (0..wrap(block, area.width).len()).rev() {
                self.mark(area.row(0), Part::Prose { goes_on: rows_left > 0 });
                area = area.below(1);
            }
        }
    }

    /// A double frame on blue. Returns the room for text.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn frame(&mut self, area: Area, title: &str) -> Area {
        let attribute = Colour::LightCyan.on(Colour::Blue);
        let (right, bottom) = (area.x + area.width - 1, area.y + area.height - 1);
        let (left_side, top) = (Area { width: 1, ..area }, area.row(0));
        for (part, piece) in [
            (left_side, '║'),
            (Area { x: right, ..left_side }, '║'),
            (top, '═'),
            (Area { y: bottom, ..top }, '═'),
            (area.inset(1, 1), ' '),
        ] {
            let code = cp437::encode(piece).unwrap_or(b' ');
            self.change(part, |_| Cell { code, attribute });
        }
        for (x, y, corner) in
            [(area.x, area.y, '╔'), (right, area.y, '╗'), (area.x, bottom, '╚'), (right, bottom, '╝')]
        {
            self.put(x, y, corner, attribute);
        }
        self.text_centred(area.inset(1, 0).row(0), &format!(" {title} "), Colour::Yellow);
        self.mark(area, Part::Frame);
        area.inner()
    }

    /// Turns the lights down in `area`, so that a dialog stands out from it.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn dim(&mut self, area: Area) {
        let dimmed = |colour: Colour| match colour {
            Colour::Black | Colour::Blue => Colour::Black,
            Colour::White | Colour::LightGrey => Colour::LightGrey,
            _ => Colour::DarkGrey,
        };
        let fronts = Colour::ALL.map(dimmed);
        let backs = Colour::ALL.map(|back| dimmed(self.vga.background(Colour::Black.on(back))));
        self.change(area, |Cell { code, attribute: Attribute(bits) }| Cell {
            code,
            attribute: fronts[usize::from(bits & 0x0F)].on(backs[usize::from(bits >> 4)]),
        });
        self.allow_bright_backgrounds();
    }

    pub fn button(&mut self, area: Area, target: Target) {
        self.buttons.push((area, target));
    }

    pub fn button_at(&self, pointer: Pointer) -> Option<Target> {
        self.buttons
            .iter()
            .rev()
            .find(|(area, _)| area.contains(pointer.column, pointer.row))
            .map(|&(_, target)| target)
    }

    pub fn forget_buttons(&mut self) {
        self.buttons.clear();
    }
}
