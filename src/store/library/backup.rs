//! The whole data folder as one zip, with a list by which any change to that zip is known.

use alloc::collections::BTreeSet;

use thiserror::Error;

use crate::prelude::*;
use crate::store::archive::{Archive, Packer, ZipError};
use crate::store::disk::{DiskError, Fingerprint, MAX_FILE_BYTES, Place};
use crate::store::folder::DataFolder;

/// The file that makes a zip a backup. After its heading, each line has a fingerprint and a name.
pub const MANIFEST: &str = "abalone94-backup.txt";
const HEADING: &str = "ABALONE 94 backup, format ";
const FORMAT: u32 = 1;
const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BackupError {
    #[error(transparent)]
    Zip(#[from] ZipError),
    #[error("it is no backup of ABALONE 94; import takes the games of any zip")]
    Foreign,
    #[error("it comes from a newer version of the program")]
    Newer,
    #[error("it has been changed since it was made, at {0}")]
    Changed(String),
    #[error(transparent)]
    Disk(#[from] DiskError),
}

/// A backup that has just been made.
pub struct Packed {
    pub zip: Vec<u8>,
    pub files: usize,
    /// The folders, the zips and the files past the limit, none of which the program keeps anything in.
    pub left_out: Vec<String>,
}

/// A backup of which every byte has been checked.
pub struct Backup {
    archive: Archive,
    /// The oldest first.
    pub(super) files: Vec<(String, Fingerprint)>,
}

impl DataFolder {
    /// `unsaved` are the saves of the games that the disk has refused.
    pub(super) fn pack(&self, unsaved: Vec<(String, Vec<u8>)>) -> Result<Packed, BackupError> {
        let list = || self.disk.list(&Place::DATA_FOLDER);
        // The lock would make the data folder. One that is read-only has no lock, and needs none.
        let _turn = list().is_ok().then(|| self.disk.lock());
        let mut listed =
            list().or_else(|error| if unsaved.is_empty() { Err(error) } else { Ok(Vec::new()) })?;
        listed.retain(|file| !file.name.starts_with('.'));
        listed.sort_by_cached_key(|file| (file.modified, file.name.clone()));

        let (mut packer, mut manifest) = (Packer::new(), format!("{HEADING}{FORMAT}\n"));
        let (mut names, mut left_out) = (BTreeSet::from([MANIFEST.to_owned()]), Vec::new());
        let mut add = |name: &str, bytes: &[u8]| {
            let mut name = portable(name);
            while !names.insert(name.clone()) {
                name = portable(&format!("{}-{name}", names.len()));
            }
            manifest += &format!("{:016x} {name}\n", Fingerprint::of(bytes).0);
            packer.add(&name, bytes)
        };
        for file in listed {
            if file.is_folder || file.is_zip() {
                left_out.push(file.name);
                continue;
            }
            match self.disk.read(&file.place, MAX_FILE_BYTES) {
                Err(DiskError::TooLarge) => left_out.push(file.name),
                read => add(&file.name, &read?)?,
            }
        }
        for (name, bytes) in unsaved {
            add(&name, &bytes)?;
        }
        packer.add(MANIFEST, manifest.as_bytes())?;
        Ok(Packed { zip: packer.finish()?, files: names.len() - 1, left_out })
    }
}

impl Backup {
    pub fn is_meant_by(archive: &Archive) -> bool {
        archive.names().iter().any(|name| name == MANIFEST)
    }

    pub fn check(mut archive: Archive) -> Result<Backup, BackupError> {
        if !Backup::is_meant_by(&archive) {
            return Err(BackupError::Foreign);
        }
        let changed = |name: &str| BackupError::Changed(name.chars().take(MAX_NAME_BYTES).collect());
        let manifest = String::from_utf8(archive.read(MANIFEST)?).map_err(|_| changed(MANIFEST))?;
        let mut lines = manifest.lines();
        match lines.next().and_then(|line| line.strip_prefix(HEADING)?.parse().ok()) {
            Some(FORMAT) => {}
            Some(FORMAT..) => return Err(BackupError::Newer),
            _ => return Err(changed(MANIFEST)),
        }
        let mut unlisted: BTreeSet<String> =
            archive.names().into_iter().filter(|name| name != MANIFEST).collect();
        let mut files = Vec::new();
        for line in lines {
            let (listed, name) = line.split_once(' ').ok_or_else(|| changed(MANIFEST))?;
            if portable(name) != name || !unlisted.remove(name) {
                return Err(changed(name));
            }
            let fingerprint = Fingerprint::of(&archive.read(name)?);
            if u64::from_str_radix(listed, 16) != Ok(fingerprint.0) {
                return Err(changed(name));
            }
            files.push((name.to_owned(), fingerprint));
        }
        match unlisted.first() {
            Some(name) => Err(changed(name)),
            None => Ok(Backup { archive, files }),
        }
    }

    pub(super) fn read(&mut self, name: &str) -> Result<Vec<u8>, ZipError> {
        self.archive.read(name)
    }
}

/// A name like `name` that every system takes for a plain file in a folder.
fn portable(name: &str) -> String {
    let is_odd = |letter: char| letter.is_control() || "/\\:*?\"<>|".contains(letter);
    let name = name[..name.floor_char_boundary(MAX_NAME_BYTES)].replace(is_odd, "_");
    let name = name.trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let is_a_port = stem.len() == 4 && matches!(stem.trim_end_matches(char::is_numeric), "com" | "lpt");
    let is_a_device = is_a_port || matches!(stem.as_str(), "" | "con" | "prn" | "aux" | "nul");
    if is_a_device { portable(&format!("_{name}")) } else { name.to_owned() }
}
