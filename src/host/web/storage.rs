//! The data folder, in the browser's storage.

use super::page::{self, Span};
use crate::prelude::*;
use crate::rules::GameKind;
use crate::store::disk::{Disk, DiskError, Listed, Place};
use crate::store::folder::EXPORTED_LIST;

pub struct Storage {
    /// What `data-dir` calls it. The usual one has no name.
    folder: String,
}

impl Storage {
    /// The page has read that folder already.
    pub fn open(folder: &str) -> Storage {
        Storage { folder: folder.to_owned() }
    }
}

fn checked(code: u32) -> Result<(), DiskError> {
    match code {
        0 => Ok(()),
        1 => Err(DiskError::Full),
        2 => Err(DiskError::Denied),
        3 => Err(DiskError::Missing),
        4 => Err(DiskError::Exists),
        5 => Err(DiskError::TooLarge),
        _ => Err(DiskError::Failed),
    }
}

fn is_exported_record(name: &str) -> bool {
    GameKind::ALL.iter().any(|game| name.starts_with(game.name())) && !name.ends_with(".sav")
}

/// Screenshots, backups and exported collections would only fill the storage.
fn is_only_downloaded(name: &str) -> bool {
    name.ends_with(".png") || name.ends_with(".zip") || name.starts_with(EXPORTED_LIST)
}

impl Disk for Storage {
    fn list(&self, _folder: &Place) -> Result<Vec<Listed>, DiskError> {
        page::list_files();
        let text = page::take_text();
        let (mut fields, mut files) = (text.split('/'), Vec::new());
        while let (Some(name), Some(date)) = (fields.next(), fields.next()) {
            let modified = date.parse().unwrap_or(0);
            files.push(Listed {
                name: name.to_owned(),
                place: Place::named(name),
                is_folder: false,
                modified,
            });
        }
        Ok(files)
    }

    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError> {
        checked(page::read_file(&Span::of(&file.0), limit))?;
        Ok(page::take())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        checked(page::write_file(&Span::text(name), &Span::of(bytes)))
    }

    fn remove(&self, name: &str) -> Result<(), DiskError> {
        checked(page::remove_file(&Span::text(name)))
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), DiskError> {
        checked(page::rename_file(&Span::text(name), &Span::text(new_name)))
    }

    fn may_have_twins(&self) -> bool {
        true
    }

    fn describe(&self, _folder: &Place) -> String {
        format!("IndexedDB/{}", self.folder).trim_end_matches('/').to_owned()
    }

    /// What is made to be taken away is downloaded, whatever storage says.
    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        if self.read(&Place::named(name), 0) != Err(DiskError::Missing) {
            return Err(DiskError::Exists);
        }
        let stored = if is_only_downloaded(name) { Ok(()) } else { self.write(name, bytes) };
        if is_only_downloaded(name) || is_exported_record(name) {
            page::download(&Span::text(name), &Span::of(bytes));
            return Ok(());
        }
        stored
    }
}
