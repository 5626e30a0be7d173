//! Tiles: pictures of a few cells, read at compile time from the sheets in `font/`.

use super::{Canvas, IS_STRICT};
use crate::pc::vga::{Attribute, Colour, GLYPH_HEIGHT, Pattern};
use crate::store::settings::Pieces;

/// A picture of `COLUMNS` by `ROWS` cells.
#[derive(Clone, Copy)]
pub struct Tile<const COLUMNS: usize, const ROWS: usize>(pub [[Pattern; COLUMNS]; ROWS]);

impl<const COLUMNS: usize, const ROWS: usize> Tile<COLUMNS, ROWS> {
    pub const BLANK: Self = Tile([[Pattern::BLANK; COLUMNS]; ROWS]);

    /// The tiles of a sheet, in order. `font/README.md` has the format; a faulty sheet does not compile.
    pub const fn sheet<const TILES: usize>(text: &str) -> [Self; TILES] {
        let (mut tiles, mut index) = ([Self::BLANK; TILES], 0);
        let mut sheet = TileSheet(text.as_bytes());
        while index < TILES {
            tiles[index] = sheet.tile();
            index += 1;
        }
        sheet.skip_remarks();
        assert!(sheet.0.is_empty(), "the sheet has too many tiles");
        tiles
    }

    /// The only tile of a sheet.
    pub const fn single(text: &str) -> Self {
        Self::sheet::<1>(text)[0]
    }

    /// Draws `other` over it.
    pub fn add(&mut self, other: &Self) {
        self.merge(other, |dots, more| dots | more);
    }

    /// Cuts `hole` out of it. It then reads as `hole` does.
    pub fn cut(&mut self, hole: &Self) {
        self.merge(hole, |dots, hole| dots & !hole);
    }

    fn merge(&mut self, other: &Self, merge: impl Fn(u128, u128) -> u128) {
        for (cell, over) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            cell.glyph =
                merge(u128::from_ne_bytes(cell.glyph), u128::from_ne_bytes(over.glyph)).to_ne_bytes();
            if over.reads != ' ' {
                cell.reads = over.reads;
            }
        }
    }
}

/// What is left to read of a sheet.
struct TileSheet<'a>(&'a [u8]);

impl TileSheet<'_> {
    const fn tile<const COLUMNS: usize, const ROWS: usize>(&mut self) -> Tile<COLUMNS, ROWS> {
        let mut tile = Tile::BLANK;
        self.skip_remarks();
        let mut row = 0;
        while row < ROWS {
            assert!(self.byte() == b'|', "a tile starts with its text, between bars");
            let mut column = 0;
            while column < COLUMNS {
                tile.0[row][column].reads = self.character();
                column += 1;
            }
            assert!(self.byte() == b'|', "a tile's text has a character for each cell");
            self.end_line();
            row += 1;
        }
        let mut line = 0;
        while line < ROWS * GLYPH_HEIGHT {
            let mut column = 0;
            while column < COLUMNS {
                tile.0[line / GLYPH_HEIGHT][column].glyph[line % GLYPH_HEIGHT] = self.eight_dots();
                column += 1;
            }
            self.end_line();
            line += 1;
        }
        tile
    }

    const fn byte(&mut self) -> u8 {
        let [first, rest @ ..] = self.0 else { panic!("the sheet ends too soon") };
        self.0 = rest;
        *first
    }

    /// Decodes UTF-8, which `str` cannot do at compile time.
    const fn character(&mut self) -> char {
        let first = self.byte();
        let mut code = (first & (0x7F >> first.leading_ones())) as u32;
        while let [0x80..0xC0, ..] = self.0 {
            code = code << 6 | (self.byte() & 0x3F) as u32;
        }
        char::from_u32(code).expect("a str is UTF-8")
    }

    const fn eight_dots(&mut self) -> u8 {
        let (mut dots, mut count) = (0, 0);
        while count < 8 {
            let dot = self.byte();
            assert!(dot == b'#' || dot == b'.', "a line has eight dots for each cell, each # or .");
            dots = dots << 1 | (dot == b'#') as u8;
            count += 1;
        }
        dots
    }

    const fn end_line(&mut self) {
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = self.0 else { panic!("a line is too long") };
        self.0 = rest;
    }

    const fn skip_remarks(&mut self) {
        while let [b';' | b'\r' | b'\n', ..] = self.0 {
            while self.byte() != b'\n' {}
        }
    }
}

