//! Standard output, in code page 437.

use core::fmt;

use super::machine::{self, DOS, STUB};
use crate::pc::vga::cp437;

const STANDARD_OUTPUT: u16 = 1;

/// It writes a character at a time, and so needs no memory.
pub struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            match character {
                '\n' => put(b"\r\n"),
                // DOS would obey a picture below the space as a control code.
                _ => put(&[cp437::encode(character).filter(|&code| code >= b' ').unwrap_or(b'?')]),
            }
        }
        Ok(())
    }
}

fn put(bytes: &[u8]) {
    machine::write(STUB.address(STUB.buffer), bytes);
    machine::interrupt(DOS, [0x4000, STANDARD_OUTPUT, bytes.len() as u16, STUB.buffer]);
}
