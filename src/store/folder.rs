//! The data folder: its listing, its numbered files, the settings and the progress. We choose every name in it.

use core::cmp::Reverse;

use super::disk::{Disk, DiskError, Listed, MAX_FILE_BYTES, Place};
use super::profile::{Profile, ProfileError, file};
use super::settings::{BadLine, Settings, SettingsFile};
use crate::prelude::*;

pub const AUTOSAVE: &str = "autosave.sav";
/// The stem of the numbered files that lists of games are exported to. The library does not read them back.
pub const EXPORTED_LIST: &str = "exported";
/// The stem of the numbered files in the trash.
pub(super) const DELETED: &str = "deleted";
pub(super) const DELETED_EXTENSION: &str = "old";
pub(super) const SETTINGS: &str = "settings.ini";
const MAX_SETTINGS_BYTES: usize = 1 << 20;
/// The program's files that hold no game end so.
const OTHER_EXTENSIONS: [&str; 4] = [".png", ".ini", ".a94", ".exe"];

/// Whether a file of this name is worth a look. One that is hidden, or in the trash of any data folder, is not.
pub fn may_hold_games(name: &str) -> bool {
    // A floppy gives its names in capitals.
    let name = name.to_ascii_lowercase();
    let is_deleted = name.strip_suffix(DELETED_EXTENSION).is_some_and(|rest| rest.starts_with(DELETED));
    !name.is_empty()
        && !name.starts_with('.')
        && !is_deleted
        && !OTHER_EXTENSIONS.iter().any(|extension| name.ends_with(extension))
}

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

    /// Takes from another file of settings those that are still at their default here. Returns whether any has
    /// changed.
    pub fn add_settings(&self, bytes: &[u8]) -> Result<bool, DiskError> {
        let (ours, theirs) = (self.settings()?.0, SettingsFile::decode(bytes).read().0);
        let merged = theirs.with_changes(&Settings::default(), &ours);
        if merged != ours {
            self.keep_settings(&ours, &merged)?;
        }
        Ok(merged != ours)
    }

    /// The progress as its file has it. A damaged file gives an empty profile, and its bytes.
    pub(super) fn stored_profile(&self) -> Result<(Profile, Option<Vec<u8>>), ProfileError> {
        let Some(bytes) = self.read(file::NAME, MAX_FILE_BYTES)? else { return Ok(Default::default()) };
        Ok(match file::decode(&bytes)? {
            Some(profile) => (profile, None),
            None => (Profile::default(), Some(bytes)),
        })
    }

    /// Writes `stem-001.extension`, or the next free number, and returns that name.
    pub fn write_numbered(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<String, DiskError> {
        let mut number = self.last_number(stem);
        loop {
            number += 1;
            let name = self.numbered(stem, number, extension);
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
        files.retain(|file| may_hold_games(&file.name) && !self.is_deleted(&file.name));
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

    pub(super) fn numbered(&self, stem: &str, number: u64, extension: &str) -> String {
        let longest = if self.disk.has_short_names() { 3 } else { extension.len() };
        format!("{}{number:03}.{extension:.longest$}", self.prefix(stem))
    }

    pub(super) fn next_numbered(&self, stem: &str, extension: &str) -> String {
        self.numbered(stem, self.last_number(stem) + 1, extension)
    }

    pub(super) fn is_deleted(&self, name: &str) -> bool {
        name.ends_with(DELETED_EXTENSION) && self.is_numbered(name, DELETED, DELETED_EXTENSION)
    }

    pub(super) fn is_numbered(&self, name: &str, stem: &str, extension: &str) -> bool {
        number_in(name, &self.prefix(stem))
            .is_some_and(|number| self.numbered(stem, number, extension) == name)
    }

    /// Whether it is a numbered file with this stem, and any extension.
    pub fn has_number_after(&self, name: &str, stem: &str) -> bool {
        number_in(name, &self.prefix(stem)).is_some()
    }

    /// The highest number that a file with this stem has, or 0.
    pub(super) fn last_number(&self, stem: &str) -> u64 {
        let (files, prefix) = (self.disk.list(&Place::DATA_FOLDER).unwrap_or_default(), self.prefix(stem));
        files.iter().filter_map(|file| number_in(&file.name, &prefix)).max().unwrap_or(0)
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

/// Room is left for the numbers after it.
fn number_in(name: &str, prefix: &str) -> Option<u64> {
    name.strip_prefix(prefix)?.split('.').next()?.parse().ok().filter(|&number| number < u64::MAX / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory_disk::MemoryDisk;

    #[test]
    fn the_programs_own_files_hold_no_games_in_either_case() {
        let names = ["settings.ini", "SETTINGS.INI", "PROGRESS.A94", "ABA001.SAV", "club.txt"];
        assert_eq!(names.map(may_hold_games), [false, false, false, true, true]);
    }

    #[test]
    fn on_a_dos_disk_names_have_eight_letters_and_three() {
        let folder = DataFolder::on(MemoryDisk { has_short_names: true, ..MemoryDisk::default() });
        assert_eq!(folder.write_numbered("abalone", "apgn", b"").unwrap(), "aba001.apg");
        assert_eq!(folder.write_numbered("abalone", "sav", b"").unwrap(), "aba002.sav");
        assert!(folder.is_numbered("fin001.sav", "finished", "sav"));
        assert!(!folder.is_numbered("final.sav", "finished", "sav"));
    }

    #[test]
    fn only_what_the_player_changes_is_kept_in_the_settings() {
        let folder = DataFolder::on(MemoryDisk::default());
        let muted_for_one_run = Settings { sound: false, ..Settings::default() };
        folder.keep_settings(&muted_for_one_run, &Settings { crt: true, ..muted_for_one_run }).unwrap();
        assert_eq!(folder.settings(), Ok((Settings { crt: true, ..Settings::default() }, Vec::new())));
    }
}
