//! What the window and the terminal share: the real date, real threads and the real clock.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use crate::app::{App, Outside};

/// The pace of a host's loop, and of what moves on screen.
pub const FRAME: Duration = Duration::from_millis(14);
/// The pace of a program that waits for a key or for the end of a think.
const RESTING_FRAME: Duration = Duration::from_millis(90);

pub struct RealWorld;

impl Outside for RealWorld {
    fn date(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }

    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }

    fn is_reproducible(&self) -> bool {
        false
    }
}

/// Drives the program by the wall clock, and lets it rest when nothing is about to happen.
pub struct Clock {
    started: Instant,
    last_tick: Duration,
}

impl Clock {
    pub fn start() -> Clock {
        Clock { started: Instant::now(), last_tick: Duration::ZERO }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn tick(&mut self, app: &mut App) {
        self.last_tick = self.now();
        app.tick(self.last_tick);
    }

    pub fn tick_if_due(&mut self, app: &mut App) {
        let now = self.now();
        let is_lively = app.next_event().is_some_and(|at| at < now + Duration::from_millis(500));
        if is_lively || now >= self.last_tick + RESTING_FRAME {
            self.tick(app);
        }
    }
}
