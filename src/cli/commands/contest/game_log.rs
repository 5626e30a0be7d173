//! The file that a study's games go to, each as soon as it is counted.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use super::resume::{self, ROUND_TAG, STUDY_TAG};
use super::study::Study;
use crate::arena::contest::{Played, Standings};
use crate::cli::commands::terminal::note;
use crate::cli::failure::{Done, Failure};
use crate::engine::Playable;
use crate::host::local_offset;
use crate::record;

/// More than the first line of a game.
const SAMPLE_BYTES: u64 = 256;

pub struct GameLog<'a, G: Playable> {
    path: &'a Path,
    file: File,
    study: &'a Study<G>,
    settings: String,
    date: String,
    /// That of the games which the file holds, since readers stumble over a mixture.
    line_end: &'static str,
}

impl<'a, G: Playable> GameLog<'a, G> {
    /// What the file holds is left alone.
    pub fn open(path: &'a Path, study: &'a Study<G>) -> Result<Self, Failure> {
        let file =
            File::options().create(true).append(true).open(path).map_err(|error| failure(path, error))?;
        let date = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        let log = GameLog { path, file, study, settings: study.settings(), date, line_end: "\n" };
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
        let kept = resume::read_back(&file, self.study, standings).map_err(refusal)?;
        let start = bytes_in(&file, 0..kept.min(SAMPLE_BYTES)).map_err(|error| refusal(error.to_string()))?;
        let end = bytes_in(&file, kept.saturating_sub(SAMPLE_BYTES)..kept)
            .map_err(|error| refusal(error.to_string()))?;
        self.line_end = first_line_end(&start);
        if kept < length {
            // Windows will not shorten a file through a handle that appends.
            let cut = File::options().write(true).open(self.path).and_then(|file| file.set_len(kept));
            cut.map_err(|error| failure(self.path, error))?;
            note(format!(
                "{}: game {} was half written, and is cut off",
                self.path.display(),
                standings.games + 1
            ));
        }
        let missing = missing_line_ends(&end, self.line_end);
        self.file.write_all(missing.as_bytes()).map_err(|error| failure(self.path, error))
    }

    pub fn add(&mut self, played: &mut Played) -> Done {
        let tags = &mut played.sheet.tags;
        tags.add("Event", &self.study.event());
        tags.add("Date", &self.date);
        tags.add(ROUND_TAG, &(played.fixture.index + 1).to_string());
        tags.add(STUDY_TAG, &self.settings);
        let text = record::text(&played.sheet, &local_offset).replace('\n', self.line_end);
        self.file.write_all(text.as_bytes()).map_err(|error| failure(self.path, error))
    }
}

fn bytes_in(mut file: &File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (range.end - range.start) as usize];
    file.seek(SeekFrom::Start(range.start))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn first_line_end(bytes: &[u8]) -> &'static str {
    match bytes.iter().position(|byte| b"\r\n".contains(byte)).map(|place| &bytes[place..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

/// What the last bytes of a file lack of the blank line that follows a game.
fn missing_line_ends(last_bytes: &[u8], line_end: &str) -> String {
    if last_bytes.is_empty() {
        return String::new();
    }
    let mut due = line_end.repeat(2);
    let written = (0..=due.len()).rfind(|&length| last_bytes.ends_with(&due.as_bytes()[..length]));
    due.split_off(written.unwrap_or(0))
}

fn failure(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Output(error),
        _ => Failure::cannot_write(path, error),
    }
}
