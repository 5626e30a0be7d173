//! Copying games from files, folders and zips into a collection, a little at a time.

use alloc::collections::{BTreeMap, BTreeSet};
use core::cmp::Reverse;

use super::catalogue::{Database, Fault};
use super::collections::Binder;
use super::contents::{Contents, Found};
use super::date::Date;
use super::loading::GAMES_A_STEP;
use super::summary::{Games, Summary, Zone};
use super::walk::{Input, Problem, Walk};
use crate::prelude::*;
use crate::record::{Reading, Remark};
use crate::sheet::{GameId, Ignored, Mismatch, Scoresheet};
use crate::store::disk::DiskError;
use crate::store::folder::DataFolder;
use crate::store::library::{Delivery, Library, imported, move_number};
use crate::store::save::{self, Version};

pub struct Import {
    walk: Walk,
    /// The file that is being read, its name, and how many of its games have been.
    open: Option<(Contents, String, usize)>,
    /// The latest version of each saved game: its date, and the game packed. They go last, since a later version may still come.
    saves: BTreeMap<GameId, (Option<i64>, Version, Vec<u8>)>,
    in_library: BTreeSet<(u64, Option<Date>)>,
    in_collection: Games,
    binder: Binder,
    /// The lines that friends have sent, each with the name of its file. They go to no collection.
    lines: Vec<(String, Scoresheet)>,
    pub report: ImportReport,
}

#[derive(Default)]
pub struct ImportReport {
    pub new: usize,
    /// Those that the library had, or that came twice.
    pub known: usize,
    /// The friends' lines that have begun or continued a game, and those that had nothing new.
    pub delivered: usize,
    pub known_lines: usize,
    /// The others, each with the name of its file and the number of the move.
    pub mismatches: Vec<(String, Mismatch, usize)>,
    /// Each with the name of its file. Whoever shows them may take them away.
    pub problems: Vec<(String, Problem)>,
    /// What the reader has skipped or assumed, with the name of the file and the number of the game.
    pub remarks: Vec<(String, usize, Remark)>,
}

impl Import {
    /// All of `library` has been read.
    pub fn new(inputs: Vec<Input>, collection: &str, library: &Database) -> Import {
        let (mut in_library, mut in_collection) = (BTreeSet::new(), Games::default());
        for &row in library.rows() {
            in_library.insert(library.summary(row).sameness());
            if library.source(row).collection.as_deref() == Some(collection) {
                in_collection.insert(library.summary(row));
            }
        }
        Import {
            walk: Walk::new(inputs),
            open: None,
            saves: BTreeMap::new(),
            in_library,
            in_collection,
            binder: Binder::new(collection, library),
            lines: Vec::new(),
            report: ImportReport::default(),
        }
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self, folder: &DataFolder, zone: Zone) -> Result<bool, DiskError> {
        for _ in 0..GAMES_A_STEP {
            if let Some((contents, name, read)) =
                self.open.as_mut().filter(|(contents, _, read)| *read < contents.count())
            {
                *read += 1;
                match contents.get(*read) {
                    Ok(Found::Save(sheet, version)) => self.hold(&sheet, version),
                    Ok(Found::Collected(sheet)) => self.add(sheet, None, folder, zone)?,
                    Ok(Found::Record(Reading { sheet, .. })) if sheet.is_by_post() => {
                        self.lines.push((name.clone(), sheet))
                    }
                    Ok(Found::Record(Reading { sheet, remarks })) => {
                        self.report
                            .remarks
                            .extend(remarks.into_iter().map(|remark| (name.clone(), *read, remark)));
                        self.add(sheet, None, folder, zone)?;
                    }
                    Err(error) => self.report.problems.push((name.clone(), Fault::File(error).into())),
                }
                continue;
            }
            self.open = None;
            match self.walk.next(&*folder.disk) {
                Some((name, Ok(contents))) => self.open = Some((contents, name, 0)),
                Some((name, Err(problem))) => self.report.problems.push((name, problem)),
                None => return self.finish(folder, zone).map(|()| false),
            }
        }
        Ok(true)
    }

    /// Writes the games that have been read.
    pub fn finish(&mut self, folder: &DataFolder, zone: Zone) -> Result<(), DiskError> {
        let mut saves: Vec<_> = core::mem::take(&mut self.saves).into_values().collect();
        saves.sort_by_key(|&(played_at, ..)| played_at);
        for (_, version, packed) in saves {
            let sheet = save::unpack(&packed).expect("it has just been packed");
            self.add(sheet, Some(GameId(version.fingerprint.0)), folder, zone)?;
        }
        self.binder.flush(folder)
    }

    /// Gives the friends' lines that have been read to their games. `name` is the player's.
    pub fn deliver(&mut self, library: &mut Library, name: &str, date: i64) {
        // Of a game that is new here, only the latest line tells which side has to answer.
        self.lines.sort_by_key(|(_, line)| Reverse(line.stage()));
        for (file, line) in self.lines.drain(..) {
            match library.deliver(&line, name, date) {
                (_, Delivery::Ignored(Ignored::Refused(mismatch))) => {
                    self.report.mismatches.push((file, mismatch, move_number(mismatch, &line)));
                }
                (_, Delivery::Ignored(_)) => self.report.known_lines += 1,
                (mut game, _) => {
                    library.shelve(&mut game);
                    self.report.delivered += 1;
                }
            }
        }
    }

    fn hold(&mut self, sheet: &Scoresheet, version: Version) {
        let held = self.saves.get(&version.id).map(|(_, held, _)| held.revision);
        self.report.known += usize::from(held.is_some());
        if held.is_none_or(|revision| revision < version.revision) {
            self.saves.insert(version.id, (sheet.played_at, version, save::pack(sheet)));
        }
    }

    /// A save has the identity `id`, which opening it would give it too. That of a record is made from the game.
    fn add(
        &mut self,
        sheet: Scoresheet,
        id: Option<GameId>,
        folder: &DataFolder,
        zone: Zone,
    ) -> Result<(), DiskError> {
        let summary = Summary::of(&sheet, true, zone);
        let count = if self.in_library.insert(summary.sameness()) {
            &mut self.report.new
        } else {
            &mut self.report.known
        };
        *count += 1;
        if self.in_collection.insert(&summary) {
            self.binder.add(save::pack(&imported(sheet, id.unwrap_or(summary.id))), folder)?;
        }
        Ok(())
    }
}
