//! Adding the files of a backup to those of the data folder. Doing so twice changes nothing more.

use alloc::collections::{BTreeMap, BTreeSet};

use super::backup::{Backup, BackupError};
use super::ledger::{Fact, Reach};
use super::shelf::{SAVE, UNFINISHED};
use super::{Library, Packed, trash};
use crate::prelude::*;
use crate::sheet::{Claim, GameId, Scoresheet};
use crate::store::collection::Volume;
use crate::store::disk::{DiskError, Fingerprint, MAX_FILE_BYTES, Place};
use crate::store::folder::{AUTOSAVE, DataFolder, SETTINGS};
use crate::store::profile::{ProfileError, file};
use crate::store::save::{self, Version};

/// What a restore has added.
#[derive(Default)]
pub struct Restored {
    pub new_games: usize,
    /// Those that were here, and have gone on elsewhere.
    pub updated_games: usize,
    /// The collections that it has added, or added to.
    pub collections: BTreeSet<String>,
    pub other_files: usize,
    pub has_changed_settings: bool,
    pub has_changed_progress: bool,
}

impl Library {
    pub fn back_up(&self) -> Result<Packed, BackupError> {
        let first = self.folder.last_number(UNFINISHED) + 1;
        let saves = self.unsaved.iter().zip(first..);
        let named = saves.map(|(game, number)| {
            (self.folder.numbered(UNFINISHED, number, SAVE), save::encode(&game.sheet))
        });
        self.folder.pack(named.collect())
    }

    pub fn restore_backup(&mut self, mut backup: Backup) -> Result<Restored, BackupError> {
        let has = |name: &str| backup.files.iter().any(|file| file.0 == name);
        let [has_settings, has_progress] = [SETTINGS, file::NAME].map(has);
        let profile = if has_progress { file::decode(&backup.read(file::NAME)?) } else { Ok(None) };
        let profile = profile.map_err(|_| BackupError::Newer)?;
        backup.files.retain(|(name, _)| name != SETTINGS && (name != file::NAME || profile.is_none()));

        let mut merger = Merger::new(&self.folder);
        merger.add_files(&mut backup)?;
        let Merger { mut restored, reopened, .. } = merger;
        if has_settings {
            restored.has_changed_settings = self.folder.add_settings(&backup.read(SETTINGS)?)?;
        }
        let before = self.profile.clone();
        self.unwritten_facts.extend(profile.map(|profile| Fact::Restored(Box::new(profile))));
        self.unwritten_facts.extend(reopened.into_values().map(|game| Fact::Reopened(Box::new(game))));
        self.try_to_update_profile(Reach::Folder).map_err(|error| match error {
            ProfileError::Disk(error) => BackupError::Disk(error),
            ProfileError::Newer => BackupError::Disk(DiskError::Denied),
        })?;
        Ok(Restored { has_changed_progress: self.profile != before, ..restored })
    }

    /// Adds a file of progress that has come by itself. Returns whether the bytes are one.
    #[cfg(any(not(feature = "desktop"), all(clippy, test)))]
    pub fn add_progress(&mut self, bytes: &[u8]) -> bool {
        let Ok(Some(profile)) = file::decode(bytes) else { return false };
        self.unwritten_facts.push(Fact::Restored(Box::new(profile)));
        self.update_profile(Reach::Folder);
        true
    }
}

/// What the data folder holds, as files are added to it.
struct Merger<'a> {
    folder: &'a DataFolder,
    /// In lower case, since some disks know no other.
    names: BTreeSet<String>,
    last_numbers: BTreeMap<String, u64>,
    /// The fingerprints of the files, each with whether it is in the trash.
    contents: BTreeSet<(u64, bool)>,
    /// The files that hold the latest version of a game, by its identity and by its origin.
    latest: BTreeMap<GameId, Vec<String>>,
    collections: BTreeMap<String, Collection>,
    /// The identities of the games in any save or volume.
    known: BTreeSet<GameId>,
    /// The games whose end may have been taken back, here or there.
    reopened: BTreeMap<GameId, Scoresheet>,
    restored: Restored,
}

