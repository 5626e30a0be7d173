//! A queue of bytes in the stub's memory, between the program and an interrupt handler.

use super::machine::{self, Ring, STUB};

impl Ring {
    pub fn clear(&self) {
        machine::write_word(STUB.address(self.head), 0);
        machine::write_word(STUB.address(self.tail), 0);
    }

    pub fn is_empty(&self) -> bool {
        read(self.head) == read(self.tail)
    }

    /// Returns whether there was room.
    pub fn push(&self, byte: u8) -> bool {
        let head = read(self.head);
        let next = (head + 1) % self.size;
        if next == read(self.tail) {
            return false;
        }
        machine::write(STUB.address(self.bytes + head), &[byte]);
        machine::write_word(STUB.address(self.head), next);
        true
    }

    pub fn pop(&self) -> Option<u8> {
        let tail = read(self.tail);
        if tail == read(self.head) {
            return None;
        }
        let byte = machine::read_byte(STUB.address(self.bytes + tail));
        machine::write_word(STUB.address(self.tail), (tail + 1) % self.size);
        Some(byte)
    }
}

fn read(offset: u16) -> u16 {
    machine::read_word(STUB.address(offset))
}
