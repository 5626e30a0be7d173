//! The data folder: the autosave, numbered files and the settings. We choose every name in it.

use core::cmp::Reverse;
use core::time::Duration;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::atomic::{PARTIAL_PREFIX, staged, write_atomically};
use super::save::{self, Save};
use super::settings::Settings;
use crate::prelude::*;
use crate::rules::with_game;

pub const AUTOSAVE: &str = "autosave.sav";
const SETTINGS: &str = "settings.ini";
const LOCK: &str = ".lock";
/// What an unfinished game is called once another has taken the autosave.
const UNFINISHED: &str = "unfinished";
/// No write takes this long, so a partial file of this age was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

pub struct DataFolder {
    path: PathBuf,
}

/// The settings file exists, and cannot be read as settings.
#[derive(Debug, PartialEq, Eq)]
pub struct DamagedSettings;

impl DataFolder {
    /// Nothing is created until something is written.
    pub fn at(path: PathBuf) -> DataFolder {
        DataFolder { path }
    }

    /// The platform's place for it, unless there is no home folder.
    pub fn usual_path() -> Option<PathBuf> {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("abalone94"))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn settings(&self) -> Result<Settings, DamagedSettings> {
        match self.read(SETTINGS) {
            Ok(None) => Ok(Settings::default()),
            read => read.ok().flatten().and_then(|bytes| Settings::decode(&bytes)).ok_or(DamagedSettings),
        }
    }

    /// Keeps what the player has changed, and not what the command line set for one run.
    pub fn keep_settings(&self, before: &Settings, after: &Settings) -> io::Result<()> {
        let _turn = self.take_turn()?;
        let mut kept = self.settings().unwrap_or_default();
        kept.adopt_changes(before, after);
        write_atomically(&self.path.join(SETTINGS), kept.encode().as_bytes())
    }

    /// Writes `stem-001.extension`, or the next free number, and returns that name.
    pub fn write_numbered(&self, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
        fs::create_dir_all(&self.path)?;
        let number_in =
            |name: String| name.strip_prefix(stem)?.strip_prefix('-')?.split('.').next()?.parse::<u32>().ok();
        let mut number = u64::from(self.names().filter_map(number_in).max().unwrap_or(0));
        let mut file = staged(&self.path, bytes)?;
        loop {
            number += 1;
            let name = format!("{stem}-{number:03}.{extension}");
            match file.persist_noclobber(self.path.join(&name)) {
                Ok(_) => return Ok(name),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
        }
    }

    /// Writes the autosave. `previous` is this game as it was last written or loaded: anything else that
    /// is found there is first set aside if it would be lost, and its new name is returned.
    pub fn autosave(&self, save: &Save, previous: Option<&Save>) -> io::Result<Option<String>> {
        let _turn = self.take_turn()?;
        let other_game =
            self.read(AUTOSAVE)?.filter(|found| previous.is_none_or(|ours| ours.encode() != *found));
        let set_aside = match other_game {
            Some(bytes) => self.set_aside(&bytes)?,
            None => None,
        };
        write_atomically(&self.path.join(AUTOSAVE), &save.encode())?;
        Ok(set_aside)
    }

    /// The files that may hold games: the autosave, then the newest first.
    pub fn game_files(&self) -> Vec<PathBuf> {
        let may_hold_games = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            path.is_file() && !name.starts_with('.') && name != SETTINGS && !name.ends_with(".png")
        };
        let mut paths: Vec<PathBuf> = self.paths().filter(may_hold_games).collect();
        paths.sort_by_cached_key(|path| {
            let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
            Reverse((path.ends_with(AUTOSAVE), modified, path.clone()))
        });
        paths
    }

    fn set_aside(&self, bytes: &[u8]) -> io::Result<Option<String>> {
        self.sweep_partial_files();
        // What we cannot read may still be somebody's game, for a newer version.
        let Ok(game) = save::decode(bytes) else {
            return self.write_numbered(UNFINISHED, "sav", bytes).map(Some);
        };
        let finished = with_game!(game.game, G => {
            game.history::<G>().is_ok_and(|history| save::outcome(&history, game.players, game.resigned).is_some())
        });
        if finished || game.moves.is_empty() {
            return Ok(None);
        }
        let mut earlier_copy = None;
        for name in self.names().filter(|name| name != AUTOSAVE && name.ends_with(".sav")) {
            let Some(copy) = self.read(&name).ok().flatten().and_then(|bytes| save::decode(&bytes).ok())
            else {
                continue;
            };
            if copy.continues(&game) {
                return Ok(None);
            }
            if name.starts_with(UNFINISHED) && game.continues(&copy) {
                earlier_copy = Some(name);
            }
        }
        match earlier_copy {
            Some(name) => write_atomically(&self.path.join(&name), bytes).map(|()| Some(name)),
            None => self.write_numbered(UNFINISHED, "sav", bytes).map(Some),
        }
    }

    fn sweep_partial_files(&self) {
        for path in
            self.names().filter(|name| name.starts_with(PARTIAL_PREFIX)).map(|name| self.path.join(name))
        {
            let age = path
                .metadata()
                .and_then(|metadata| metadata.modified())
                .ok()
                .and_then(|at| at.elapsed().ok());
            if age > Some(ABANDONED_AFTER) {
                // Litter that stays does no harm.
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Keeps other copies of the program from reading and replacing a file, until the result is dropped.
    fn take_turn(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let lock = File::options().create(true).append(true).read(true).open(self.path.join(LOCK))?;
        // Some network drives have no locks. Writes are atomic all the same.
        let _ = lock.lock();
        Ok(lock)
    }

    /// A file of ours, or `None` if there is none. One past the size limit is cut just past it.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        if !path.is_file() {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.path).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.paths().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
    }
}

#[cfg(test)]
mod tests;
