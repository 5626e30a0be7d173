//! From cells to the 720 or 640 by 400 pixels that the adapter sends to the monitor.

use core::ops::{Range, RangeInclusive};

use super::font::GLYPH_HEIGHT;
use super::{Colour, Phase, Vga};
use crate::prelude::*;

/// With characters of 9 dots.
pub const WIDTH: usize = 720;
pub const HEIGHT: usize = 400;
/// These repeat their eighth column in the ninth, so that lines and blocks join.
const LINE_GRAPHICS: RangeInclusive<u8> = 0xC0..=0xDF;
const CURSOR_LINES: Range<usize> = 13..15;

/// One frame.
pub struct Raster(Vec<Colour>);

impl Raster {
    pub fn of(vga: &Vga, phase: Phase) -> Raster {
        let dots = if vga.is_eight_dot { 8 } else { 9 };
        let mut pixels = Vec::with_capacity(WIDTH * HEIGHT);
        for (cells, row) in vga.rows().zip(0..) {
            for line in 0..GLYPH_HEIGHT {
                for (cell, column) in cells.iter().zip(0..) {
                    let mut colours = [vga.background(cell.attribute), vga.foreground(cell.attribute, phase)];
                    if phase.cursor_lit && vga.cursor == Some((column, row)) && CURSOR_LINES.contains(&line) {
                        colours = [cell.attribute.foreground(); 2];
                    }
                    let eight = usize::from(vga.font().glyph(cell.code)[line]);
                    let nine = eight << 1 | eight & usize::from(LINE_GRAPHICS.contains(&cell.code));
                    pixels.extend((9 - dots..9).rev().map(|bit| colours[nine >> bit & 1]));
                }
            }
        }
        Raster(pixels)
    }

    pub fn width(&self) -> usize {
        self.0.len() / HEIGHT
    }

    pub fn line(&self, index: usize) -> &[Colour] {
        &self.0[index * self.width()..][..self.width()]
    }

    #[cfg(feature = "desktop")]
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width() as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Rgb);
        let samples: Vec<u8> = self.0.iter().flat_map(|colour| colour.rgb()).collect();
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples));
        written.expect("a whole frame encodes into memory");
        file
    }
}

#[cfg(all(test, feature = "desktop"))]
mod tests {
    use std::io::Cursor;
    use std::time::Duration;

    use super::super::{Attribute, Cell, Pattern};
    use super::*;

    fn nearest_colour(pixel: &[u8]) -> Colour {
        let distance = |colour: &Colour| -> u32 {
            colour.rgb().iter().zip(pixel).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        Colour::ALL.into_iter().min_by_key(distance).unwrap()
    }

    fn colours_of(file: &[u8]) -> Vec<Colour> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        samples.chunks(frame.color_type.samples()).map(nearest_colour).collect()
    }

    #[test]
    fn no_pixel_differs_from_dosbox() {
        let mut vga = Vga::default();
        for (pair, index) in include_bytes!("../../../tests/data/dosbox-charset.bin").chunks(2).zip(0..) {
            vga.set(index % 80, index / 80, Cell { code: pair[0], attribute: Attribute(pair[1]) });
        }
        let ours = colours_of(&Raster::of(&vga, Phase::LIT).to_png());
        let theirs = colours_of(include_bytes!("../../../tests/data/dosbox-charset.png"));
        assert_eq!((ours.len(), theirs.len()), (720 * 400, 720 * 400));
        assert_eq!(ours.iter().zip(&theirs).filter(|(a, b)| a != b).count(), 0);
    }

    #[test]
    fn loaded_glyphs_join_in_the_8_dot_mode() {
        let mut vga = Vga { is_eight_dot: true, ..Vga::default() };
        let code = vga.load(&Pattern { glyph: [0b1100_0001; 16], reads: '|' }).unwrap();
        for column in 0..2 {
            vga.set(column, 0, Cell { code, attribute: Colour::White.on(Colour::Blue) });
        }
        let raster = Raster::of(&vga, Phase::LIT);
        let lit: Vec<usize> = (0..raster.width()).filter(|&x| raster.line(5)[x] == Colour::White).collect();
        assert_eq!((raster.width(), &lit[..]), (640, &[0, 1, 7, 8, 9, 15][..]));
        assert!(vga.lines()[0].starts_with("|| "));
    }

    #[test]
    fn text_blinks_every_16_frames_and_the_cursor_every_8() {
        let mut vga = Vga { cursor: Some((1, 0)), ..Vga::default() };
        vga.set(0, 0, Cell { code: 0xDB, attribute: Colour::White.on(Colour::Blue).blinking() });
        let seen = |vga: &Vga, frame: u64| {
            let raster = Raster::of(vga, Phase::at(Duration::from_micros(frame * 14_268 + 7_000)));
            (raster.line(0)[0], raster.line(14)[9])
        };
        assert_eq!(seen(&vga, 7), (Colour::White, Colour::LightGrey));
        assert_eq!(seen(&vga, 8), (Colour::White, Colour::Black));
        assert_eq!(seen(&vga, 16), (Colour::Blue, Colour::LightGrey));
        assert_eq!(seen(&vga, 32), seen(&vga, 0));
        vga.blink_enabled = false;
        assert_eq!(seen(&vga, 16).0, Colour::White);
        assert_eq!(vga.background(Attribute(0x9F)), Colour::LightBlue);
    }
}
