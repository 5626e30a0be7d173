//! Code page 437, with the pictures that the adapter shows for the control codes.

use yore::code_pages::CP437G;

#[inline(always)]
pub fn encode(character: char) -> Option<u8> {
    if matches!(character, ' '..='~') { Some(character as u8) } else { encode_beyond_ascii(character) }
}

#[cfg_attr(for_size, optimize(speed))]
fn encode_beyond_ascii(character: char) -> Option<u8> {
    if character.is_control() { None } else { CP437G.encode_char(character) }
}

/// Never a control character.
pub fn decode(code: u8) -> char {
    if code == 0 { ' ' } else { CP437G.decode_byte(code) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_a_printable_character_that_reads_back() {
        for code in 1..=255 {
            assert_eq!(encode(decode(code)), Some(code));
        }
        assert_eq!(
            [encode('○'), encode('É'), encode('È'), encode('\x1b')],
            [Some(0x09), Some(0x90), None, None]
        );
    }
}
