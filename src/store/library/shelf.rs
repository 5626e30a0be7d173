//! The files of the library. The autosave holds the game on the board, and every other game has a numbered
//! file. A game moves between them by a change of name, so no crash can lose it or leave it twice.

use crate::prelude::*;
use crate::rules::GameKind;
use crate::sheet::{Claim, GameId, Scoresheet};
use crate::store::disk::{DiskError, MAX_FILE_BYTES, Place};
use crate::store::folder::{AUTOSAVE, DataFolder};
use crate::store::save::{self, Version};

pub(super) const FINISHED: &str = "finished";
pub(super) const UNFINISHED: &str = "unfinished";
/// A game whose result the file of progress has yet to take.
pub(super) const UNCOUNTED: &str = "uncounted";
pub(super) const SAVE: &str = "sav";

/// A version of a game, and the file that held it.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    pub version: Version,
    /// Empty for an import that has not been written yet.
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Autosave,
    /// Wherever the game is, or else a numbered file.
    Shelf,
}

pub(super) struct Written {
    pub seen: Seen,
    /// The new name of what the autosave held.
    pub shelved: Option<String>,
}

impl DataFolder {
    /// Writes the version that follows `seen`. If the library has gone on from that one meanwhile, the game
    /// splits off, and takes `spare_id`. A failure leaves `sheet` as it was.
    pub(super) fn write_game(
        &self,
        sheet: &mut Scoresheet,
        seen: Option<&Seen>,
        destination: Destination,
        spare_id: GameId,
    ) -> Result<Written, DiskError> {
        let _turn = self.disk.lock()?;
        let mut next = sheet.clone();
        next.identity.revision = next.identity.revision.saturating_add(1);
        let make_room =
            |id| if destination == Destination::Autosave { self.clear_autosave(id) } else { Ok(None) };
        let mut shelved = make_room(next.identity.id)?;
        let mut home = None;
        if let Some(seen) = seen
            && let Some(latest) = self.latest(seen)?
        {
            let is_a_copy = !self.is_movable(&latest.name);
            if latest.version == seen.version || is_a_copy && latest.version.revision < seen.version.revision
            {
                home = (!is_a_copy).then_some(latest.name);
            } else {
                next.identity.id = spare_id;
                // The player may have seen how the other version went on.
                next.standing.is_assisted = true;
                shelved = make_room(spare_id)?.or(shelved);
            }
        }
        let bytes = encoded(&next)?;
        let name = match destination {
            Destination::Shelf if home.as_deref() != Some(AUTOSAVE) => {
                self.name_on_shelf(&next, home.as_deref())
            }
            _ => AUTOSAVE.to_owned(),
        };
        if let Some(home) = home.filter(|home| *home != name) {
            self.disk.rename(&home, &name)?;
        }
        self.disk.write(&name, &bytes)?;
        *sheet = next;
        Ok(Written { seen: Seen { version: Version::of(&bytes), name }, shelved })
    }

    /// Writes a copy for the player to keep, which the program never replaces.
    pub(super) fn write_copy(&self, sheet: &Scoresheet) -> Result<Seen, DiskError> {
        let bytes = encoded(sheet)?;
        let name = match self.newest_copy_of(sheet, &bytes) {
            Some(name) => name,
            None => self.write_numbered(sheet.game().name(), SAVE, &bytes)?,
        };
        Ok(Seen { name, version: Version::of(&bytes) })
    }

    /// The file that the program made and that holds `version`, if there is one. It may be called `name`.
    pub(super) fn holder_of(&self, version: Version, name: &str) -> Option<String> {
        let holds = |name: &str| self.is_ours(name) && self.version_in(name) == Some(version);
        if holds(name) {
            Some(name.to_owned())
        } else {
            self.own_saves().ok()?.into_iter().find(|name| holds(name))
        }
    }

    /// The latest version of the game that was `seen`. The folder is searched only if the game has moved.
    pub(super) fn latest(&self, seen: &Seen) -> Result<Option<Seen>, DiskError> {
        let found_in = |name: &str| {
            let version = self.version_in(name).filter(|version| version.id == seen.version.id)?;
            Some(Seen { version, name: name.to_owned() })
        };
        let likely =
            [AUTOSAVE, &seen.name].into_iter().filter(|name| self.is_movable(name)).find_map(found_in);
        if likely.is_some() {
            return Ok(likely);
        }
        let mut latest_copy: Option<Seen> = None;
        for found in self.own_saves()?.iter().filter_map(|name| found_in(name)) {
            if self.is_movable(&found.name) {
                return Ok(Some(found));
            }
            if latest_copy.as_ref().is_none_or(|copy| copy.version.revision < found.version.revision) {
                latest_copy = Some(found);
            }
        }
        Ok(latest_copy)
    }

