//! The data folder, in the browser's storage.

use super::page::{self, Span};
use crate::prelude::*;
use crate::rules::GameKind;
use crate::store::disk::{Disk, DiskError, Listed, Place};

pub struct Storage {
    /// What `data-dir` calls it. The usual one has no name.
    folder: String,
}

impl Storage {
    pub fn open(folder: &str) -> Storage {
        page::use_folder(&Span::text(folder));
        Storage { folder: folder.to_owned() }
    }
}

fn checked(code: u32) -> Result<(), DiskError> {
    match code {
        0 => Ok(()),
        1 => Err(DiskError::Full),
        2 => Err(DiskError::Denied),
        3 => Err(DiskError::Missing),
        _ => Err(DiskError::Failed),
    }
}

fn is_exported_record(name: &str) -> bool {
    GameKind::ALL.iter().any(|game| name.starts_with(game.name())) && !name.ends_with(".sav")
}

impl Storage {
    fn has(&self, name: &str) -> bool {
        self.read(&Place::named(name), usize::MAX).is_ok()
    }
}

impl Disk for Storage {
    fn list(&self, _folder: &Place) -> Result<Vec<Listed>, DiskError> {
        checked(page::list_files())?;
        let listed = |(name, date): (String, String)| Listed {
            place: Place::named(&name),
            name,
            is_folder: false,
            modified: date.parse().unwrap_or(0),
        };
        Ok(page::take_pairs().into_iter().map(listed).collect())
    }

    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError> {
        checked(page::read_file(&Span::of(&file.0)))?;
        Some(page::take()).filter(|bytes| bytes.len() <= limit).ok_or(DiskError::TooLarge)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        checked(page::write_file(&Span::text(name), &Span::of(bytes)))
    }

    fn remove(&self, name: &str) -> Result<(), DiskError> {
        checked(page::remove_file(&Span::text(name)))
    }

    /// A script runs to its end, so nothing comes between the two steps.
    fn rename(&self, name: &str, new_name: &str) -> Result<(), DiskError> {
        if self.has(new_name) {
            return Err(DiskError::Exists);
        }
        self.write(new_name, &self.read(&Place::named(name), usize::MAX)?)?;
        self.remove(name)
    }

    fn may_have_twins(&self) -> bool {
        true
    }

    fn describe(&self, _folder: &Place) -> String {
        format!("localStorage/{}", self.folder).trim_end_matches('/').to_owned()
    }

    /// Screenshots and records are made to be taken away, so they are downloaded, whatever storage says.
    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        if self.has(name) {
            return Err(DiskError::Exists);
        }
        let is_picture = name.ends_with(".png");
        let stored = if is_picture { Ok(()) } else { self.write(name, bytes) };
        if is_picture || is_exported_record(name) {
            page::download(&Span::text(name), &Span::of(bytes));
            return Ok(());
        }
        stored
    }
}
