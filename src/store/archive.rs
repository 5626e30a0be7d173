//! Zips. Their files are only ever read into memory, so a name in one leads nowhere.

use std::io::{Cursor, Read, Write};

use thiserror::Error;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::disk::{MAX_FILE_BYTES, MAX_FILE_MIB};
use crate::prelude::*;

/// Packed, and unpacked too.
pub const MAX_ZIP_GIB: usize = 1;
pub const MAX_ZIP_BYTES: usize = MAX_ZIP_GIB << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ZipError {
    #[error("the zip is damaged, has a password, or is packed in another way than deflate")]
    Damaged,
    #[error("a zip may hold {MAX_ZIP_GIB} GiB at most, and a file in it {MAX_FILE_MIB} MiB")]
    TooLarge,
}

pub struct Archive(ZipArchive<Cursor<Vec<u8>>>);

impl Archive {
    pub fn is_meant_by(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    /// One that would unpack to too much is refused before anything is unpacked.
    pub fn open(bytes: Vec<u8>) -> Result<Archive, ZipError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ZipError::Damaged)?;
        let mut total = 0;
        for index in 0..zip.len() {
            let size = zip.by_index_raw(index).map_err(|_| ZipError::Damaged)?.size();
            total = size.saturating_add(total);
            if size > MAX_FILE_BYTES as u64 || total > MAX_ZIP_BYTES as u64 {
                return Err(ZipError::TooLarge);
            }
        }
        Ok(Archive(zip))
    }

    /// Those of its files and its folders, in their order.
    pub fn names(&self) -> Vec<String> {
        self.0.file_names().map(str::to_owned).collect()
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>, ZipError> {
        let file = self.0.by_name(name).map_err(|_| ZipError::Damaged)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        // The checksum is compared at the end, which a file that is longer than it says never reaches.
        let read = file.take(size + 1).read_to_end(&mut bytes);
        if read.is_ok_and(|length| length as u64 == size) { Ok(bytes) } else { Err(ZipError::Damaged) }
    }
}

/// A zip that is being made. It takes no more than can be read again.
pub struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    total: usize,
}

impl Packer {
    pub fn new() -> Packer {
        Packer { zip: ZipWriter::new(Cursor::default()), total: 0 }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), ZipError> {
        self.total += bytes.len();
        if self.total > MAX_ZIP_BYTES {
            return Err(ZipError::TooLarge);
        }
        let options = SimpleFileOptions::default().compression_level(Some(2));
        self.zip.start_file(name, options).map_err(|_| ZipError::Damaged)?;
        self.zip.write_all(bytes).map_err(|_| ZipError::Damaged)
    }

    pub fn finish(self) -> Result<Vec<u8>, ZipError> {
        let bytes = self.zip.finish().map_err(|_| ZipError::Damaged)?.into_inner();
        if bytes.len() > MAX_ZIP_BYTES { Err(ZipError::TooLarge) } else { Ok(bytes) }
    }
}