    /// The name that suits a game which is not on the board. It keeps `present` if that does.
    pub(super) fn name_on_shelf(&self, sheet: &Scoresheet, present: Option<&str>) -> String {
        let stem = match sheet.result() {
            _ if !self.is_counted(sheet) => UNCOUNTED,
            Some(_) => FINISHED,
            None => UNFINISHED,
        };
        match present {
            Some(name) if self.is_numbered(name, stem, SAVE) => name.to_owned(),
            _ => self.next_numbered(stem, SAVE),
        }
    }

    pub(super) fn game_in(&self, name: &str) -> Option<Scoresheet> {
        save::decode(&self.read(name, MAX_FILE_BYTES).ok()??).ok()
    }

    /// Whether the program may replace this file, and not only read it.
    pub(super) fn is_movable(&self, name: &str) -> bool {
        // In a browser, two tabs that write at the same instant leave a second autosave with a tag.
        let is_an_autosave = name == AUTOSAVE || name.starts_with("autosave-") && self.disk.may_have_twins();
        is_an_autosave
            || [FINISHED, UNFINISHED, UNCOUNTED].iter().any(|stem| self.is_numbered(name, stem, SAVE))
    }

    fn is_ours(&self, name: &str) -> bool {
        self.is_movable(name) || GameKind::ALL.iter().any(|game| self.is_numbered(name, game.name(), SAVE))
    }

    /// The newest first.
    pub(super) fn own_saves(&self) -> Result<Vec<String>, DiskError> {
        match self.browse(&Place::DATA_FOLDER) {
            Ok((_, files)) => {
                Ok(files.into_iter().map(|file| file.name).filter(|name| self.is_ours(name)).collect())
            }
            Err(DiskError::Missing) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn version_in(&self, name: &str) -> Option<Version> {
        Some(Version::of(&self.read(name, MAX_FILE_BYTES).ok()??))
    }

    /// Shelves what the autosave holds, unless it is the game `id`, and returns its new name.
    fn clear_autosave(&self, id: GameId) -> Result<Option<String>, DiskError> {
        let mut shelved = None;
        // Once it is gone, its twin may take its name.
        while let Some(bytes) =
            self.read(AUTOSAVE, MAX_FILE_BYTES)?.filter(|bytes| Version::of(bytes).id != id)
        {
            let name = match save::decode(&bytes) {
                Ok(game) if self.is_kept_by_a_copy(&game, &bytes) => {
                    self.disk.remove(AUTOSAVE)?;
                    continue;
                }
                Ok(game) => self.name_on_shelf(&game, None),
                // What we cannot read may still be somebody's game, for a newer version.
                Err(_) => self.next_numbered(UNFINISHED, SAVE),
            };
            self.disk.rename(AUTOSAVE, &name)?;
            shelved = Some(name);
        }
        Ok(shelved)
    }

    /// A game with a friend is looked for among the files that follow its moves.
    fn is_kept_by_a_copy(&self, game: &Scoresheet, bytes: &[u8]) -> bool {
        game.friend.is_none() && self.newest_copy_of(game, bytes).is_some() && self.is_counted(game)
    }

    /// The name of the last copy that the player asked for, if it has these very bytes.
    fn newest_copy_of(&self, game: &Scoresheet, bytes: &[u8]) -> Option<String> {
        let stem = game.game().name();
        let name = self.numbered(stem, self.last_number(stem), SAVE);
        (self.read(&name, bytes.len()).ok()?? == bytes).then_some(name)
    }

    /// Whether the file of progress says what the game asks of it.
    fn is_counted(&self, sheet: &Scoresheet) -> bool {
        if sheet.standing.claim == Claim::None || sheet.lone_human().is_none() {
            return true;
        }
        matches!(self.stored_profile(), Ok((profile, None)) if profile.of(sheet.game()).agrees_with(sheet))
    }
}

/// A save that could not be read again is never written.
fn encoded(sheet: &Scoresheet) -> Result<Vec<u8>, DiskError> {
    Some(save::encode(sheet)).filter(|bytes| bytes.len() <= MAX_FILE_BYTES).ok_or(DiskError::TooLarge)
}
