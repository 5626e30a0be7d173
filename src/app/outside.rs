//! What the program needs from the world beyond the emulated PC.

use alloc::sync::Arc;
use core::time::Duration;
use std::sync::mpsc::{self, Receiver};

use jiff::ZonedDateTime;

use crate::engine::Control;
use crate::prelude::*;

/// How soon to look again at a job that is still running.
pub const JOB_POLL: Duration = Duration::from_millis(15);

pub trait Outside {
    /// The date and time of day, in the player's zone.
    fn date(&self) -> ZonedDateTime;

    /// Runs `work`, in the background if the host has one.
    fn run(&self, work: Box<dyn FnOnce() + Send>);

    /// Whether searches must be bounded by nodes alone, so that a run can be repeated.
    fn is_reproducible(&self) -> bool;
}

/// A search in the background. Dropping it stops the search.
pub struct Job<T> {
    control: Arc<Control>,
    results: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` hands each of its results to the function that it is given.
    pub fn start(outside: &dyn Outside, work: impl FnOnce(&Control, &dyn Fn(T)) + Send + 'static) -> Job<T> {
        let control = Arc::new(Control::default());
        let (sender, results) = mpsc::channel();
        let shared = Arc::clone(&control);
        // Sending fails only once nobody wants the result.
        outside.run(Box::new(move || work(&shared, &|result| _ = sender.send(result))));
        Job { control, results }
    }

    /// The next result, if one is ready.
    pub fn poll(&self) -> Option<T> {
        self.results.try_recv().ok()
    }

    /// Asks for the best result so far.
    pub fn hurry(&self) {
        self.control.stop();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}
