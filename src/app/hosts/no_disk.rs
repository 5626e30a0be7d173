//! The program apart from the player's games and progress, for what only shows other games.

use crate::app::context::{Context, NextGame, Preferences};
use crate::live::Outside;
use crate::prelude::*;
use crate::store::disk::{Disk, DiskError, Listed, Place};
use crate::store::folder::DataFolder;
use crate::store::library::Library;
use crate::store::settings::Settings;

/// It is empty, and forgets what is written to it.
struct NoDisk;

impl Disk for NoDisk {
    fn list(&self, _folder: &Place) -> Result<Vec<Listed>, DiskError> {
        Ok(Vec::new())
    }

    fn read(&self, _file: &Place, _limit: usize) -> Result<Vec<u8>, DiskError> {
        Err(DiskError::Missing)
    }

    fn write(&self, _name: &str, _bytes: &[u8]) -> Result<(), DiskError> {
        Ok(())
    }

    fn remove(&self, _name: &str) -> Result<(), DiskError> {
        Ok(())
    }

    fn rename(&self, _name: &str, _new_name: &str) -> Result<(), DiskError> {
        Err(DiskError::Missing)
    }

    fn describe(&self, _folder: &Place) -> String {
        String::new()
    }
}

/// It makes no sound either.
pub(super) fn context(settings: Settings, outside: Box<dyn Outside>) -> Context {
    let preferences =
        Preferences { settings: Settings { sound: false, ..settings }, ..Preferences::default() };
    Context::new(preferences, NextGame::default(), Library::open(DataFolder::on(NoDisk), 0), outside)
}
