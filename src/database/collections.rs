//! The collections of the library's database, and the changes to them. After a change, the database is to be
//! refreshed.

use alloc::collections::{BTreeMap, BTreeSet};

use super::catalogue::{Database, Fault, Row, Source};
use super::contents::Found;
use super::roles::Role;
use super::summary::{Games, Summary, Zone};
use crate::prelude::*;
use crate::record;
use crate::sheet::Scoresheet;
use crate::store::collection::{VOLUME_BYTES, Volume};
use crate::store::disk::{DiskError, MAX_FILE_BYTES};
use crate::store::folder::{DataFolder, EXPORTED_LIST};
use crate::store::library::imported;
use crate::store::save;

const EXPORT_BYTES: usize = MAX_FILE_BYTES / 2;

pub struct Collection {
    pub name: String,
    pub games: usize,
}

impl Database {
    /// By their names.
    pub fn collections(&self) -> Vec<Collection> {
        let names = self.sources().iter().filter_map(|source| source.collection.clone());
        let names: BTreeMap<_, _> = names.map(|name| ((name.to_lowercase(), name.clone()), name)).collect();
        names
            .into_values()
            .map(|name| Collection { games: self.rows_of_collection(&name).len(), name })
            .collect()
    }

    /// With their places among the sources, in the order in which they were begun.
    pub fn volumes(&self, name: &str) -> Vec<(usize, &Source)> {
        let sources = self.sources().iter().enumerate();
        let mut volumes: Vec<_> =
            sources.filter(|(_, source)| source.collection.as_deref() == Some(name)).collect();
        volumes.sort_by_key(|(_, source)| (source.name().len(), source.name()));
        volumes
    }

    /// The latest version of each of its games, in the order in which they were added.
    pub(super) fn rows_of_collection(&self, name: &str) -> Vec<Row> {
        let rows = self.rows();
        let (mut is_taken, mut taken) = (vec![false; rows.len()], Vec::new());
        for (place, _) in self.volumes(name) {
            let first = rows.partition_point(|row| (row.source as usize) < place);
            for row in rows[first..].iter().take_while(|row| row.source as usize == place) {
                if !core::mem::replace(&mut is_taken[row.shown_as as usize], true) {
                    taken.push(rows[row.shown_as as usize]);
                }
            }
        }
        // A game that has several sets of notes is there with each of them.
        let variants = rows.iter().filter(|row| row.role == Role::Variant);
        let mut doubled: BTreeSet<_> = variants.map(|&row| self.summary(row).sameness()).collect();
        if !doubled.is_empty() {
            let games = taken.iter().map(|&row| self.summary(row).sameness());
            doubled = games.filter(|game| doubled.contains(game)).collect();
            let others =
                rows.iter().filter(|row| row.role <= Role::Variant && !is_taken[row.shown_as as usize]);
            taken.extend(others.filter(|&&row| doubled.contains(&self.summary(row).sameness())));
        }
        taken
    }

    /// The rows of collections that `row` speaks for.
    pub fn members(&self, row: Row) -> Vec<Row> {
        let is_it =
            |member: &&Row| member.shown_as == row.shown_as && self.source(**member).collection.is_some();
        self.rows().iter().filter(is_it).copied().collect()
    }

    /// The rows for which one collection lists the game of `row`, with these notes or with others.
    pub fn members_in(&self, name: &str, row: Row) -> Vec<Row> {
        let game = self.summary(row);
        let is_it = |member: &&Row| {
            let is_a_twin = !game.is_local && self.summary(**member).sameness() == game.sameness();
            self.source(**member).collection.as_deref() == Some(name)
                && (member.shown_as == row.shown_as || is_a_twin)
        };
        self.rows().iter().filter(is_it).copied().collect()
    }

    /// A text file whose record of this game has no line, because `row` speaks for it.
    pub fn text_file_behind(&self, row: Row) -> Option<&str> {
        let hidden = self
            .rows()
            .iter()
            .filter(|other| other.role == Role::Hidden && self.rows()[other.shown_as as usize] == row);
        hidden
            .map(|&other| self.source(other))
            .find(|source| source.collection.is_none() && source.name() != self.source(row).name())
            .map(Source::name)
    }

    /// Whether any file but those of `rows` holds the game that `row` speaks for.
    pub fn is_held_beside(&self, row: Row, rows: &[Row]) -> bool {
        self.rows().iter().any(|other| other.shown_as == row.shown_as && !rows.contains(other))
    }

