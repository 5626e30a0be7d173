//! The summaries of the games of some files, and where each game is.

use alloc::collections::VecDeque;
use alloc::rc::Rc;

use super::contents::{Contents, Found};
use super::roles::{self, Holder, Role};
use super::summary::{Summary, Wait, Zone};
use crate::prelude::*;
use crate::store::disk::{Disk, DiskError, Fingerprint, Listed, MAX_FILE_BYTES};
use crate::store::library::{DeleteError, OpenGame};
use crate::store::record_file::{FileError, GameFile};

#[derive(Default)]
pub struct Database {
    pub(super) sources: Vec<Source>,
    /// The places of the sources that are still to be read. The first may be open.
    pub(super) unread: VecDeque<usize>,
    pub(super) open: Option<Rc<Contents>>,
    /// Whether nothing has been read since the files were listed. There are no rows then.
    pub(super) is_fresh: bool,
    pub(super) is_cut_short: bool,
    pub(super) rows: Vec<Row>,
    /// It changes whenever the rows do.
    pub(super) generation: u64,
}

/// A file, and its games.
pub struct Source {
    pub home: Home,
    /// That of the bytes that were read.
    pub fingerprint: Option<Fingerprint>,
    /// The name of the collection that it is a volume of.
    pub collection: Option<String>,
    /// How many games it has, with those that are refused.
    pub count: usize,
    /// Why it, or the first of its games that is refused, cannot be read.
    pub fault: Option<Fault>,
    pub(super) holder: Holder,
    pub(super) is_named_as_an_export: bool,
    /// Each with its number in the file, from 1.
    pub(super) games: Vec<(u32, Summary)>,
    /// How many of its games have been looked at.
    pub(super) read: usize,
}

#[derive(Clone)]
pub enum Home {
    File(Listed),
    /// A game that the disk has refused.
    Unsaved(Box<OpenGame>),
    /// A file that is on no disk, and its name.
    Loose(String, Rc<Contents>),
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Disk(#[from] DiskError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the file has changed meanwhile")]
    Changed,
}

impl From<DeleteError> for Fault {
    fn from(error: DeleteError) -> Fault {
        match error {
            DeleteError::Changed => Fault::Changed,
            DeleteError::Disk(error) => Fault::Disk(error),
        }
    }
}

/// A game in one of its files. It is good until the generation changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub role: Role,
    pub(super) source: u32,
    pub(super) game: u32,
    /// The place of the row that speaks for it.
    pub(super) shown_as: u32,
}

impl Source {
    pub(super) fn at(home: Home) -> Source {
        let holder = Holder::Save;
        Source {
            home,
            fingerprint: None,
            collection: None,
            count: 0,
            fault: None,
            holder,
            is_named_as_an_export: false,
            games: Vec::new(),
            read: 0,
        }
    }

    pub fn name(&self) -> &str {
        match &self.home {
            Home::File(Listed { name, .. }) | Home::Loose(name, _) => name,
            Home::Unsaved(_) => "",
        }
    }

    /// How many of its games are refused. A file that cannot be read at all counts as one.
    pub fn refused(&self) -> usize {
        (self.read - self.games.len()).max(usize::from(self.fault.is_some()))
    }

    pub(super) fn describe(&mut self, contents: &Contents) {
        self.count = contents.count();
        self.collection = contents.collection();
        self.holder = match contents {
            Contents::Plain(GameFile::Save(..)) => Holder::Save,
            Contents::Plain(GameFile::Records(_)) if self.is_named_as_an_export && self.count == 1 => {
                Holder::Export
            }
            Contents::Plain(GameFile::Records(_)) => Holder::Text,
            Contents::Volume(_) => Holder::Volume,
        };
    }

    pub(super) fn add(&mut self, game: Result<Found, FileError>, zone: Zone) {
        self.read += 1;
        match game {
            Ok(found) => self.games.push((self.read as u32, found.summary(zone))),
            Err(error) => _ = self.fault.get_or_insert(error.into()),
        }
    }
}

