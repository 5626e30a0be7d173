//! The character generator: the glyphs of the ROM, and those that a program loads over spare codes.

use arrayvec::ArrayVec;

use super::cp437;

/// The scan lines of a character.
pub const GLYPH_HEIGHT: usize = 16;

/// The rows of a character, top first, with the leftmost dot in the highest bit.
pub type Glyph = [u8; GLYPH_HEIGHT];

static ROM: &[u8; 256 * GLYPH_HEIGHT] = include_bytes!("../../../font/vga-8x16.bin");

/// Faces, currencies, mixed frames, Greek and mathematics: no Latin letter, plain frame, block or arrow.
#[rustfmt::skip]
const SPARE_CODES: [u8; 84] = [
    0x01, 0x02, 0x03, 0x05, 0x06, 0x08, 0x0A, 0x0B, 0x0C, 0x0D, 0x0E, 0x13, 0x14, 0x15, 0x16, 0x17, 0x1C, 0x1D,
    0x7F, 0x9B, 0x9C, 0x9D, 0x9E, 0x9F, 0xA6, 0xA7, 0xA8, 0xA9, 0xAA, 0xAC, 0xAD,
    0xB5, 0xB6, 0xB7, 0xB8, 0xB9, 0xBD, 0xBE, 0xC6, 0xC7, 0xCA, 0xCB, 0xCC, 0xCE, 0xCF,
    0xD0, 0xD1, 0xD2, 0xD3, 0xD4, 0xD5, 0xD6, 0xD7, 0xD8,
    0xE0, 0xE2, 0xE3, 0xE4, 0xE5, 0xE6, 0xE7, 0xE8, 0xE9, 0xEA, 0xEB, 0xEC, 0xED, 0xEE, 0xEF,
    0xF0, 0xF1, 0xF2, 0xF3, 0xF4, 0xF5, 0xF6, 0xF7, 0xF9, 0xFB, 0xFC, 0xFD, 0xFF, 0xB0, 0xB2,
];

const NOT_SPARE: u8 = u8::MAX;

/// Each code's place in [`SPARE_CODES`].
static SLOTS: [u8; 256] = {
    let (mut slots, mut slot) = ([NOT_SPARE; 256], 0);
    while slot < SPARE_CODES.len() {
        slots[SPARE_CODES[slot] as usize] = slot as u8;
        slot += 1;
    }
    slots
};

/// A character's glyph in the ROM.
pub fn glyph(code: u8) -> &'static Glyph {
    &ROM.as_chunks().0[usize::from(code)]
}

/// Whether a glyph may be loaded over this code.
pub fn is_spare(code: u8) -> bool {
    SLOTS[usize::from(code)] != NOT_SPARE
}

/// A glyph of our own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub glyph: Glyph,
    /// What stands for it when the screen is read as text.
    pub reads: char,
}

impl Pattern {
    pub const BLANK: Pattern = Pattern { glyph: [0; GLYPH_HEIGHT], reads: ' ' };

    /// Differs between most patterns, and takes a 486 one instruction to compare.
    fn digest(&self) -> u32 {
        let words = self.glyph.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        words.fold(u32::from(self.reads), |digest, word| digest.rotate_left(5).wrapping_add(word))
    }
}

/// What has been loaded, in the order of [`SPARE_CODES`].
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Font {
    patterns: ArrayVec<Pattern, { SPARE_CODES.len() }>,
    digests: ArrayVec<u32, { SPARE_CODES.len() }>,
}

impl Font {
    /// The glyph that the adapter shows for `code`. A real one shows the same once it has all 256.
    pub fn glyph(&self, code: u8) -> &Glyph {
        self.pattern(code).map_or(glyph(code), |pattern| &pattern.glyph)
    }

    /// What `code` reads as.
    pub fn character(&self, code: u8) -> char {
        self.pattern(code).map_or_else(|| cp437::decode(code), |pattern| pattern.reads)
    }

    fn pattern(&self, code: u8) -> Option<&Pattern> {
        self.patterns.get(usize::from(SLOTS[usize::from(code)]))
    }

    /// The code that shows `pattern`. Once all are taken, one that `is_shown` denies is taken again.
    pub(super) fn load(&mut self, pattern: &Pattern, is_shown: impl Fn(u8) -> bool) -> Option<u8> {
        let digest = pattern.digest();
        for (slot, &known) in self.digests.iter().enumerate() {
            if known == digest && self.patterns[slot] == *pattern {
                return Some(SPARE_CODES[slot]);
            }
        }
        if self.patterns.try_push(*pattern).is_ok() {
            self.digests.push(digest);
            return Some(SPARE_CODES[self.patterns.len() - 1]);
        }
        let slot = SPARE_CODES.iter().position(|&code| !is_shown(code))?;
        (self.patterns[slot], self.digests[slot]) = (*pattern, digest);
        Some(SPARE_CODES[slot])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pattern(number: u8) -> Pattern {
        Pattern { glyph: [number; GLYPH_HEIGHT], reads: 'o' }
    }

    #[test]
    fn no_letter_frame_block_or_arrow_is_loaded_over() {
        let kept = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß«»°½·•○♦■►◄▲▼↑↓←→↕☼▀▄█▌▐▒─│┌┐└┘├┤┬┴┼═║╔╗╚╝";
        for character in kept.chars().chain(' '..='~') {
            assert!(!is_spare(cp437::encode(character).unwrap()), "{character}");
        }
    }

    #[test]
    fn a_pattern_is_loaded_once_and_never_over_one_that_is_shown() {
        let mut font = Font::default();
        let codes: Vec<u8> = (0..84).map(|number| font.load(&pattern(number), |_| true).unwrap()).collect();
        assert_eq!(font.load(&pattern(7), |_| true), Some(codes[7]));
        assert_eq!(font.load(&pattern(99), |_| true), None);
        assert_eq!(font.load(&pattern(99), |code| code != codes[3]), Some(codes[3]));
        assert_eq!((font.glyph(codes[3]), font.character(codes[3])), (&[99; 16], 'o'));
        assert_eq!((font.glyph(codes[4]), font.glyph(b'A')), (&[4; 16], glyph(b'A')));
    }
}
