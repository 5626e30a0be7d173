//! How a command fails: one line on standard error, and an exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::host::console;

pub type Done = Result<(), Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Bad input: status 1.
    Input(String),
    /// Standard output cannot be written. This is what `?` makes of an I/O error.
    Output(io::Error),
}

impl Failure {
    pub fn input(cause: impl Display) -> Failure {
        Failure::Input(cause.to_string())
    }

    pub fn cannot_write(path: &Path, cause: impl Display) -> Failure {
        Failure::input(format!("cannot write {}: {cause}", path.display()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// `text` with its control characters replaced, so that it cannot steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { '?' } else { c }).collect()
}

pub fn exit_code(done: Done) -> ExitCode {
    let cause = match done {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => format!("cannot write the output: {error}"),
        Err(Failure::Input(cause)) => cause,
    };
    console::show_if_unseen(&cause);
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "abalone: {}", printable(&cause));
    ExitCode::FAILURE
}
