//! Reading the files of a database a little at a time, so that the screen stays alive.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use core::cmp::Reverse;

use super::catalogue::{Database, Fault, Home, Source};
use super::contents::Contents;
use super::summary::{Summary, Zone};
use crate::prelude::*;
use crate::rules::GameKind;
use crate::store::collection;
use crate::store::disk::{Disk, DiskError, Fingerprint, Listed, MAX_FILE_BYTES, Place};
use crate::store::folder::{AUTOSAVE, EXPORTED_LIST};
use crate::store::library::Library;

/// What one step reads, in games. It takes about a frame.
pub const GAMES_A_STEP: usize = if cfg!(for_size) { 2 * GAMES_A_FILE } else { 1_500 };
/// What the first step reads: a page of saves, or on a 486 half a page.
const GAMES_AT_FIRST: usize = if cfg!(for_size) { 50 } else { 100 };
/// Opening a file takes about as long as reading so many games, and so does each of these many bytes of it.
const GAMES_A_FILE: usize = 4;
const BYTES_A_GAME: usize = 4_096;
const SMALL_FILE_BYTES: usize = 1 << 20;
/// All that a PC of 4 MB has room for.
const MOST_GAMES: usize = if cfg!(for_size) { 200 } else { 1 << 30 };

impl Database {
    /// The games of one file that has been read.
    pub fn of_file(name: &str, contents: Contents) -> Database {
        let sources = vec![Source::at(Home::Loose(name.to_owned(), Rc::new(contents)))];
        Database { sources, unread: [0].into(), is_fresh: true, ..Database::default() }
    }

    /// Lists the library's files afresh, the newest first and the collections last. Only those that have changed will be read again.
    pub fn refresh(&mut self, library: &Library, zone: Zone) {
        let folder = library.folder();
        let (_, mut files) = folder.browse(&Place::DATA_FOLDER).unwrap_or_default();
        let mut known = BTreeMap::new();
        self.stop_reading();
        for source in core::mem::take(&mut self.sources) {
            // The autosave changes more often than a DOS disk tells the time.
            if let Home::File(file) = &source.home
                && (source.fingerprint.is_some() && source.read == source.count && file.name != AUTOSAVE)
            {
                known.insert((file.name.clone(), file.modified), source);
            }
        }
        for game in library.unsaved().iter().rev() {
            let games = vec![(1, Summary::of(&game.sheet, false, zone))];
            self.sources.push(Source {
                games,
                count: 1,
                read: 1,
                ..Source::at(Home::Unsaved(Box::new(game.clone())))
            });
        }
        let is_a_source =
            |file: &Listed| !file.is_zip() && !folder.has_number_after(&file.name, EXPORTED_LIST);
        files.retain(is_a_source);
        // A change to a collection must not move its games above those that were played here.
        let is_a_volume = |file: &Listed| folder.has_number_after(&file.name, collection::STEM);
        let (mut volumes, others): (Vec<Listed>, Vec<Listed>) = files.into_iter().partition(is_a_volume);
        volumes.sort_by_key(|file| Reverse((file.name.len(), file.name.clone())));
        files = others;
        files.append(&mut volumes);
        self.is_cut_short = files.len() > MOST_GAMES;
        for file in files.into_iter().take(MOST_GAMES) {
            let is_named_as_an_export =
                GameKind::ALL.iter().any(|game| folder.has_number_after(&file.name, game.name()));
            let source = known.remove(&(file.name.clone(), file.modified));
            self.unread.extend(source.is_none().then_some(self.sources.len()));
            self.sources.push(
                source.unwrap_or_else(|| Source { is_named_as_an_export, ..Source::at(Home::File(file)) }),
            );
        }
        self.rows.clear();
        self.generation += 1;
        self.is_fresh = true;
    }

    /// The next refresh reads every file again, whatever its date is.
    pub fn clear(&mut self) {
        *self = Database { generation: self.generation + 1, ..Database::default() };
    }

    /// Whether there are games that it has had no room for.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// How far the reading is, in percent, until it is over.
    pub fn progress(&self) -> Option<usize> {
        let reading = &self.sources[*self.unread.front()?];
        let of_file = 100 * reading.read / reading.count.max(1);
        Some((100 * (self.sources.len() - self.unread.len()) + of_file) / self.sources.len())
    }

    /// The first step comes before the first picture, so it is short and stops at a large file.
    pub fn read_some(&mut self, disk: &dyn Disk, zone: Zone) {
        let is_first = core::mem::take(&mut self.is_fresh);
        if self.unread.is_empty() && !is_first {
            return;
        }
        let (mut work, most_work) = (0, if is_first { GAMES_AT_FIRST } else { GAMES_A_STEP });
        let most_bytes = if is_first { SMALL_FILE_BYTES } else { MAX_FILE_BYTES };
        while let Some(&place) = self.unread.front().filter(|_| work < most_work) {
            let source = &mut self.sources[place];
            match &self.open {
                Some(contents) => {
                    source.add(contents.get(source.read + 1), zone);
                    work += 1;
                }
                None => match open(source, disk, most_bytes, &mut work) {
                    Ok(contents) => self.open = Some(contents),
                    Err(Fault::Disk(DiskError::TooLarge)) if is_first => break,
                    Err(fault) => source.fault = Some(fault),
                },
            }
            if source.read == source.count {
                source.games.shrink_to_fit();
                self.open = None;
                self.unread.pop_front();
            }
        }
        // Settling takes as long as there are games, so it waits until there are twice as many.
        let games: usize = self.sources.iter().map(|source| source.games.len()).sum();
        if games >= MOST_GAMES && !self.unread.is_empty() {
            self.is_cut_short = true;
            self.stop_reading();
        }
        if self.unread.is_empty() || games > 2 * self.rows.len() || games < GAMES_AT_FIRST {
            self.settle();
        }
    }

    fn stop_reading(&mut self) {
        self.unread.clear();
        self.open = None;
    }

    pub fn read_the_rest(&mut self, disk: &dyn Disk, zone: Zone) {
        while self.is_fresh || !self.unread.is_empty() {
            self.read_some(disk, zone);
        }
    }

    /// Adds a file and reads all its games. It keeps no more of the file than its name.
    #[cfg(feature = "roomy")]
    pub fn add_file(&mut self, name: &str, contents: &Contents, zone: Zone, refuse: &mut dyn FnMut(&Fault)) {
        let place = Place::named(name);
        let file = Listed { name: name.to_owned(), place, is_folder: false, modified: 0 };
        let mut source = Source::at(Home::File(file));
        source.describe(contents);
        for number in 1..=source.count {
            source.add(contents.get(number), zone);
            source.fault.take().inspect(&mut *refuse);
        }
        self.sources.push(source);
    }
}

fn open(
    source: &mut Source,
    disk: &dyn Disk,
    most_bytes: usize,
    work: &mut usize,
) -> Result<Rc<Contents>, Fault> {
    *work += GAMES_A_FILE;
    let contents = match &source.home {
        Home::File(file) => {
            let bytes = disk.read(&file.place, most_bytes)?;
            *work += bytes.len() / BYTES_A_GAME;
            source.fingerprint = Some(Fingerprint::of(&bytes));
            Rc::new(Contents::decode(bytes)?)
        }
        Home::Loose(_, contents) => contents.clone(),
        Home::Unsaved(_) => return Err(Fault::Changed),
    };
    source.describe(&contents);
    Ok(contents)
}