impl Database {
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// In the order of the files, and of the games in each.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn source(&self, row: Row) -> &Source {
        &self.sources[row.source as usize]
    }

    pub fn summary(&self, row: Row) -> &Summary {
        &self.source(row).games[row.game as usize].1
    }

    /// Its event, unless it is better known by its file: it has no event, or it is a save that was played here.
    pub fn event(&self, row: Row) -> Option<&str> {
        let game = self.summary(row);
        let is_own_save = game.is_local && self.source(row).holder == Holder::Save;
        Some(&*game.event).filter(|event| !event.is_empty() && !is_own_save)
    }

    /// What a game with a friend waits for. A copy of an earlier day does not know.
    pub fn wait(&self, row: Row) -> Option<Wait> {
        self.summary(row)
            .shared?
            .wait
            .filter(|_| row.role < Role::Copy && self.source(row).collection.is_none())
    }

    /// The place of its file among the sources, and its number in that file, from 1.
    pub fn address(&self, row: Row) -> (usize, usize) {
        (row.source as usize, self.source(row).games[row.game as usize].0 as usize)
    }

    /// The address of each row and its place among `rows`, in the order of the files.
    pub fn in_file_order(&self, rows: &[Row]) -> Vec<((usize, usize), usize)> {
        let mut addresses: Vec<_> =
            rows.iter().enumerate().map(|(place, &row)| (self.address(row), place)).collect();
        addresses.sort_unstable();
        addresses
    }

    /// Gives each game its role. Until then, those that have just been read are not among the rows.
    pub fn settle(&mut self) {
        let games =
            self.sources.iter().flat_map(|source| source.games.iter().map(|(_, game)| (game, source.holder)));
        let roles = roles::roles(&games.collect::<Vec<_>>());
        let sources = self.sources.iter().zip(0..);
        let places =
            sources.flat_map(|(source, place)| (0..source.games.len() as u32).map(move |game| (place, game)));
        let rows =
            places.zip(roles).map(|((source, game), (role, shown_as))| Row { role, source, game, shown_as });
        self.rows = rows.collect();
        self.generation += 1;
    }

    /// Reads whole games again from their files, and gives each to `take` with its place in `rows`. Each file is
    /// read once, so they come in the order of the files.
    pub fn fetch<E: From<Fault>>(
        &self,
        rows: &[Row],
        disk: &dyn Disk,
        take: &mut dyn FnMut(usize, Found) -> Result<(), E>,
    ) -> Result<(), E> {
        for in_one_file in self.in_file_order(rows).chunk_by(|one, other| one.0.0 == other.0.0) {
            let source = &self.sources[in_one_file[0].0.0];
            let contents = match &source.home {
                Home::Unsaved(game) => {
                    take(in_one_file[0].1, Found::Collected(game.sheet.clone()))?;
                    continue;
                }
                Home::Loose(_, contents) => contents.clone(),
                Home::File(file) => Rc::new(read_again(file, source.fingerprint, disk)?),
            };
            for &((_, number), place) in in_one_file {
                take(place, contents.get(number).map_err(Fault::File)?)?;
            }
        }
        Ok(())
    }

    pub fn game(&self, row: Row, disk: &dyn Disk) -> Result<Found, Fault> {
        let mut game = None;
        self.fetch(&[row], disk, &mut |_, found| -> Result<(), Fault> {
            game = Some(found);
            Ok(())
        })?;
        game.ok_or(Fault::Changed)
    }
}

fn read_again(file: &Listed, seen: Option<Fingerprint>, disk: &dyn Disk) -> Result<Contents, Fault> {
    match disk.read(&file.place, MAX_FILE_BYTES) {
        Ok(bytes) if Some(Fingerprint::of(&bytes)) == seen => Ok(Contents::decode(bytes)?),
        Ok(_) | Err(DiskError::Missing) => Err(Fault::Changed),
        Err(error) => Err(error.into()),
    }
}
