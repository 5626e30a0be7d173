//! A file that holds games: a save, or text records. Its content tells which, never its name.

use thiserror::Error;

use super::disk::{MAX_FILE_BYTES, MAX_FILE_MIB};
use super::save::{self, SaveError, Version};
use super::text_file;
use crate::prelude::*;
use crate::record::{DefaultStart, RecordError, Records};
use crate::sheet::Scoresheet;

pub const MAX_LINE_MIB: usize = 1;

#[derive(Debug)]
pub enum GameFile {
    Save(Box<Scoresheet>, Version),
    Records(Records),
}

#[derive(Debug, Error)]
pub enum FileError {
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it is empty")]
    Empty,
    #[error("a file may have {MAX_FILE_MIB} MiB at most")]
    TooLarge,
    #[error("a line may have {MAX_LINE_MIB} MiB at most")]
    LineTooLong,
    #[error("it is neither a save nor a text record; UTF-16 needs its byte-order mark")]
    NotText,
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// `default` is where a record starts if it does not say.
pub fn decode(bytes: Vec<u8>, default: DefaultStart) -> Result<GameFile, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    if bytes.is_empty() {
        return Err(FileError::Empty);
    }
    if save::is_meant_by(&bytes) {
        return Ok(GameFile::Save(Box::new(save::decode(&bytes)?), Version::of(&bytes)));
    }
    of_text(text_file::decode_owned(bytes), default)
}

/// As [`decode`], for what is text already, as a paste is.
pub fn of_text(text: String, default: DefaultStart) -> Result<GameFile, FileError> {
    if has_a_long_line(text.as_bytes()) {
        return Err(FileError::LineTooLong);
    }
    if text.trim_end_matches('\0').contains('\0') {
        return Err(FileError::NotText);
    }
    Ok(GameFile::Records(Records::new(text, default)?))
}

/// It leaps to the last end of a line within reach, and so looks at few bytes.
fn has_a_long_line(mut bytes: &[u8]) -> bool {
    while let Some(reach) = bytes.get(..=MAX_LINE_MIB << 20) {
        let Some(end) = reach.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')) else { return true };
        bytes = &bytes[end + 1..];
    }
    false
}

/// A game's line, or a link that ends in one, if the command line has given that in place of a file.
#[cfg(feature = "desktop")]
pub fn line_in_place_of(path: &std::path::Path) -> Option<&str> {
    path.to_str().filter(|text| crate::record::line::is_in(text) && !path.exists())
}

/// What a message calls the file.
#[cfg(feature = "desktop")]
pub fn name_of(path: &std::path::Path) -> String {
    line_in_place_of(path).map_or_else(|| path.display().to_string(), |_| "the line".to_owned())
}

/// As [`decode`], for a file that the command line names.
#[cfg(feature = "desktop")]
pub fn read(path: &std::path::Path, default: DefaultStart) -> Result<GameFile, FileError> {
    if let Some(line) = line_in_place_of(path) {
        return of_text(line.to_owned(), default);
    }
    let file = std::fs::File::open(path).map_err(|error| FileError::Unreadable(error.to_string()))?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_FILE_BYTES as u64) {
        return Err(FileError::TooLarge);
    }
    read_from(file, default)
}

/// As [`read`], from a pipe, which does not tell its size.
#[cfg(feature = "desktop")]
pub fn read_from(input: impl std::io::Read, default: DefaultStart) -> Result<GameFile, FileError> {
    let mut bytes = Vec::new();
    let read = std::io::Read::read_to_end(&mut input.take(MAX_FILE_BYTES as u64 + 1), &mut bytes);
    read.map_err(|error| FileError::Unreadable(error.to_string()))?;
    decode(bytes, default)
}