impl Canvas {
    /// An empty screen. Round pieces need the adapter's 8-dot mode, in which tiles join.
    pub fn new(pieces: Pieces) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.vga.is_eight_dot = pieces == Pieces::Round;
        canvas
    }

    pub fn has_round_pieces(&self) -> bool {
        self.vga.is_eight_dot
    }

    /// One cell of a tile.
    #[cfg_attr(for_size, inline(never), optimize(speed))]
    pub fn put_pattern(&mut self, x: i32, y: i32, pattern: &Pattern, attribute: Attribute) {
        if !self.clip.contains(x, y) {
            return;
        }
        let code = self.vga.load(pattern);
        assert!(!IS_STRICT || code.is_some(), "the screen shows more glyphs than there are spare codes");
        self.set(x, y, code.unwrap_or(b' '), attribute);
    }

    /// Draws a tile from its top left cell. `paint` gets a cell's column and row in the tile, and the
    /// colour behind it. A blank cell leaves the screen as it is.
    pub fn stamp<const COLUMNS: usize, const ROWS: usize>(
        &mut self,
        (x, y): (i32, i32),
        tile: &Tile<COLUMNS, ROWS>,
        paint: impl Fn((i32, i32), Colour) -> Attribute,
    ) {
        for (patterns, row) in tile.0.iter().zip(0..) {
            for (pattern, column) in patterns.iter().zip(0..) {
                if *pattern != Pattern::BLANK {
                    let [_, behind] = self.halves(x + column, y + row);
                    self.put_pattern(x + column, y + row, pattern, paint((column, row), behind));
                }
            }
        }
    }

    /// A tile in one attribute. A blank cell leaves the screen as it is.
    pub fn put_tile<const COLUMNS: usize, const ROWS: usize>(
        &mut self,
        (left, top): (i32, i32),
        tile: &Tile<COLUMNS, ROWS>,
        attribute: Attribute,
    ) {
        for (patterns, y) in tile.0.iter().zip(top..) {
            for (pattern, x) in patterns.iter().zip(left..) {
                if *pattern != Pattern::BLANK {
                    self.put_pattern(x, y, pattern, attribute);
                }
            }
        }
    }

    /// A tile in one colour, over the colours that are already there.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn ink_tile<const COLUMNS: usize, const ROWS: usize>(
        &mut self,
        corner: (i32, i32),
        tile: &Tile<COLUMNS, ROWS>,
        colour: Colour,
    ) {
        self.stamp(corner, tile, |_, behind| colour.on(behind));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet_of(first_line: &str) -> String {
        format!("; a remark\n\n|○x|\r\n{first_line}\n{}", "................\n".repeat(15))
    }

    #[test]
    fn a_sheet_gives_each_cell_its_dots_and_its_text() {
        let Tile([[left, right]]) = Tile::single(&sheet_of("##.....#....####"));
        assert_eq!((left.glyph[0], left.reads, right.glyph[0], right.reads), (0xC1, '○', 0x0F, 'x'));
    }

    #[test]
    #[should_panic(expected = "eight dots for each cell")]
    fn a_short_line_is_refused() {
        Tile::<2, 1>::single(&sheet_of("##.....#....###"));
    }

    #[test]
    fn a_character_whose_code_a_tile_has_taken_is_still_shown() {
        let mut canvas = Canvas::new(Pieces::Round);
        canvas.ink_tile((0, 0), &Tile::<2, 1>::single(&sheet_of("##.....#....####")), Colour::White);
        canvas.ink(2, 0, '☺', Colour::White);
        let vga = canvas.vga();
        assert!(vga.lines()[0].starts_with("○x☺ "));
        assert_eq!(vga.font().glyph(vga.cell(2, 0).unwrap().code), crate::pc::vga::glyph(1));
    }
}
