//! The text of a file, in whichever encoding it was saved.

use yore::code_pages::{CP437, CP1252};

use crate::prelude::*;

/// Reads UTF-8, UTF-16 in either byte order, Windows' Latin-1 or DOS's CP437, without a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    decode_owned(bytes.to_vec())
}

/// As [`decode`], with no copy of a large file that is UTF-8 already.
pub(super) fn decode_owned(bytes: Vec<u8>) -> String {
    let mut text = match utf16_order(&bytes) {
        Some(unit) => {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        }
        None => String::from_utf8(bytes).unwrap_or_else(|error| decode_8_bits(error.into_bytes())),
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text
}

/// Without a mark, UTF-16 shows by the zero byte in each of its plain letters.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0] | [1..=0xFF, 0, _, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF] | [0, 1..=0xFF, 0, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn decode_8_bits(bytes: Vec<u8>) -> String {
    let accents =
        |chunk: core::str::Utf8Chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count() as i64;
    let votes_for_utf8: i64 =
        bytes.utf8_chunks().map(|chunk| -(chunk.invalid().len() as i64) + accents(chunk)).sum();
    let votes_for_dos: i64 =
        bytes.windows(3).map(|around| vote_for_dos(around[0], around[1], around[2])).sum();
    if votes_for_utf8 >= 0 {
        return String::from_utf8_lossy(&bytes).into_owned();
    }
    let every_byte: Vec<u8> = (0..=u8::MAX).collect();
    let code_page = if votes_for_dos > 0 { CP437.decode(&every_byte) } else { CP1252.decode(&every_byte) };
    widen(bytes, &code_page.chars().collect::<Vec<_>>())
}

/// Turns each byte into its character in place, from the end, so that a large file is never held twice.
fn widen(mut bytes: Vec<u8>, characters: &[char]) -> String {
    let length = bytes.len();
    let mut end = bytes.iter().map(|&byte| characters[usize::from(byte)].len_utf8()).sum();
    bytes.resize(end, 0);
    for index in (0..length).rev() {
        let character = characters[usize::from(bytes[index])];
        end -= character.len_utf8();
        character.encode_utf8(&mut bytes[end..]);
    }
    String::from_utf8(bytes).expect("only whole characters were written")
}

/// The two code pages keep their accented letters in different places.
fn vote_for_dos(before: u8, byte: u8, after: u8) -> i64 {
    let is_in_a_word = before.is_ascii_alphabetic() && (after.is_ascii_alphabetic() || after == b'"');
    match byte {
        // ═ and ─ in DOS, which come in runs; Í and Ä in Windows, which do not.
        0xC4 | 0xCD if before == byte => 1,
        // à ô ö û ù á ß in DOS; punctuation, and á, in Windows.
        0x85 | 0x93 | 0x94 | 0x96 | 0x97 | 0xA0 if is_in_a_word => 1,
        0x85 | 0x91..=0x94 | 0x96 | 0x97 | 0xA0 | 0xAB | 0xBB | 0xBD | 0xC0.. => -1,
        0x80..=0xA5 => 1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "[Black \"Hélène Müller\"]\n[White \"Jörg\"]";

    #[test]
    fn each_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        for bytes in [
            TEXT.into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(TEXT, u16::to_le_bytes),
            utf16(TEXT, u16::to_be_bytes),
            b"[Black \"H\xE9l\xE8ne M\xFCller\"]\n[White \"J\xF6rg\"]".to_vec(),
            b"[Black \"H\x82l\x8Ane M\x81ller\"]\n[White \"J\x94rg\"]".to_vec(),
        ] {
            assert_eq!(decode(&bytes), TEXT);
        }
    }

    #[test]
    fn a_byte_that_is_a_letter_in_dos_and_punctuation_in_windows_is_told_by_its_neighbours() {
        assert_eq!(decode(b"[White \"J\x94rg\"]"), "[White \"Jörg\"]");
        assert_eq!(decode(b"[White \x93Ann\x94] A1\x96B2"), "[White “Ann”] A1–B2");
    }

    #[test]
    fn one_stray_byte_does_not_spoil_the_accents_of_utf8() {
        assert_eq!(decode(&["Hélène".as_bytes(), b"\xFF"].concat()), "Hélène\u{fffd}");
    }
}
