//! The character generator: the glyphs of the ROM, and those that a program loads over spare codes.

use arrayvec::ArrayVec;

use super::cp437;

/// The scan lines of a character.
pub const GLYPH_HEIGHT: usize = 16;

/// The rows of a character, top first, with the leftmost dot in the highest bit.
pub type Glyph = [u8; GLYPH_HEIGHT];

static ROM: &[u8; 256 * GLYPH_HEIGHT] = include_bytes!("../../../font/vga-8x16.bin");

/// In the order that they are taken: faces, currencies, mixed frames, Greek and mathematics, and last the
/// letters that neither French nor English has. No plain frame, block or arrow.
#[rustfmt::skip]
const SPARE_CODES: [u8; 112] = [
    0x01, 0x02, 0x03, 0x05, 0x06, 0x08, 0x0A, 0x0B, 0x0C, 0x0D, 0x0E, 0x13, 0x14, 0x15, 0x16, 0x17, 0x1C, 0x1D,
    0x7F, 0x9B, 0x9C, 0x9D, 0x9E, 0x9F, 0xA6, 0xA7, 0xA8, 0xA9, 0xAA, 0xAC, 0xAD,
    0xB5, 0xB6, 0xB7, 0xB8, 0xB9, 0xBD, 0xBE, 0xC6, 0xC7, 0xCA, 0xCB, 0xCC, 0xCE, 0xCF,
    0xD0, 0xD1, 0xD2, 0xD3, 0xD4, 0xD5, 0xD6, 0xD7, 0xD8,
    0xE0, 0xE2, 0xE3, 0xE4, 0xE5, 0xE6, 0xE7, 0xE8, 0xE9, 0xEA, 0xEB, 0xEC, 0xED, 0xEE, 0xEF,
    0xF0, 0xF1, 0xF2, 0xF3, 0xF4, 0xF5, 0xF6, 0xF7, 0xF9, 0xFB, 0xFC, 0xFD, 0xFF, 0xB0, 0xB2,
    0x0F, 0xAB, 0xB1, 0xB4, 0xC1, 0xC2, 0xC3, 0xC5, 0xF8,
    0x84, 0x86, 0x8D, 0x8E, 0x8F, 0x91, 0x92, 0x94, 0x95, 0x98, 0x99, 0x9A, 0xA0, 0xA1, 0xA2, 0xA3, 0xA4, 0xA5, 0xE1,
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

    /// Differs between most patterns.
    fn digest(&self) -> u8 {
        let words = self.glyph.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        let folded =
            words.fold(u32::from(self.reads), |digest, word| digest.rotate_left(5).wrapping_add(word));
        // Fibonacci hashing: the top byte depends on every bit.
        (folded.wrapping_mul(0x9E37_79B9) >> 24) as u8
    }
}

/// What has been loaded, in the order of [`SPARE_CODES`].
#[derive(Clone)]
pub struct Font {
    patterns: ArrayVec<Pattern, { SPARE_CODES.len() }>,
    /// Where a pattern of each digest was last found. A board asks for 700 cells, too many for a 486 to search.
    last_slots: [u8; 256],
}

impl Default for Font {
    fn default() -> Font {
        Font { patterns: ArrayVec::new(), last_slots: [0; 256] }
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Font) -> bool {
        self.patterns == other.patterns
    }
}

impl Eq for Font {}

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
        let digest = usize::from(pattern.digest());
        let mut slot = usize::from(self.last_slots[digest]);
        if self.patterns.get(slot) != Some(pattern) {
            slot = self.find_or_add(pattern, is_shown)?;
            self.last_slots[digest] = slot as u8;
        }
        Some(SPARE_CODES[slot])
    }

    fn find_or_add(&mut self, pattern: &Pattern, is_shown: impl Fn(u8) -> bool) -> Option<usize> {
        if let Some(slot) = self.patterns.iter().position(|known| known == pattern) {
            return Some(slot);
        }
        if self.patterns.try_push(*pattern).is_ok() {
            return Some(self.patterns.len() - 1);
        }
        let slot = SPARE_CODES.iter().position(|&code| !is_shown(code))?;
        self.patterns[slot] = *pattern;
        Some(slot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pattern(number: u8) -> Pattern {
        Pattern { glyph: [number; GLYPH_HEIGHT], reads: 'o' }
    }

    #[test]
    fn no_french_letter_frame_block_or_arrow_is_loaded_over() {
        let kept = "ÇüéâàçêëèïîÉôûù«»·•○♦■►◄▲▼↑↓←→↕▀▄█▌▐─│┌┐└┘═║╔╗╚╝";
        for character in kept.chars().chain(' '..='~') {
            assert!(!is_spare(cp437::encode(character).unwrap()), "{character}");
        }
    }

    #[test]
    fn a_pattern_is_loaded_once_and_never_over_one_that_is_shown() {
        let mut font = Font::default();
        let codes: Vec<u8> = (0..SPARE_CODES.len() as u8)
            .map(|number| font.load(&pattern(number), |_| true).unwrap())
            .collect();
        assert_eq!(font.load(&pattern(7), |_| true), Some(codes[7]));
        assert_eq!(font.load(&pattern(199), |_| true), None);
        assert_eq!(font.load(&pattern(199), |code| code != codes[3]), Some(codes[3]));
        assert_eq!((font.glyph(codes[3]), font.character(codes[3])), (&[199; 16], 'o'));
        assert_eq!((font.glyph(codes[4]), font.glyph(b'A')), (&[4; 16], glyph(b'A')));
    }
}
