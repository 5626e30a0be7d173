//! The file argument of `replay` and `analyse`: a save or text records, as games that the rules accept.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use crate::cli::failure::{Failure, printable};
use crate::cli::options::StartOptions;
use crate::record::{self, Reading};
use crate::rules::{Outcome, Side};
use crate::sheet::{Scoresheet, Tags};
use crate::store::record_file::{self, GameFile};

#[derive(clap::Args)]
pub struct Source {
    /// A save, APGN, a site's export or a plain list of moves (see docs/records.md); - is standard input. A game's
    /// line or link may stand here itself
    file: PathBuf,
    /// Which game of several, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    index: Option<u32>,
    #[command(flatten, next_help_heading = "Where a plain list of moves starts")]
    start: StartOptions,
}

pub struct Games {
    /// The path, fit to be shown.
    name: String,
    file: GameFile,
}

/// A game that the rules accept.
pub struct Checked {
    pub sheet: Scoresheet,
    /// On the board or, in a save or a line, as the program would show it.
    pub result: Option<Outcome>,
    /// The side from which its line is sent, if that can be answered.
    pub sender: Option<Side>,
}

impl Source {
    pub fn index(&self) -> Option<usize> {
        self.index.map(|index| index as usize)
    }

    pub fn open(&self) -> Result<Games, Failure> {
        let default = self.start.arguments.startup.default_start();
        let file = match self.file.to_str() {
            Some("-") => record_file::read_from(io::stdin(), default),
            _ => record_file::read(&self.file, default),
        };
        let name = printable(&record_file::name_of(&self.file));
        Ok(Games { file: file.map_err(|error| refusal(&name, error))?, name })
    }
}

impl Games {
    pub fn count(&self) -> usize {
        match &self.file {
            GameFile::Save(..) => 1,
            GameFile::Records(records) => records.count(),
        }
    }

    /// `index` counts from 1. What the reader skipped or assumed goes to standard error.
    pub fn get(&self, index: usize) -> Result<Checked, Failure> {
        self.get_with_notes(index, &mut io::stderr())
    }

    /// As [`Games::get`], with another place for the notes. A game is read even if they cannot be written.
    pub fn get_with_notes(&self, index: usize, notes: &mut impl Write) -> Result<Checked, Failure> {
        match &self.file {
            GameFile::Save(sheet, _) if index == 1 => Ok(Checked {
                sheet: Scoresheet::clone(sheet),
                result: sheet.outcome(),
                sender: sheet.sender(),
            }),
            GameFile::Save(..) => {
                Err(refusal(&self.name, format!("there is no game {index}: a save holds one")))
            }
            GameFile::Records(records) => {
                let read = records.read(index);
                let Reading { sheet, remarks } = read.map_err(|error| refusal(&self.name, error))?;
                for remark in remarks {
                    let _ = writeln!(notes, "note: {}: game {index}, {remark}", self.name);
                }
                // A line says how its game has ended, as a save does.
                let result = if records.are_lines() { sheet.outcome() } else { sheet.position().outcome() };
                Ok(Checked { result, sender: sheet.friend.map(|friend| friend.side), sheet })
            }
        }
    }
}

impl Checked {
    /// Those of `Event`, `Date`, `Black` and `White` that are known.
    pub fn main_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let occasion = ["Event", "Date"].map(|name| Some((name, self.sheet.tags.known(name)?)));
        let players = [("Black", Side::Black), ("White", Side::White)].map(|(name, side)| {
            let seat = self.sheet.seat(side);
            match seat.name.as_str() {
                "?" => None,
                "" => Some((name, seat.player.name())),
                known => Some((name, known)),
            }
        });
        occasion.into_iter().chain(players).flatten()
    }

    /// Those, and then all the others that are known.
    pub fn tags(&self) -> Tags {
        let (mut tags, others) = (Tags::default(), record::other_tags(&self.sheet));
        for (name, value) in self.main_tags() {
            tags.add(name, value);
        }
        for (name, _) in others.iter() {
            if let Some(value) = others.known(name).filter(|_| tags.get(name).is_none()) {
                tags.add(name, value);
            }
        }
        tags
    }
}

fn refusal(name: &str, cause: impl Display) -> Failure {
    Failure::input(format!("{name}: {cause}"))
}
