//! What whoever runs an outside engine decides about it, and hears of it.

use std::sync::Arc;
use std::time::Duration;

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// Each line is plain text.
#[derive(Clone, Copy, Debug)]
pub enum EngineEvent<'a> {
    Sent(&'a str),
    Received(&'a str),
    Stderr(&'a str),
    /// A move has taken a time-out longer than any real time that it was given. It may take this long.
    LongWait(Duration),
}

/// It is called on several threads.
pub type Listener = Arc<dyn Fn(EngineEvent) + Send + Sync>;

/// The default has the usual time-outs, and nobody who listens.
#[derive(Clone, Default)]
pub struct Oversight {
    /// How late an answer may be, if the user has said so.
    pub timeout: Option<Duration>,
    pub listener: Option<Listener>,
}

impl Oversight {
    pub(super) fn timeout_or_usual(&self) -> Duration {
        self.timeout.unwrap_or(USUAL_TIMEOUT)
    }

    pub(super) fn tell(&self, event: EngineEvent) {
        if let Some(listener) = &self.listener {
            listener(event);
        }
    }
}
