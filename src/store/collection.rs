//! Collections of games. Each is kept in one or more volumes: numbered files that bear its name inside them.

use serde::{Deserialize, Serialize};

use super::disk::{DiskError, MAX_FILE_BYTES};
use super::folder::DataFolder;
use super::save::SaveError;
use super::sealed::{self, Magic};
use crate::prelude::*;
use crate::sheet::harmless;

/// A PC of 4 MB has room neither for them nor for their code.
pub const HAS_COLLECTIONS: bool = cfg!(feature = "roomy");
pub const MAX_NAME_CHARS: usize = 30;
/// A change writes a whole volume, so a collection goes on in another past this size.
pub const VOLUME_BYTES: usize = 4 << 20;
pub const STEM: &str = "collection";
pub const EXTENSION: &str = "col";
const MAGIC: &Magic = b"A94COLL\x1A";
const FORMAT: u16 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Volume {
    pub name: String,
    /// Each is [packed](super::save::pack).
    pub games: Vec<Vec<u8>>,
}

/// What a collection is called, if it is given this name.
pub fn name_of(text: &str) -> String {
    harmless(text).chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}

impl Volume {
    pub fn is_meant_by(bytes: &[u8]) -> bool {
        HAS_COLLECTIONS && bytes.starts_with(MAGIC)
    }

    pub fn decode(bytes: &[u8]) -> Result<Volume, SaveError> {
        let volume: Option<Volume> = match sealed::unseal(MAGIC, bytes) {
            Some((FORMAT, body)) => sealed::read_body(body),
            Some((newer, _)) if newer > FORMAT => return Err(SaveError::Newer(newer)),
            _ => None,
        };
        volume.map(|volume| Volume { name: name_of(&volume.name), ..volume }).ok_or(SaveError::Damaged)
    }

    /// A volume that could not be read again is never written.
    pub(super) fn encode(&self) -> Result<Vec<u8>, DiskError> {
        let bytes = sealed::seal(MAGIC, FORMAT, self);
        Some(bytes).filter(|bytes| bytes.len() <= MAX_FILE_BYTES / 2).ok_or(DiskError::TooLarge)
    }

    fn size(&self) -> usize {
        self.games.iter().map(Vec::len).sum()
    }
}

impl DataFolder {
    /// Adds games to their collection: in the file `last` if that is its own and has room, or else in a new
    /// one. Returns the name of that file.
    pub fn add_to_collection(&self, mut added: Volume, last: Option<&str>) -> Result<String, DiskError> {
        let _turn = self.disk.lock()?;
        if let Some(file) = last
            && let Ok(mut volume) = self.volume_in(file)
            && volume.name == added.name
            && volume.size() + added.size() <= VOLUME_BYTES
        {
            volume.games.append(&mut added.games);
            return self.disk.write(file, &volume.encode()?).map(|()| file.to_owned());
        }
        self.write_numbered(STEM, EXTENSION, &added.encode()?)
    }

    /// It reads the volume again, so that nothing is lost of what another copy of the program has added.
    pub fn change_volume(&self, file: &str, change: &dyn Fn(&mut Volume)) -> Result<(), DiskError> {
        let _turn = self.disk.lock()?;
        let mut volume = self.volume_in(file)?;
        change(&mut volume);
        self.disk.write(file, &volume.encode()?)
    }

    /// The name of the collection that a file is a volume of.
    pub fn collection_in(&self, file: &str) -> Option<String> {
        HAS_COLLECTIONS.then(|| self.volume_in(file).ok())?.map(|volume| volume.name)
    }

    fn volume_in(&self, file: &str) -> Result<Volume, DiskError> {
        let bytes = self.read(file, MAX_FILE_BYTES)?.ok_or(DiskError::Missing)?;
        Volume::decode(&bytes).map_err(|_| DiskError::Failed)
    }
}
