//! How an engine fails.

use std::process::ExitStatus;
use std::time::Duration;

use crate::pc::duration;

/// Why an engine gave no legal move, in words that follow its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineFault {
    #[error("could not be started: {0}")]
    NotStarted(String),
    /// The SPEC sets an option that the engine does not offer, or gives it a value that it does not take.
    #[error("{0}")]
    BadOption(String),
    /// The status is there if the program ended by itself, and not with success.
    #[error("crashed or exited before {0}{status}", status = in_brackets(*.1))]
    Crashed(&'static str, Option<ExitStatus>),
    #[error("hung: no {0} within {time}", time = duration::text(*.1))]
    Hung(&'static str, Duration),
    #[error("flooded its output")]
    Flooded,
    #[error("played the illegal move {0:?}: {1}")]
    Illegal(String, crate::rules::MoveError),
    #[error("ran out of time")]
    OutOfTime,
    /// No fault of the engine's: the match was told to stop.
    #[error("was interrupted")]
    Interrupted,
}

fn in_brackets(status: Option<ExitStatus>) -> String {
    status.map(|status| format!(" ({status})")).unwrap_or_default()
}

/// A fault, with what may explain it to the engine's author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultReport {
    pub reason: EngineFault,
    /// The last lines of an outside engine's standard error, as plain text.
    pub stderr: Vec<String>,
}

impl From<EngineFault> for FaultReport {
    fn from(reason: EngineFault) -> FaultReport {
        FaultReport { reason, stderr: Vec::new() }
    }
}
