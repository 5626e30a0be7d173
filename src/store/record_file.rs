//! A file that holds games: a save, or text records. Its content tells which, never its name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use thiserror::Error;

use super::save::{self, Save, SaveError};
use super::text_file;
use crate::prelude::*;
use crate::record::{DefaultStart, RecordError, Records};

pub const MAX_FILE_MIB: u64 = 64;
pub const MAX_LINE_MIB: usize = 1;

#[derive(Debug)]
pub enum GameFile {
    Save(Save),
    Records(Records),
}

#[derive(Debug, Error)]
pub enum FileError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is empty")]
    Empty,
    #[error("a file may have {MAX_FILE_MIB} MiB at most")]
    TooLarge,
    #[error("a line may have {MAX_LINE_MIB} MiB at most")]
    LineTooLong,
    #[error("it is neither a save nor a text record")]
    NotText,
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// `default` is where a record starts if it does not say.
pub fn read(path: &Path, default: DefaultStart) -> Result<GameFile, FileError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_MIB << 20 {
        return Err(FileError::TooLarge);
    }
    read_from(file, default)
}

/// As [`read`], from a pipe, which does not tell its size.
pub fn read_from(input: impl Read, default: DefaultStart) -> Result<GameFile, FileError> {
    let mut bytes = Vec::new();
    if input.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_MIB << 20 {
        return Err(FileError::TooLarge);
    }
    if bytes.is_empty() {
        return Err(FileError::Empty);
    }
    if save::is_save(&bytes) {
        return Ok(GameFile::Save(save::decode(&bytes)?));
    }
    // Before decoding, which may need as much memory again.
    if bytes.split(|byte| matches!(byte, b'\n' | b'\r')).any(|line| line.len() > MAX_LINE_MIB << 20) {
        return Err(FileError::LineTooLong);
    }
    let text = text_file::decode_owned(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(FileError::NotText);
    }
    Ok(GameFile::Records(Records::new(text, default)?))
}
