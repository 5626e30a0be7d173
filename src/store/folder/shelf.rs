//! Keeping every game, once. The autosave holds the game in progress, and the game that it held before is
//! shelved in a numbered file, unless another file has all of it.

use super::{AUTOSAVE, DataFolder};
use crate::prelude::*;
use crate::store::disk::{DiskError, Place};
use crate::store::record_file::MAX_FILE_BYTES;
use crate::store::save::Save;

const FINISHED: &str = "finished";
const UNFINISHED: &str = "unfinished";
/// Another copy of a game was written while it was played, so it is among the newest saves. Reading no
/// further keeps a move quick in a folder of any size.
const NEWEST_SAVES: usize = 24;

impl DataFolder {
    /// Writes the autosave. `previous` is this game as it was last written or loaded. Anything else that is
    /// found there is shelved first, and its new name is returned.
    pub fn autosave(&self, save: &Save, previous: Option<&Save>) -> Result<Option<String>, DiskError> {
        let _turn = self.disk.lock()?;
        let bytes = encoded(save)?;
        let shelved = match self.read(AUTOSAVE, MAX_FILE_BYTES)? {
            None => None,
            Some(found) => match Save::decode(&found) {
                Ok(game) if previous == Some(&game) || save.includes(&game) => None,
                Ok(game) => self.shelve(&game)?,
                // What we cannot read may still be somebody's game, for a newer version.
                Err(_) => Some(self.write_numbered(UNFINISHED, "sav", &found)?),
            },
        };
        self.disk.write(AUTOSAVE, &bytes)?;
        Ok(shelved)
    }

    /// Writes a copy for the player to keep, which the program never replaces.
    pub fn write_copy(&self, save: &Save) -> Result<String, DiskError> {
        self.write_numbered(save.game.name(), "sav", &encoded(save)?)
    }

    /// Gives a game a file of its own, unless it needs none, and returns its name.
    pub fn shelve(&self, game: &Save) -> Result<Option<String>, DiskError> {
        let newest = self.newest_saves();
        if !game.has_moves() || newest.iter().any(|(_, copy)| copy.includes(game)) {
            return Ok(None);
        }
        let stem = if game.is_finished() { FINISHED } else { UNFINISHED };
        let bytes = encoded(game)?;
        let earlier = newest.into_iter().find(|(name, copy)| self.is_shelved(name) && game.includes(copy));
        match earlier {
            Some((name, _)) if name.starts_with(&self.prefix(stem)) => {
                self.disk.write(&name, &bytes)?;
                Ok(Some(name))
            }
            _ => {
                let name = self.write_numbered(stem, "sav", &bytes)?;
                earlier.inspect(|(earlier, _)| self.unshelve(earlier, game));
                Ok(Some(name))
            }
        }
    }

    /// Removes the shelved file `name`, now that `kept`, which is on the disk, has gone on from it.
    pub fn unshelve(&self, name: &str, kept: &Save) {
        if self.is_shelved(name) && self.save_in(name).is_some_and(|shelved| kept.includes(&shelved)) {
            // A copy that stays does no harm.
            let _ = self.disk.remove(name);
        }
    }

    fn is_shelved(&self, name: &str) -> bool {
        [FINISHED, UNFINISHED].iter().any(|stem| name.starts_with(&self.prefix(stem)))
    }

    fn newest_saves(&self) -> Vec<(String, Save)> {
        let (_, files) = self.browse(&Place::DATA_FOLDER).unwrap_or_default();
        let names = files.into_iter().map(|file| file.name);
        let saves = names.filter(|name| name != AUTOSAVE && name.ends_with(".sav")).take(NEWEST_SAVES);
        saves.filter_map(|name| self.save_in(&name).map(|save| (name, save))).collect()
    }

    fn save_in(&self, name: &str) -> Option<Save> {
        Save::decode(&self.read(name, MAX_FILE_BYTES).ok()??).ok()
    }
}

/// A save that could not be read again is never written.
fn encoded(save: &Save) -> Result<Vec<u8>, DiskError> {
    Some(save.encode()).filter(|bytes| bytes.len() <= MAX_FILE_BYTES).ok_or(DiskError::TooLarge)
}
