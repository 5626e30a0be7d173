//! The data folder: the games, numbered files and the settings. We choose every name in it.

mod shelf;

use core::cmp::Reverse;

use super::disk::{Disk, DiskError, Listed, Place};
use super::record_file::MAX_FILE_BYTES;
use super::settings::{BadLine, Settings, SettingsFile};
use crate::prelude::*;

pub const AUTOSAVE: &str = "autosave.sav";
const SETTINGS: &str = "settings.ini";
const MAX_SETTINGS_BYTES: usize = 1 << 20;
/// The program's files that hold no game end so.
const OTHER_EXTENSIONS: [&str; 3] = [".png", ".ini", ".a94"];

pub struct DataFolder {
    pub disk: Box<dyn Disk>,
}

impl DataFolder {
    /// Nothing is created until something is written.
    pub fn on(disk: impl Disk + 'static) -> DataFolder {
        DataFolder { disk: Box::new(disk) }
    }

    /// The settings, and the lines of their file that were passed over.
    pub fn settings(&self) -> Result<(Settings, Vec<BadLine>), DiskError> {
        Ok(self.settings_file()?.read())
    }

    /// Keeps what the player has changed, and not what the command line set for one run.
    pub fn keep_settings(&self, before: &Settings, after: &Settings) -> Result<(), DiskError> {
        let _turn = self.disk.lock()?;
        let mut file = self.settings_file()?;
        file.adopt_changes(before, after);
        self.disk.write(SETTINGS, file.text().as_bytes())
    }

    /// Writes `stem-001.extension`, or the next free number, and returns that name.
    pub fn write_numbered(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<String, DiskError> {
        let prefix = self.prefix(stem);
        let number_of =
            |file: Listed| file.name.strip_prefix(&prefix)?.split('.').next()?.parse::<u32>().ok();
        let files = self.disk.list(&Place::DATA_FOLDER).unwrap_or_default();
        let mut number = u64::from(files.into_iter().filter_map(number_of).max().unwrap_or(0));
        loop {
            number += 1;
            let name = match self.disk.has_short_names() {
                true => format!("{prefix}{number:03}.{extension:.3}"),
                false => format!("{prefix}{number:03}.{extension}"),
            };
            match self.disk.create(&name, bytes) {
                Err(DiskError::Exists) => {}
                created => return created.map(|()| name),
            }
        }
    }

    /// The folders in `folder` by name, then the files that may hold games: the autosave, then the newest.
    pub fn browse(&self, folder: &Place) -> Result<(Vec<Listed>, Vec<Listed>), DiskError> {
        let shown = self.disk.list(folder)?.into_iter().filter(|listed| !listed.name.starts_with('.'));
        let (mut folders, mut files): (Vec<Listed>, Vec<Listed>) = shown.partition(|listed| listed.is_folder);
        folders.sort_by_cached_key(|listed| listed.name.to_lowercase());
        files.retain(|file| !OTHER_EXTENSIONS.iter().any(|extension| file.name.ends_with(extension)));
        files.sort_by_cached_key(|file| Reverse((file.name == AUTOSAVE, file.modified, file.name.clone())));
        Ok((folders, files))
    }

    /// A file of the data folder, or `None` if there is none.
    pub fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, DiskError> {
        match self.disk.read(&Place::named(name), limit.min(MAX_FILE_BYTES)) {
            Err(DiskError::Missing) => Ok(None),
            read => read.map(Some),
        }
    }

    /// What comes before the number in the name of a numbered file.
    fn prefix(&self, stem: &str) -> String {
        if self.disk.has_short_names() { format!("{stem:.3}") } else { format!("{stem}-") }
    }

    fn settings_file(&self) -> Result<SettingsFile, DiskError> {
        let bytes = self.read(SETTINGS, MAX_SETTINGS_BYTES)?;
        Ok(bytes.map_or_else(SettingsFile::default, |bytes| SettingsFile::decode(&bytes)))
    }
}

#[cfg(test)]
mod tests;
