//! What a host's storage must do.

use core::any::Any;

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskError {
    Full,
    Denied,
    /// There is no such file or folder.
    Missing,
    /// A file that must be new is not.
    Exists,
    TooLarge,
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

pub trait Disk {
    /// What `folder` holds, in any order.
    fn list(&self, folder: &Place) -> Result<Vec<Listed>, DiskError>;

    /// A file of more than `limit` bytes is refused.
    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError>;

    /// Writes a file of the data folder so that a crash leaves either its old contents or the new.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError>;

    fn remove(&self, name: &str) -> Result<(), DiskError>;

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

    /// Keeps other copies of the program from changing the data folder, until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, DiskError> {
        Ok(Box::new(()))
    }

    /// Whether names are limited to eight letters and three, as in DOS.
    fn has_short_names(&self) -> bool {
        false
    }
}
