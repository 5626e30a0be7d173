//! The games of one file, whichever kind it is.

use super::summary::{Summary, Zone};
use crate::prelude::*;
use crate::record::{DefaultStart, Reading};
use crate::sheet::Scoresheet;
use crate::store::collection::{HAS_COLLECTIONS, Volume};
use crate::store::record_file::{self, FileError, GameFile};
use crate::store::save::{self, SaveError, Version};

pub enum Contents {
    Plain(GameFile),
    Volume(Volume),
}

/// A game that has been read, and that the library has not been asked about.
pub enum Found {
    Save(Scoresheet, Version),
    Record(Reading),
    Collected(Scoresheet),
}

impl Contents {
    pub fn decode(bytes: Vec<u8>) -> Result<Contents, FileError> {
        if Volume::is_meant_by(&bytes) {
            return Ok(Contents::Volume(Volume::decode(&bytes)?));
        }
        record_file::decode(bytes, DefaultStart::default()).map(Contents::Plain)
    }

    pub fn count(&self) -> usize {
        match self {
            Contents::Plain(GameFile::Save(..)) => 1,
            Contents::Plain(GameFile::Records(records)) => records.count(),
            Contents::Volume(volume) => volume.games.len(),
        }
    }

    /// The game at `number`, from 1.
    pub fn get(&self, number: usize) -> Result<Found, FileError> {
        Ok(match self {
            Contents::Plain(GameFile::Save(sheet, version)) => {
                Found::Save(Scoresheet::clone(sheet), *version)
            }
            Contents::Plain(GameFile::Records(records)) => Found::Record(records.read(number)?),
            Contents::Volume(volume) => {
                let packed = volume.games.get(number - 1).filter(|_| HAS_COLLECTIONS);
                Found::Collected(save::unpack(packed.ok_or(SaveError::Damaged)?)?)
            }
        })
    }

    /// The name of the collection that it is a volume of.
    pub fn collection(&self) -> Option<String> {
        if let Contents::Volume(volume) = self { Some(volume.name.clone()) } else { None }
    }
}

impl Found {
    pub fn sheet(&self) -> &Scoresheet {
        match self {
            Found::Save(sheet, _) | Found::Record(Reading { sheet, .. }) | Found::Collected(sheet) => sheet,
        }
    }

    /// Whether it is a line that a friend has sent, to be answered.
    pub fn is_posted(&self) -> bool {
        matches!(self, Found::Record(reading) if reading.sheet.is_by_post())
    }

    pub fn summary(&self, zone: Zone) -> Summary {
        Summary::of(self.sheet(), matches!(self, Found::Record(_)), zone)
    }
}
