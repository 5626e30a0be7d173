//! Deleted files. Deleting only changes a file's name, so it needs no room and can be undone. A note beside the
//! file keeps its old name, for which a DOS name has no room.

use super::Library;
use super::shelf::SAVE;
use crate::prelude::*;
use crate::rules::GameKind;
use crate::sheet::Scoresheet;
use crate::store::collection::{self, Volume};
use crate::store::disk::{DiskError, Fingerprint, Listed, MAX_FILE_BYTES, Place};
use crate::store::folder::{DELETED, DELETED_EXTENSION, DataFolder};
use crate::store::save;

const NOTE_EXTENSION: &str = "ini";
const MAX_NOTE_BYTES: usize = 1024;
/// The stem of a file whose old name is taken or not known.
const RESTORED: &str = "restored";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeleteError {
    /// The file no longer holds what was seen.
    Changed,
    Disk(DiskError),
}

impl From<DiskError> for DeleteError {
    fn from(error: DiskError) -> DeleteError {
        DeleteError::Disk(error)
    }
}

/// Each of these acts on a file of the data folder only if it still has the fingerprint `seen`, or still cannot
/// be read.
impl Library {
    /// Moves a file to the trash.
    pub fn delete(&mut self, name: &str, seen: Option<Fingerprint>) -> Result<(), DeleteError> {
        let _turn = self.folder.disk.lock()?;
        self.folder.check_unchanged(name, seen)?;
        let deleted = self.folder.next_numbered(DELETED, DELETED_EXTENSION);
        self.folder.disk.rename(name, &deleted)?;
        self.folder.note_old_name(&deleted, name);
        Ok(())
    }

    /// Brings a file back from the trash, and returns its name.
    pub fn restore(&mut self, deleted: &str, seen: Option<Fingerprint>) -> Result<String, DeleteError> {
        let _turn = self.folder.disk.lock()?;
        self.folder.check_unchanged(deleted, seen)?;
        let name = self.folder.name_to_restore(deleted);
        self.folder.disk.rename(deleted, &name)?;
        self.folder.drop_note(deleted);
        Ok(name)
    }

    /// Removes a file for good, from the trash or not.
    pub fn erase(&mut self, name: &str, seen: Option<Fingerprint>) -> Result<(), DeleteError> {
        let _turn = self.folder.disk.lock()?;
        self.folder.check_unchanged(name, seen)?;
        self.folder.disk.remove(name)?;
        if self.folder.is_deleted(name) {
            self.folder.drop_note(name);
        }
        Ok(())
    }
}

impl DataFolder {
    /// The files in the trash, the last deleted first.
    pub fn trash(&self) -> Vec<Listed> {
        let mut files = self.disk.list(&Place::DATA_FOLDER).unwrap_or_default();
        files.retain(|file| self.is_deleted(&file.name));
        files.sort_by_cached_key(|file| (file.name.len(), file.name.clone()));
        files.reverse();
        files
    }

    /// Puts a copy of a game in the trash, before moves are deleted from it.
    pub fn copy_to_trash(&self, sheet: &Scoresheet) -> Result<(), DiskError> {
        self.put_in_trash(&save::encode(sheet), sheet.game().name(), SAVE)
    }

    pub fn volume_to_trash(&self, volume: &Volume) -> Result<(), DiskError> {
        self.put_in_trash(&volume.encode()?, collection::STEM, collection::EXTENSION)
    }

    /// It comes back as a numbered file of this kind.
    fn put_in_trash(&self, bytes: &[u8], stem: &str, extension: &str) -> Result<(), DiskError> {
        let _turn = self.disk.lock()?;
        let deleted = self.write_numbered(DELETED, DELETED_EXTENSION, bytes)?;
        self.note_old_name(&deleted, &self.next_numbered(stem, extension));
        Ok(())
    }

    /// What a file in the trash was called. A note that is anything but a file's bare name is not believed.
    pub fn old_name(&self, deleted: &str) -> Option<String> {
        if !self.is_deleted(deleted) {
            return None;
        }
        let name = String::from_utf8(self.read(&note_of(deleted), MAX_NOTE_BYTES).ok()??).ok()?;
        let is_bare = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0']);
        is_bare.then_some(name)
    }

    pub(super) fn is_note_of_trash(&self, name: &str) -> bool {
        self.is_numbered(name, DELETED, NOTE_EXTENSION)
    }

    /// Nothing, if the file cannot be read.
    pub fn fingerprint_of(&self, name: &str) -> Option<Fingerprint> {
        Some(Fingerprint::of(&self.read(name, MAX_FILE_BYTES).ok()??))
    }

    fn check_unchanged(&self, name: &str, seen: Option<Fingerprint>) -> Result<(), DeleteError> {
        let present = match self.read(name, MAX_FILE_BYTES) {
            Ok(Some(bytes)) => Some(Fingerprint::of(&bytes)),
            Ok(None) => return Err(DeleteError::Changed),
            Err(_) => None,
        };
        if present == seen { Ok(()) } else { Err(DeleteError::Changed) }
    }

    /// The old name if it is free. A file that the program had named stays one of its kind.
    fn name_to_restore(&self, deleted: &str) -> String {
        let game = self.game_in(deleted);
        let old_name = self.old_name(deleted);
        match (&old_name, &game) {
            (Some(name), Some(game)) if self.is_movable(name) => return self.name_on_shelf(game, None),
            (Some(name), _) if self.read(name, 0) == Ok(None) => return name.clone(),
            (Some(name), _) if self.is_numbered(name, collection::STEM, collection::EXTENSION) => {
                return self.next_numbered(collection::STEM, collection::EXTENSION);
            }
            _ => {}
        }
        let mut copy_stems = GameKind::ALL.into_iter().map(GameKind::name);
        let stem = old_name.and_then(|name| copy_stems.find(|stem| self.is_numbered(&name, stem, SAVE)));
        self.next_numbered(stem.unwrap_or(RESTORED), if game.is_some() { SAVE } else { "txt" })
    }

    fn note_old_name(&self, deleted: &str, name: &str) {
        self.drop_note(deleted);
        // On a full disk the file will come back under another name.
        let _ = self.disk.create(&note_of(deleted), name.as_bytes());
    }

    fn drop_note(&self, deleted: &str) {
        // There may be none, and one that stays does no harm.
        let _ = self.disk.remove(&note_of(deleted));
    }
}

pub(super) fn note_of(deleted: &str) -> String {
    format!("{}{NOTE_EXTENSION}", deleted.trim_end_matches(DELETED_EXTENSION))
}
