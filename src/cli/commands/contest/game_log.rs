//! The file that a match's games go to, each as soon as it is counted.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::arena::contest::{Contest, Ending, Played};
use crate::cli::failure::{Done, Failure};
use crate::engine::Playable;
use crate::record;
use crate::rules::Side;

pub struct GameLog<'a> {
    path: &'a Path,
    file: File,
    date: String,
}

impl<'a> GameLog<'a> {
    /// A file that holds anything is left alone.
    pub fn create(path: &'a Path) -> Result<Self, Failure> {
        let file =
            File::options().create(true).append(true).open(path).map_err(|error| failure(path, error))?;
        if file.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) {
            return Err(Failure::input(format!("{} already exists: give --out a new file", path.display())));
        }
        Ok(GameLog { path, file, date: jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string() })
    }

    pub fn add<G: Playable>(&mut self, contest: &Contest<G>, played: &Played<G>) -> Done {
        let name = |side| contest.specs[played.seat_of(side)].to_string();
        let termination = match &played.ending {
            Ending::Rules => "by the rules".to_owned(),
            Ending::PlyLimit => "ply limit".to_owned(),
            Ending::Forfeit(side, fault) => format!("{side} {fault}"),
        };
        let tags = [
            ("Event", &*format!("Match with seed {}", contest.seed)),
            ("Date", &self.date),
            ("Black", &name(Side::Black)),
            ("White", &name(Side::White)),
            ("Termination", &termination),
            ("Round", &(played.index + 1).to_string()),
        ];
        let text = record::write(&played.history, &tags, Some(played.outcome));
        self.file.write_all(text.as_bytes()).map_err(|error| failure(self.path, error))
    }
}

fn failure(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Output(error),
        _ => Failure::input(format!("cannot write {}: {error}", path.display())),
    }
}
