//! The file argument of `replay` and `analyse`: a save or text records, as games that the rules accept.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::failure::Failure;
use crate::cli::options::StartOptions;
use crate::record::{DefaultStart, Record};
use crate::rules::{Game, GameKind, History, Outcome};
use crate::store::record_file::{self, GameFile};
use crate::store::save::Save;

#[derive(clap::Args)]
pub struct Source {
    /// A save, APGN, YINSH's notation, Boardspace's SGF or a plain list of moves; - is standard input
    file: PathBuf,
    /// Which game of several, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    index: Option<u32>,
    #[command(flatten, next_help_heading = "Where a plain list of moves starts")]
    start: StartOptions,
}

pub struct Games<'a> {
    path: &'a Path,
    file: GameFile,
}

/// One game of a file, not yet checked.
pub enum Entry<'a> {
    Save(&'a Save),
    Record(Record),
}

/// A game that the rules accept.
pub struct Checked<G: Game> {
    pub history: History<G>,
    /// On the board or, in a save, as the program would show it.
    pub result: Option<Outcome>,
    /// What a record claims.
    pub declared: Option<Outcome>,
}

impl Source {
    pub fn index(&self) -> Option<usize> {
        self.index.map(|index| index as usize)
    }

    pub fn open(&self) -> Result<Games<'_>, Failure> {
        let StartOptions { game, position, layout, win } = self.start.clone();
        let default =
            DefaultStart { game, position: position.or(layout.map(|layout| layout.text().to_owned())), win };
        let file = match self.file.to_str() {
            Some("-") => record_file::read_from(io::stdin(), default),
            _ => record_file::read(&self.file, default),
        };
        Ok(Games { path: &self.file, file: file.map_err(|error| refusal(&self.file, error))? })
    }
}

impl Games<'_> {
    pub fn count(&self) -> usize {
        match &self.file {
            GameFile::Save(_) => 1,
            GameFile::Records(records) => records.count(),
        }
    }

    /// `index` counts from 1.
    pub fn entry(&self, index: usize) -> Result<Entry<'_>, Failure> {
        match &self.file {
            GameFile::Save(save) if index == 1 => Ok(Entry::Save(save)),
            GameFile::Save(_) => {
                Err(refusal(self.path, format!("there is no game {index}: a save holds one")))
            }
            GameFile::Records(records) => {
                records.get(index).map(Entry::Record).map_err(|error| refusal(self.path, error))
            }
        }
    }

    pub fn check<G: Game>(&self, entry: &Entry) -> Result<Checked<G>, Failure> {
        match entry {
            Entry::Save(save) => {
                let sheet = save.sheet::<G>().map_err(|error| refusal(self.path, error))?;
                Ok(Checked {
                    result: sheet.outcome(),
                    declared: sheet.declared(),
                    history: sheet.history().clone(),
                })
            }
            Entry::Record(record) => {
                let history = record.history::<G>().map_err(|error| refusal(self.path, error))?;
                Ok(Checked { result: history.position().outcome(), declared: record.declared, history })
            }
        }
    }
}

impl Entry<'_> {
    pub fn game(&self) -> GameKind {
        match self {
            Entry::Save(save) => save.game,
            Entry::Record(record) => record.game,
        }
    }

    /// Those of `Event`, `Date`, `Black` and `White` that are known.
    pub fn tags(&self) -> Vec<(&'static str, &str)> {
        match self {
            Entry::Save(save) => ["Black", "White"].into_iter().zip(save.players()).collect(),
            Entry::Record(record) => ["Event", "Date", "Black", "White"]
                .into_iter()
                .filter_map(|name| Some((name, record.tag(name)?)))
                .collect(),
        }
    }
}

fn refusal(path: &Path, cause: impl Display) -> Failure {
    Failure::input(format!("{}: {cause}", path.display()))
}
