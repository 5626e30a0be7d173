//! Keeping the database of the library up to date.

use super::Context;
use crate::database::Database;

impl Context {
    pub fn database(&self) -> &Database {
        &self.database
    }

    /// Catches up with the disk. What has changed there is read by the ticks that follow.
    pub fn refresh_database(&mut self) {
        self.database.refresh(&self.library, &|date| self.outside.zone_offset(date));
    }

    /// The same, when a file has changed and its date may not show it.
    pub fn read_database_again(&mut self) {
        self.database.clear();
        self.refresh_database();
    }

    pub fn read_some_games(&mut self) {
        self.database.read_some(&*self.library.folder().disk, &|date| self.outside.zone_offset(date));
    }

    pub fn read_all_games(&mut self) {
        self.database.read_the_rest(&*self.library.folder().disk, &|date| self.outside.zone_offset(date));
    }

    /// A PC of 4 MB has no room for both a search and the database, which is read again when it is needed.
    pub fn make_room_for_searches(&mut self) {
        if cfg!(for_size) {
            self.database.clear();
        }
    }
}
