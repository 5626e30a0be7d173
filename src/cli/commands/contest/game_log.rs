//! The file that a study's games go to, each as soon as it is counted.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use super::resume::{self, ROUND_TAG, STUDY_TAG};
use super::study::Study;
use crate::arena::contest::{Played, Standings};
use crate::cli::failure::{Done, Failure};
use crate::engine::Playable;
use crate::host::local_offset;
use crate::record;

pub struct GameLog<'a, G: Playable> {
    path: &'a Path,
    file: File,
    study: &'a Study<G>,
    settings: String,
    date: String,
}

impl<'a, G: Playable> GameLog<'a, G> {
    /// What the file holds is left alone.
    pub fn open(path: &'a Path, study: &'a Study<G>) -> Result<Self, Failure> {
        let file =
            File::options().create(true).append(true).open(path).map_err(|error| failure(path, error))?;
        let date = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        let log = GameLog { path, file, study, settings: study.settings(), date };
        // A file system that has no locks is written without one. On Windows a lock would keep out readers too.
        if cfg!(unix)
            && log.length().is_some()
            && matches!(log.file.try_lock(), Err(TryLockError::WouldBlock))
        {
            return Err(Failure::input(format!("{} is being written by another run", path.display())));
        }
        Ok(log)
    }

    /// A pipe or a device has none.
    fn length(&self) -> Option<u64> {
        self.file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len())
    }

    pub fn check_that_it_is_new(&self) -> Done {
        if self.length().unwrap_or(0) > 0 {
            let path = self.path.display();
            return Err(Failure::input(format!(
                "{path} already exists: give --out a new file, or add --resume"
            )));
        }
        Ok(())
    }

    /// Counts the games that the file holds, and cuts off a last one that was only partly written.
    pub fn resume(&mut self, standings: &mut Standings) -> Done {
        let refusal = |cause| Failure::input(format!("cannot resume from {}: {cause}", self.path.display()));
        let length = self.length().ok_or_else(|| refusal("it is not a file".to_owned()))?;
        let file = File::open(self.path).map_err(|error| refusal(error.to_string()))?;
        let whole = resume::read_back(file, self.study, standings).map_err(refusal)?;
        if whole < length {
            // Windows will not shorten a file through a handle that appends.
            let cut = File::options().write(true).open(self.path).and_then(|file| file.set_len(whole));
            cut.map_err(|error| failure(self.path, error))?;
        }
        Ok(())
    }

    pub fn add(&mut self, played: &mut Played) -> Done {
        let tags = &mut played.sheet.tags;
        tags.add("Event", &self.study.event());
        tags.add("Date", &self.date);
        tags.add(ROUND_TAG, &(played.fixture.index + 1).to_string());
        tags.add(STUDY_TAG, &self.settings);
        self.file
            .write_all(record::text(&played.sheet, &local_offset).as_bytes())
            .map_err(|error| failure(self.path, error))
    }
}

fn failure(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Output(error),
        _ => Failure::cannot_write(path, error),
    }
}
