//! The text of a file. Its bytes are decoded here, once.

use alloc::borrow::Cow;

use crate::prelude::*;

/// Reads any encoding that a browser would, without its byte-order mark. UTF-8 is not copied.
#[cfg(feature = "roomy")]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    // The detector is slow and learns nothing from plain ASCII, so it gets the first 16 KiB that have more.
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for chunk in bytes.chunks(256).filter(|chunk| !chunk.is_ascii()).take(64) {
        detector.feed(chunk, chunk.as_ptr_range().end == bytes.as_ptr_range().end);
    }
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0
}

/// Reads UTF-8, without its byte-order mark. A PC of 4 MB has no room for the tables of other encodings.
#[cfg(not(feature = "roomy"))]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// As [`decode`], so that a large file is not held twice.
pub(super) fn decode_owned(bytes: Vec<u8>) -> String {
    match String::from_utf8(bytes) {
        Ok(mut text) => {
            if text.starts_with('\u{feff}') {
                text.remove(0);
            }
            text
        }
        Err(error) => decode(error.as_bytes()).into_owned(),
    }
}

#[cfg(all(test, feature = "roomy"))]
mod tests {
    use super::*;

    const TEXT: &str = "[Black \"Hélène Müller\"]\n[White \"Cœur\"]\n½–½";
    const WINDOWS: &[u8] = b"[Black \"H\xE9l\xE8ne M\xFCller\"]\n[White \"C\x9Cur\"]\n\xBD\x96\xBD";

    #[test]
    fn each_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [
            TEXT.into(),
            marked.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            WINDOWS.to_vec(),
        ] {
            assert_eq!(decode_owned(bytes), TEXT);
        }
        assert_eq!(decode(b"[White \x93Ann\x94] A1\x96B2"), "[White “Ann”] A1–B2");
        assert_eq!(decode(b"Ren\xE9"), "René");
    }

    #[test]
    fn the_accents_of_a_long_file_are_read_wherever_they_stand() {
        for plain in (100_000..100_300).step_by(7).map(|length| " ".repeat(length)) {
            let expected = plain.clone() + &TEXT.repeat(1_000);
            assert_eq!(decode(expected.as_bytes()), expected);
            assert_eq!(decode(&[plain.as_bytes(), &WINDOWS.repeat(1_000)].concat()), expected);
        }
    }
}