#[derive(Default)]
struct Collection {
    /// Each by its identity and its revision.
    games: BTreeSet<(GameId, u32)>,
    last_file: Option<String>,
}

impl<'a> Merger<'a> {
    fn new(folder: &'a DataFolder) -> Merger<'a> {
        Merger {
            folder,
            names: BTreeSet::new(),
            last_numbers: BTreeMap::new(),
            contents: BTreeSet::new(),
            latest: BTreeMap::new(),
            collections: BTreeMap::new(),
            known: BTreeSet::new(),
            reopened: BTreeMap::new(),
            restored: Restored::default(),
        }
    }

    fn add_files(&mut self, backup: &mut Backup) -> Result<(), BackupError> {
        let turn = self.folder.disk.lock()?;
        self.survey()?;
        let mut volumes = Vec::new();
        for (name, fingerprint) in backup.files.clone() {
            let is_deleted = self.folder.is_deleted(&name);
            let holds = |in_trash| self.contents.contains(&(fingerprint.0, in_trash));
            if holds(false) || is_deleted && holds(true) || self.folder.is_note_of_trash(&name) {
                continue;
            }
            let bytes = backup.read(&name)?;
            if is_deleted {
                let added = self.add_file(&name, &bytes)?;
                if let Ok(note) = backup.read(&trash::note_of(&name)) {
                    self.folder.disk.write(&trash::note_of(&added), &note)?;
                }
            } else if Volume::is_meant_by(&bytes) && Volume::decode(&bytes).is_ok() {
                volumes.push(name);
            } else if let Ok(game) = save::decode(&bytes) {
                self.add_save(&name, game, &bytes)?;
            } else {
                // A damaged file must not take the place of one that the program writes.
                let is_ours = [AUTOSAVE, file::NAME].contains(&name.as_str());
                self.add_file(&if is_ours { format!("damaged-{name}") } else { name }, &bytes)?;
                self.restored.other_files += 1;
            }
        }
        drop(turn);
        volumes.sort_by_key(|name| (name.len(), name.clone()));
        for name in volumes {
            Volume::decode(&backup.read(&name)?).map_or(Ok(()), |volume| self.add_volume(volume))?;
        }
        Ok(())
    }

    fn survey(&mut self) -> Result<(), DiskError> {
        let mut listed = self.folder.disk.list(&Place::DATA_FOLDER)?;
        listed.sort_by_key(|file| (file.name.len(), file.name.clone()));
        for file in listed {
            self.names.insert(file.name.to_lowercase());
            let Ok(bytes) = self.folder.disk.read(&file.place, MAX_FILE_BYTES) else { continue };
            let is_deleted = self.folder.is_deleted(&file.name);
            self.contents.insert((Fingerprint::of(&bytes).0, is_deleted));
            self.known.extend((!is_deleted && save::is_meant_by(&bytes)).then(|| Version::of(&bytes).id));
            if self.folder.is_movable(&file.name)
                && let Ok(game) = save::decode(&bytes)
            {
                self.note_latest(&file.name, game);
            } else if !is_deleted && let Ok(volume) = Volume::decode(&bytes) {
                let Collection { games, last_file } = self.collections.entry(volume.name).or_default();
                games.extend(volume.games.iter().filter_map(|game| save::packed_version(game)));
                *last_file = Some(file.name);
            }
        }
        self.known
            .extend(self.collections.values().flat_map(|collection| &collection.games).map(|&(id, _)| id));
        Ok(())
    }

    fn note_latest(&mut self, name: &str, game: Scoresheet) {
        for id in [game.identity.id, game.identity.origin] {
            self.latest.entry(id).or_default().push(name.to_owned());
        }
        self.reopened.remove(&game.identity.id);
        if game.standing.claim != Claim::None && game.standing.is_assisted {
            self.reopened.insert(game.identity.id, game);
        }
    }

    /// Revisions that were counted in two libraries do not tell which version has gone on from which. So one
    /// takes the place of another only if it has all that the other has, and else both stay.
    fn add_save(&mut self, name: &str, mut game: Scoresheet, bytes: &[u8]) -> Result<(), DiskError> {
        if !self.folder.is_movable(name) && !name.starts_with("autosave-") {
            self.restored.new_games += usize::from(self.known.insert(game.identity.id));
            return self.add_file(name, bytes).map(drop);
        }
        let names =
            [game.identity.id, game.identity.origin].into_iter().filter_map(|id| self.latest.get(&id));
        let related: Vec<(String, Scoresheet)> =
            names.flatten().filter_map(|name| Some((name.clone(), self.folder.game_in(name)?))).collect();
        let own = related.iter().find(|(_, held)| held.identity.id == game.identity.id);
        let outdated =
            own.filter(|(_, held)| held.identity.revision < game.identity.revision && game.covers(held));
        let shelf_name = if self.folder.is_movable(name) && name != AUTOSAVE {
            name.to_owned()
        } else {
            self.folder.name_on_shelf(&game, None)
        };
        let is_an_update = outdated.is_some() || own.is_none() && self.is_collected(game.identity.id);
        let written = if let Some((home, _)) = outdated {
            let stays = home == AUTOSAVE || stem_of(home) == stem_of(&shelf_name);
            let new_home = if stays { home.clone() } else { self.free_name(&shelf_name) };
            if !stays {
                self.folder.disk.rename(home, &new_home)?;
            }
            self.folder.disk.write(&new_home, bytes)?;
            new_home
        } else if related.iter().any(|(_, held)| held.covers(&game)) {
            return Ok(());
        } else if own.is_some() {
            game.identity.id = GameId(Fingerprint::of(bytes).0.rotate_left(1));
            self.add_file(&shelf_name, &save::encode(&game))?
        } else {
            let is_on_board = name == AUTOSAVE && !self.names.contains(AUTOSAVE);
            self.add_file(if is_on_board { AUTOSAVE } else { &shelf_name }, bytes)?
        };
        self.restored.new_games += usize::from(self.known.insert(game.identity.id));
        self.restored.updated_games += usize::from(is_an_update);
        self.note_latest(&written, game);
        Ok(())
    }

    fn is_collected(&self, id: GameId) -> bool {
        self.collections
            .values()
            .any(|collection| collection.games.range((id, 0)..=(id, u32::MAX)).next().is_some())
    }

    fn add_volume(&mut self, mut volume: Volume) -> Result<(), DiskError> {
        let Collection { games, last_file } = self.collections.entry(volume.name.clone()).or_default();
        volume.games.retain(|game| save::packed_version(game).is_some_and(|version| games.insert(version)));
        if !volume.games.is_empty() || last_file.is_none() {
            self.restored.collections.insert(volume.name.clone());
            let ids = volume.games.iter().filter_map(|game| save::packed_version(game));
            self.restored.new_games += ids.filter(|&(id, _)| self.known.insert(id)).count();
            *last_file = Some(self.folder.add_to_collection(volume, last_file.as_deref())?);
        }
        Ok(())
    }

    /// Returns the name that it has got.
    fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<String, DiskError> {
        let name = self.free_name(name);
        self.folder.disk.write(&name, bytes)?;
        Ok(name)
    }

    /// `name` if no file has it, or else one like it with another number.
    fn free_name(&mut self, name: &str) -> String {
        let (stem, extension) = (stem_of(name), name.rsplit_once('.').map_or("txt", |(_, last)| last));
        let mut free = name.to_owned();
        while !self.names.insert(free.to_lowercase()) {
            let number =
                self.last_numbers.entry(stem.to_owned()).or_insert_with(|| self.folder.last_number(stem));
            *number += 1;
            free = self.folder.numbered(stem, *number, extension);
        }
        free
    }
}

/// A file's name without its number and its extension.
fn stem_of(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let numbered = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u64>().is_ok());
    numbered.map_or(stem, |(stem, _)| stem)
}