    /// Adds games of the database `from` to a collection of this one. Returns how many of them it lacked.
    pub fn collect(
        &self,
        from: &Database,
        rows: &[Row],
        name: &str,
        folder: &DataFolder,
    ) -> Result<usize, Fault> {
        let held = self.rows_of_collection(name).into_iter().map(|row| self.summary(row));
        let (mut ids, mut games) = (BTreeSet::new(), Games::default());
        for game in held {
            ids.insert(game.id);
            games.insert(game);
        }
        let mut rows: Vec<Row> = rows.to_vec();
        rows.retain(|&row| {
            let game = from.summary(row);
            if game.is_local { ids.insert(game.id) } else { games.insert(game) }
        });
        let mut binder = Binder::new(name, self);
        from.fetch(&rows, &*folder.disk, &mut |place, found| -> Result<(), Fault> {
            let packed = match found {
                Found::Record(mut reading) => {
                    reading.sheet.forget_sender();
                    save::pack(&imported(reading.sheet, from.summary(rows[place]).id))
                }
                other => save::pack(other.sheet()),
            };
            Ok(binder.add(packed, folder)?)
        })?;
        binder.flush(folder)?;
        Ok(rows.len())
    }

    /// Takes the games of these rows of collections out of their volumes.
    pub fn uncollect(&self, members: &[Row], folder: &DataFolder) -> Result<(), DiskError> {
        for &member in members {
            let Summary { id, revision, .. } = *self.summary(member);
            let is_other = |game: &Vec<u8>| save::packed_version(game) != Some((id, revision));
            folder.change_volume(self.source(member).name(), &|volume| volume.games.retain(is_other))?;
        }
        Ok(())
    }

    /// Two collections that get one name become one.
    pub fn rename_collection(
        &self,
        name: &str,
        new_name: &str,
        folder: &DataFolder,
    ) -> Result<(), DiskError> {
        for (_, source) in self.volumes(name) {
            folder.change_volume(source.name(), &|volume| volume.name = new_name.to_owned())?;
        }
        Ok(())
    }

    /// Writes the games as records, in as many numbered files as can each be read again. Returns their names.
    pub fn export(&self, rows: &[Row], folder: &DataFolder, zone: Zone) -> Result<Vec<String>, Fault> {
        let (mut names, mut text, mut queue) = (Vec::new(), String::new(), RecordQueue::default());
        let mut write = |text: &mut String| {
            names.push(folder.write_numbered(EXPORTED_LIST, "apgn", core::mem::take(text).as_bytes())?);
            Ok(())
        };
        self.fetch(rows, &*folder.disk, &mut |place, found| -> Result<(), Fault> {
            for record in queue.add(place, found.sheet(), zone) {
                if text.len() + record.len() > EXPORT_BYTES && !text.is_empty() {
                    write(&mut text)?;
                }
                text += &record;
            }
            Ok(())
        })?;
        write(&mut text).map_err(Fault::Disk)?;
        Ok(names)
    }
}

/// Turns games that come in any order into records in the order of their places.
#[derive(Default)]
pub struct RecordQueue {
    early: BTreeMap<usize, String>,
    next: usize,
}

impl RecordQueue {
    /// Gives the records whose turn has come.
    pub fn add(&mut self, place: usize, sheet: &Scoresheet, zone: Zone) -> impl Iterator<Item = String> {
        self.early.insert(place, record::text(sheet, zone));
        core::iter::from_fn(|| self.early.remove(&self.next).inspect(|_| self.next += 1))
    }
}

/// Adds games to a collection, a volume at a time.
pub(super) struct Binder {
    name: String,
    last_file: Option<String>,
    waiting: Vec<Vec<u8>>,
    size: usize,
}

impl Binder {
    pub fn new(name: &str, database: &Database) -> Binder {
        let last_file = database.volumes(name).last().map(|(_, source)| source.name().to_owned());
        Binder { name: name.to_owned(), last_file, waiting: Vec::new(), size: 0 }
    }

    pub fn add(&mut self, packed: Vec<u8>, folder: &DataFolder) -> Result<(), DiskError> {
        self.size += packed.len();
        self.waiting.push(packed);
        if self.size >= VOLUME_BYTES { self.flush(folder) } else { Ok(()) }
    }

    pub fn flush(&mut self, folder: &DataFolder) -> Result<(), DiskError> {
        if !self.waiting.is_empty() {
            let volume = Volume { name: self.name.clone(), games: core::mem::take(&mut self.waiting) };
            self.last_file = Some(folder.add_to_collection(volume, self.last_file.as_deref())?);
            self.size = 0;
        }
        Ok(())
    }
}
