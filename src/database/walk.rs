//! The files of games that some files, folders and zips hold, one after another.

use alloc::collections::BTreeSet;

use thiserror::Error;

use super::catalogue::Fault;
use super::contents::{Contents, Found};
use crate::prelude::*;
use crate::record::Reading;
use crate::store::archive::{Archive, MAX_ZIP_BYTES, ZipError};
use crate::store::collection;
use crate::store::disk::{Disk, Listed, MAX_FILE_BYTES};
use crate::store::folder::may_hold_games;
use crate::store::library::MANIFEST;
use crate::store::record_file::FileError;

#[derive(Clone)]
pub enum Input {
    Listed(Listed),
    /// A name, and bytes that are on no disk.
    Loose(String, Vec<u8>),
}

#[derive(Debug, Error)]
pub enum Problem {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Zip(#[from] ZipError),
    /// A file that was only come across, in a folder or a zip, is of some other kind.
    #[error("it holds no game")]
    NoGame,
    /// It is the list of a backup's files.
    #[error("only the games of this backup are read; restore takes its settings and its progress too")]
    Backup,
}

pub struct Walk {
    /// The next is last. Each says whether it was asked for by its name.
    waiting: Vec<(Input, bool)>,
    /// The zip that is being read, its name, and the files that are left in it.
    zip: Option<(Archive, String, Vec<String>)>,
    visited: BTreeSet<Vec<u8>>,
}

impl Input {
    pub fn name(&self) -> &str {
        match self {
            Input::Listed(Listed { name, .. }) | Input::Loose(name, _) => name,
        }
    }

    /// What a collection of these is called, if there is only one.
    pub fn collection_name(inputs: &[Input]) -> Option<String> {
        let [only] = inputs else { return None };
        let last = only.name().rsplit(['/', '\\']).find(|part| !part.is_empty())?;
        let is_folder = matches!(only, Input::Listed(listed) if listed.is_folder);
        let stem = last.rsplit_once('.').filter(|_| !is_folder).map_or(last, |(stem, _)| stem);
        Some(collection::name_of(stem.trim_matches('.'))).filter(|name| !name.is_empty())
    }
}

impl Walk {
    pub fn new(inputs: Vec<Input>) -> Walk {
        let waiting = inputs
            .into_iter()
            .rev()
            .map(|input| {
                // A page is given the files of a folder one by one.
                let is_named = matches!(input, Input::Listed(_));
                (input, is_named)
            })
            .collect();
        Walk { waiting, zip: None, visited: BTreeSet::new() }
    }

    /// The next file, by its path from the input.
    pub fn next(&mut self, disk: &dyn Disk) -> Option<(String, Result<Contents, Problem>)> {
        loop {
            if let Some((archive, zip_name, names)) = &mut self.zip
                && let Some(name) = names.pop()
            {
                let bytes = archive.read(&name).map_err(Problem::Zip);
                return Some((
                    format!("{zip_name}/{name}"),
                    bytes.and_then(|bytes| decode(&name, bytes, false)),
                ));
            }
            self.zip = None;
            let (input, is_named) = self.waiting.pop()?;
            let name = input.name().to_owned();
            if let Some(read) = self.open(input, is_named, disk).transpose() {
                return Some((name, read));
            }
        }
    }

    /// A folder or a zip gives nothing itself.
    fn open(&mut self, input: Input, is_named: bool, disk: &dyn Disk) -> Result<Option<Contents>, Problem> {
        let name = input.name().to_owned();
        let bytes = match input {
            Input::Listed(folder) if folder.is_folder => return self.enter(&folder, disk).map(|()| None),
            Input::Listed(file) => {
                let limit = if file.is_zip() { MAX_ZIP_BYTES } else { MAX_FILE_BYTES };
                disk.read(&file.place, limit).map_err(Fault::Disk)?
            }
            Input::Loose(_, bytes) => bytes,
        };
        if !Archive::is_meant_by(&bytes) {
            return decode(&name, bytes, is_named).map(Some);
        }
        let mut archive = Archive::open(bytes)?;
        let mut names = archive.names();
        names.retain(|name| {
            !name.starts_with("__MACOSX/") && name.rsplit('/').next().is_some_and(may_hold_games)
        });
        // A damaged zip gives none of its games.
        for name in &names {
            archive.read(name)?;
        }
        names.reverse();
        self.zip = Some((archive, name, names));
        Ok(None)
    }

    fn enter(&mut self, folder: &Listed, disk: &dyn Disk) -> Result<(), Problem> {
        if self.visited.insert(disk.resolve(&folder.place).0) {
            let mut listed = disk.list(&folder.place).map_err(Fault::Disk)?;
            listed.retain(|each| may_hold_games(&each.name));
            listed.sort_by(|one, other| other.name.cmp(&one.name));
            for each in listed {
                let name = format!("{}/{}", folder.name.trim_end_matches('/'), each.name);
                self.waiting.push((Input::Listed(Listed { name, ..each }), false));
            }
        }
        Ok(())
    }
}

fn decode(name: &str, bytes: Vec<u8>, is_named: bool) -> Result<Contents, Problem> {
    if name.ends_with(MANIFEST) {
        return Err(Problem::Backup);
    }
    match Contents::decode(bytes) {
        Err(FileError::Empty | FileError::NotText) if !is_named => Err(Problem::NoGame),
        Err(FileError::Record(error)) if !is_named && error.fault.is_foreign() => Err(Problem::NoGame),
        Ok(contents)
            if !is_named && (1..=contents.count()).all(|number| contents.get(number).is_ok_and(is_bare)) =>
        {
            Err(Problem::NoGame)
        }
        read => Ok(read.map_err(Fault::File)?),
    }
}

/// Any text that has a position in it reads as a game, with no move and no player.
fn is_bare(found: Found) -> bool {
    let Found::Record(Reading { sheet, .. }) = found else { return false };
    !sheet.has_moves() && !sheet.is_by_post() && sheet.seats.iter().all(|seat| seat.known_name().is_none())
}
