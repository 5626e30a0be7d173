//! Counting one thread's positions, and knowing when it must stop.

use core::time::Duration;

use super::shared_word::SharedWord;
use crate::engine::Control;

/// The clock and the stop flags are read once in this many positions.
const BATCH: u64 = 1_024;
/// A 486 sees this many in about a hundredth of a second.
const INLINE_BATCH: u64 = 8;
/// These are granted whatever the clock says, so that there is a considered move to play.
const FEWEST_NODES: u64 = 128;

/// What the threads of one search have in common.
#[derive(Default)]
pub(super) struct Progress {
    pub nodes: SharedWord,
    /// Stopped when the main thread has its answer.
    pub finished: Control,
}

pub(super) struct Budget<'a> {
    /// What is left of the current batch, and of the budget beyond it.
    in_batch: u64,
    beyond_batch: u64,
    /// What was left of the batch when `progress` was last told.
    in_batch_at_report: u64,
    spent: bool,
    /// On the clock of `control`.
    deadline: Option<Duration>,
    control: &'a Control,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u64, deadline: Option<Duration>, control: &'a Control, progress: &'a Progress) -> Self {
        let mut budget = Budget {
            in_batch: 0,
            beyond_batch: nodes,
            in_batch_at_report: 0,
            spent: false,
            deadline,
            control,
            progress,
        };
        budget.open_batch();
        budget
    }

    /// Pays for one position, if the search may go on.
    #[inline(always)]
    pub fn pay(&mut self) -> bool {
        if self.in_batch == 0 && !self.renew() {
            return false;
        }
        self.in_batch -= 1;
        true
    }

    /// Whether a position has been refused. Scores found since then mean nothing.
    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    /// Adds this thread's positions to the count of all threads, and returns that.
    pub fn report(&mut self) -> u64 {
        self.progress.nodes.add(self.in_batch_at_report - self.in_batch);
        self.in_batch_at_report = self.in_batch;
        self.progress.nodes.get()
    }

    #[cold]
    fn renew(&mut self) -> bool {
        let nodes = self.report();
        self.spent = self.spent
            || self.beyond_batch == 0
            || self.progress.finished.is_stopped()
            || !self.control.poll()
            || (nodes >= FEWEST_NODES && self.is_past_deadline());
        if !self.spent {
            self.open_batch();
        }
        !self.spent
    }

    fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.control.now() >= Some(deadline))
    }

    fn open_batch(&mut self) {
        let batch = if self.control.is_inline() { INLINE_BATCH } else { BATCH };
        self.in_batch = self.beyond_batch.min(batch);
        self.beyond_batch -= self.in_batch;
        self.in_batch_at_report = self.in_batch;
    }
}
