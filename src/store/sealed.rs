//! The frame around our binary files: a magic, a format number, a body and a checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::MAX_FILE_BYTES;
use crate::prelude::*;

/// The last byte is DOS's end of file, which stops `TYPE`.
pub type Magic = [u8; 8];

/// Little-endian integers of fixed width.
fn layout() -> impl bincode::config::Config {
    bincode::config::legacy().with_limit::<MAX_FILE_BYTES>()
}

pub fn seal(magic: &Magic, format: u16, body: &impl Serialize) -> Vec<u8> {
    with_checksum([magic.as_slice(), &format.to_le_bytes(), &write_body(body)].concat())
}

pub fn write_body(body: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(body, layout()).expect("strings and integers always encode")
}

pub fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The format number and the body, unless the bytes are damaged.
pub fn unseal<'a>(magic: &Magic, bytes: &'a [u8]) -> Option<(u16, &'a [u8])> {
    let (content, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(content).to_le_bytes() != *checksum {
        return None;
    }
    let (format, body) = content.strip_prefix(magic)?.split_first_chunk()?;
    Some((u16::from_le_bytes(*format), body))
}

/// The value that `body` begins with.
pub fn read_start<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    Some(bincode::serde::decode_from_slice(body, layout()).ok()?.0)
}

/// Nothing may be left over.
pub fn read_body<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    let (value, used) = bincode::serde::decode_from_slice(body, layout()).ok()?;
    (used == body.len()).then_some(value)
}
