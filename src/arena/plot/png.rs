//! A plot as PNG, lettered in the VGA's font.

use super::{CHAR_WIDTH, INK, PAPER, Plot, Rgb, Stroke};
use crate::pc::vga::{cp437, glyph};

impl Plot {
    pub fn png(&self) -> Vec<u8> {
        let mut rows = vec![vec![PAPER; self.width]; self.height];
        for stroke in &self.strokes {
            match *stroke {
                Stroke::Rectangle { x, y, width, height, colour } => {
                    rows[y..y + height].iter_mut().for_each(|row| row[x..x + width].fill(colour));
                }
                Stroke::Label { x, y, ref text } => letter(&mut rows[y..], x, text),
            }
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(rows.concat().as_flattened()));
        written.expect("a whole picture encodes into memory");
        file
    }
}

fn letter(rows: &mut [Vec<Rgb>], x: usize, text: &str) {
    for (character, left) in text.chars().zip((x..).step_by(CHAR_WIDTH)) {
        let lines = glyph(cp437::encode(character).unwrap_or(b'?'));
        for (row, bits) in rows.iter_mut().zip(lines) {
            for column in (0..CHAR_WIDTH).filter(|column| bits & (0x80 >> column) != 0) {
                row[left + column] = INK;
            }
        }
    }
}
