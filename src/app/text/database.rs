//! Games and their files in the player's language.

use super::{Texts, fill};
use crate::database::{Fault, Source};
use crate::prelude::*;
use crate::rules::Outcome;
use crate::sheet::Seat;
#[cfg(feature = "roomy")]
use crate::store::{archive::ZipError, library::BackupError};

impl Texts {
    pub fn games(&self, count: usize) -> String {
        fill(self.database.games[count.min(2)], &[&count])
    }

    /// What a list calls a player who has this name in a record.
    pub fn player(&self, name: &str) -> String {
        let seat = Seat::of_record_name(name);
        match seat.name.as_str() {
            _ if !seat.is_human() => {
                let machine = seat.processor.map_or("PC".to_owned(), |processor| self.chip(processor));
                format!("{machine} {}", self.strength(seat.strength))
            }
            "" if !name.is_empty() => self.menu.players[0].to_owned(),
            _ => seat.name,
        }
    }

    /// A record with no result may have been broken off long ago.
    pub fn state(&self, result: Option<Outcome>, has_been_played_here: bool) -> String {
        match result {
            None if has_been_played_here => self.load.in_progress.to_owned(),
            None => self.database.no_result.to_owned(),
            Some(Outcome::Draw) => self.load.drawn.to_owned(),
            Some(won) => self.verdict(won),
        }
    }

    pub fn database_fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::Disk(error) => self.disk_fault(*error).to_owned(),
            Fault::File(error) => self.file_fault(error),
            Fault::Changed => self.load.changed.to_owned(),
        }
    }

    pub fn source_fault(&self, source: &Source) -> String {
        source.fault.as_ref().map(|fault| self.database_fault(fault)).unwrap_or_default()
    }
}

#[cfg(feature = "roomy")]
impl Texts {
    pub fn zip_fault(&self, error: ZipError) -> &'static str {
        match error {
            ZipError::Damaged => self.transfer.damaged_zip,
            ZipError::TooLarge => self.transfer.large_zip,
        }
    }

    pub fn backup_fault(&self, error: &BackupError) -> &'static str {
        match error {
            BackupError::Zip(error) => self.zip_fault(*error),
            BackupError::Foreign | BackupError::Changed(_) => self.transfer.changed_backup,
            BackupError::Newer => self.transfer.newer_backup,
            BackupError::Disk(error) => self.disk_fault(*error),
        }
    }
}
