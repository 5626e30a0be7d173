//! What a host's storage must do.

use core::any::Any;

use thiserror::Error;

use crate::prelude::*;

pub const MAX_FILE_MIB: usize = 64;
pub const MAX_FILE_BYTES: usize = MAX_FILE_MIB << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DiskError {
    #[error("the disk is full")]
    Full,
    #[error("access is denied")]
    Denied,
    #[error("there is no such file or folder")]
    Missing,
    /// A file that must be new is not.
    #[error("a file has that name already")]
    Exists,
    #[error("the file is too large")]
    TooLarge,
    #[error("the disk has failed")]
    Failed,
}

/// A file or a folder, in the host's own spelling. A bare name is a file of the data folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place(pub Vec<u8>);

impl Place {
    pub const DATA_FOLDER: Place = Place(Vec::new());

    pub fn named(name: &str) -> Place {
        Place(name.into())
    }
}

/// A file or a folder, as its folder lists it.
#[derive(Clone, Debug)]
pub struct Listed {
    pub name: String,
    pub place: Place,
    pub is_folder: bool,
    /// Larger is later, in any unit.
    pub modified: u64,
}

impl Listed {
    /// By its name, so that it need not be read.
    pub fn is_zip(&self) -> bool {
        self.name.to_ascii_lowercase().ends_with(".zip")
    }
}

/// What tells the contents of one file from those of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    /// Identities are made of it, so it never changes. A CRC would not do: it is the same for all files that
    /// end in their own.
    pub fn of(bytes: &[u8]) -> Fingerprint {
        let mut hash = bytes.len() as u64;
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            hash = (hash ^ u64::from_le_bytes(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            hash ^= hash >> 32;
        }
        Fingerprint(hash)
    }
}

pub trait Disk {
    /// What `folder` holds, in any order.
    fn list(&self, folder: &Place) -> Result<Vec<Listed>, DiskError>;

    /// A file of more than `limit` bytes is refused.
    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError>;

    /// Writes a file of the data folder so that a crash leaves either its old contents or the new.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError>;

    fn remove(&self, name: &str) -> Result<(), DiskError>;

    /// Gives a file of the data folder a name that is free, in one step.
    fn rename(&self, name: &str, new_name: &str) -> Result<(), DiskError>;

    /// What the player calls `folder`.
    fn describe(&self, folder: &Place) -> String;

    /// As [`write`](Disk::write), but it never replaces a file.
    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        match self.read(&Place::named(name), 0) {
            Err(DiskError::Missing) => self.write(name, bytes),
            Ok(_) | Err(DiskError::TooLarge) => Err(DiskError::Exists),
            Err(error) => Err(error),
        }
    }

    /// The folder that holds `folder`, on a disk that has folders.
    fn parent(&self, _folder: &Place) -> Option<Place> {
        None
    }

    /// The one spelling of a folder that links lead to by several ways.
    fn resolve(&self, folder: &Place) -> Place {
        folder.clone()
    }

    /// Keeps other copies of the program from changing the data folder, until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, DiskError> {
        Ok(Box::new(()))
    }

    /// Whether two writes at the same instant may both stay, the older with a tag in its name.
    fn may_have_twins(&self) -> bool {
        false
    }

    /// Whether names are limited to eight letters and three, as in DOS.
    fn has_short_names(&self) -> bool {
        false
    }
}
