//! Drawing on the text screen: characters, half-block pixels, frames, paragraphs and buttons.

use super::input::Command;
use crate::pc::mouse::Pointer;
use crate::pc::vga::{Attribute, COLUMNS, Cell, Colour, ROWS, Vga, cp437};
use crate::prelude::*;

/// In a paragraph, this switches the emphasis on or off.
const EMPHASIS: char = '^';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const SCREEN: Area = Area::new(0, 0, COLUMNS, ROWS);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area { x, y, width, height }
    }

    pub const fn inset(self, columns: i32, rows: i32) -> Area {
        Area::new(self.x + columns, self.y + rows, self.width - 2 * columns, self.height - 2 * rows)
    }

    /// What a frame leaves for text.
    pub const fn inner(self) -> Area {
        self.inset(2, 1)
    }

    pub const fn row(self, index: i32) -> Area {
        Area::new(self.x, self.y + index, self.width, 1)
    }

    /// Without its first `columns`.
    pub const fn indented(self, columns: i32) -> Area {
        Area::new(self.x + columns, self.y, self.width - columns, self.height)
    }

    /// Without its first `rows`.
    pub const fn below(self, rows: i32) -> Area {
        Area::new(self.x, self.y + rows, self.width, self.height - rows)
    }

    /// An area of this size in the middle of this one.
    pub const fn middle(self, width: i32, height: i32) -> Area {
        Area::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.y + self.height).flat_map(move |y| (self.x..self.x + self.width).map(move |x| (x, y)))
    }
}

pub struct Canvas {
    vga: Vga,
    clip: Area,
    buttons: Vec<(Area, Command)>,
}

impl Default for Canvas {
    fn default() -> Self {
        Canvas { vga: Vga::default(), clip: Area::SCREEN, buttons: Vec::new() }
    }
}

pub fn width_of(text: &str) -> i32 {
    text.chars().count() as i32
}

/// Text from a user or a file, cut to `width` and reduced to what the screen can show.
pub fn fitted(text: &str, width: i32) -> String {
    let shown =
        text.chars().map(|each| if each != EMPHASIS && cp437::encode(each).is_some() { each } else { '?' });
    if width_of(text) <= width {
        shown.collect()
    } else {
        shown.take(width as usize - 1).chain(['~']).collect()
    }
}

/// The lines of a paragraph. French sets a space before some punctuation, which must not start a line.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let visible = |text: &str| text.chars().filter(|&each| each != EMPHASIS).count() as i32;
    let glued = [':', ';', '!', '?']
        .iter()
        .fold(text.to_owned(), |text, mark| text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}")));
    let mut lines = Vec::new();
    for block in glued.split('\n') {
        let mut line = String::new();
        for word in block.split(' ') {
            if !line.is_empty() && visible(&line) + visible(word) > width {
                lines.push(core::mem::take(&mut line));
            }
            line = line + word + " ";
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_end().replace('\u{a0}', " ")).collect()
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
        let before = core::mem::replace(&mut self.clip, area);
        draw(self);
        self.clip = before;
    }

    pub fn put(&mut self, x: i32, y: i32, character: char, attribute: Attribute) {
        let code = cp437::encode(character);
        debug_assert!(code.is_some(), "code page 437 has no {character:?}");
        if self.clip.contains(x, y) {
            self.vga.set(x, y, Cell { code: code.unwrap_or(b'?'), attribute });
        }
    }

    /// A character over the colour that is already there.
    pub fn ink(&mut self, x: i32, y: i32, character: char, colour: Colour) {
        let [_, background] = self.halves(x, y);
        self.put(x, y, character, colour.on(background));
    }

    pub fn fill(&mut self, area: Area, background: Colour) {
        for (x, y) in area.cells() {
            self.put(x, y, ' ', Colour::LightGrey.on(background));
        }
    }

    /// Colours the upper or lower half of a cell, which is nearly square. `half_row` runs from 0 to 49.
    pub fn pixel(&mut self, x: i32, half_row: i32, colour: Colour) {
        let (y, half) = (half_row.div_euclid(2), half_row.rem_euclid(2) as usize);
        let other = self.halves(x, y)[1 - half];
        match (other == colour, other.is_bright()) {
            (true, true) => self.put(x, y, '█', colour.on(Colour::Black)),
            (true, false) => self.put(x, y, ' ', Colour::LightGrey.on(colour)),
            (false, true) => self.put(x, y, ['▄', '▀'][half], other.on(colour)),
            (false, false) => self.put(x, y, ['▀', '▄'][half], colour.on(other)),
        }
    }

    /// The colours of a cell's upper and lower halves, ignoring any letter in it.
    fn halves(&self, x: i32, y: i32) -> [Colour; 2] {
        let Some(cell) = self.vga.cell(x, y) else { return [Colour::Black; 2] };
        let (front, back) = (cell.attribute.foreground(), self.vga.background(cell.attribute));
        match cp437::decode(cell.code) {
            '▀' => [front, back],
            '▄' => [back, front],
            '█' => [front, front],
            _ => [back, back],
        }
    }

    /// Writes from the left of `line`, and returns what is left of it.
    pub fn text(&mut self, line: Area, text: &str, colour: Colour) -> Area {
        debug_assert!(width_of(text) <= line.width, "{text:?} is cut off in {line:?}");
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
        debug_assert!(lines.len() as i32 <= area.height, "{text:?} is cut off in {area:?}");
        let mut emphasised = false;
        for (line, index) in lines.iter().zip(0..area.height) {
            let mut rest = area.row(index);
            for (part_index, part) in line.split(EMPHASIS).enumerate() {
                emphasised ^= part_index > 0;
                rest = self.text(rest, part, if emphasised { Colour::Yellow } else { colour });
            }
        }
        area.below(lines.len() as i32)
    }

    /// A double frame on blue. Returns the room for text.
    pub fn frame(&mut self, area: Area, title: &str) -> Area {
        let place = |at: i32, first: i32, length: i32| {
            usize::from(at > first) + usize::from(at == first + length - 1)
        };
        for (x, y) in area.cells() {
            let pieces = [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']];
            let piece = pieces[place(y, area.y, area.height)][place(x, area.x, area.width)];
            self.put(x, y, piece, Colour::LightCyan.on(Colour::Blue));
        }
        self.text_centred(area.inset(1, 0).row(0), &format!(" {title} "), Colour::Yellow);
        area.inner()
    }

    /// Turns the lights down in `area`, so that a dialog stands out from it.
    pub fn dim(&mut self, area: Area) {
        let dimmed = |colour: Colour| match colour {
            Colour::Black | Colour::Blue => Colour::Black,
            Colour::White | Colour::LightGrey => Colour::LightGrey,
            _ => Colour::DarkGrey,
        };
        for (x, y) in area.cells() {
            let Some(Cell { code, attribute }) = self.vga.cell(x, y) else { continue };
            let attribute = dimmed(attribute.foreground()).on(dimmed(self.vga.background(attribute)));
            self.vga.set(x, y, Cell { code, attribute });
        }
        self.allow_bright_backgrounds();
    }

    /// Makes a click in `area` give `command`.
    pub fn button(&mut self, area: Area, command: Command) {
        self.buttons.push((area, command));
    }

    pub fn button_at(&self, pointer: Pointer) -> Option<Command> {
        self.buttons
            .iter()
            .rev()
            .find(|(area, _)| area.contains(pointer.column, pointer.row))
            .map(|&(_, command)| command)
    }

    pub fn forget_buttons(&mut self) {
        self.buttons.clear();
    }
}
