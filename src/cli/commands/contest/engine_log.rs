//! The file of `--log`: the lines to and from the outside engines, and their standard error.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use super::options::{ContestOptions, is_same_file};
use crate::arena::ugi::EngineEvent;
use crate::cli::failure::{Done, Failure};

/// How every line begins, with a zero for each digit.
const START_OF_A_LINE: &str = "0000-00-00 00:00:00.000 game ";

pub struct EngineLog {
    path: PathBuf,
    file: Mutex<File>,
    first_error: OnceLock<io::Error>,
}

impl EngineLog {
    /// It only ever adds, and only to a file that is empty or holds a log.
    pub fn open(options: &ContestOptions) -> Result<Option<EngineLog>, Failure> {
        let Some(path) = &options.log else { return Ok(None) };
        let check_that_it_is_not_out = || match &options.out {
            Some(out) if is_same_file(out, path) => Err(Failure::input("--log and --out need a file each")),
            _ => Ok(()),
        };
        check_that_it_is_not_out()?;
        let cannot_write = |error| Failure::cannot_write(path, error);
        if holds_something_else(path).map_err(cannot_write)? {
            let path = path.display();
            return Err(Failure::input(format!(
                "{path} already exists, and is no log: give --log a new file"
            )));
        }
        let file = File::options().create(true).append(true).open(path).map_err(cannot_write)?;
        // A link shows where it leads only once its file exists.
        check_that_it_is_not_out()?;
        Ok(Some(EngineLog { path: path.clone(), file: file.into(), first_error: OnceLock::new() }))
    }

    /// A line is one write with no buffer, so it stays whole among several jobs, and outlives a kill.
    pub fn add(&self, game: u32, engine: &str, event: EngineEvent) {
        let (direction, text) = match event {
            EngineEvent::Sent(text) => ("to", text),
            EngineEvent::Received(text) => ("from", text),
            EngineEvent::Stderr(text) => ("stderr of", text),
            EngineEvent::LongWait(_) => return,
        };
        let Ok(mut file) = self.file.lock() else { return };
        let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M:%S%.3f").to_string();
        let line = format!("{time} game {game} {direction} {engine}: {text}\n");
        if let Err(error) = file.write_all(line.as_bytes()) {
            let _ = self.first_error.set(error);
        }
    }

    /// Whether every line so far has been written.
    pub fn check(&self) -> Done {
        self.first_error.get().map_or(Ok(()), |error| Err(Failure::cannot_write(&self.path, error)))
    }
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    // A pipe or a terminal holds nothing.
    if !path.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?.take(START_OF_A_LINE.len() as u64).read_to_end(&mut start)?;
    let shape = start.iter().map(|&byte| if byte.is_ascii_digit() { b'0' } else { byte });
    Ok(!start.is_empty() && shape.ne(START_OF_A_LINE.bytes()))
}
