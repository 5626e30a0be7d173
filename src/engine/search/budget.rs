//! Counting one thread's positions, and knowing when it must stop.

use core::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use crate::engine::Control;

/// The clock and the stop flags are read once in this many positions.
const BATCH: u64 = 1_024;

pub(super) struct Budget<'a> {
    /// What is left of the current batch, and of the budget beyond it.
    in_batch: u64,
    beyond_batch: u64,
    /// The size of the batch, less what `all_nodes` has been told of.
    unreported: u64,
    spent: bool,
    deadline: Option<Instant>,
    controls: [&'a Control; 2],
    all_nodes: &'a AtomicU64,
}

impl<'a> Budget<'a> {
    /// The first batch is granted whatever the clock says, so that there is a considered move to play.
    pub fn new(
        nodes: u64,
        deadline: Option<Instant>,
        controls: [&'a Control; 2],
        all_nodes: &'a AtomicU64,
    ) -> Self {
        let batch = nodes.min(BATCH);
        let beyond_batch = nodes - batch;
        Budget {
            in_batch: batch,
            beyond_batch,
            unreported: batch,
            spent: false,
            deadline,
            controls,
            all_nodes,
        }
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
        let news = core::mem::replace(&mut self.unreported, self.in_batch) - self.in_batch;
        self.all_nodes.fetch_add(news, Ordering::Relaxed) + news
    }

    #[cold]
    fn renew(&mut self) -> bool {
        self.report();
        self.spent |= self.beyond_batch == 0
            || self.controls.iter().any(|control| control.is_stopped())
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if !self.spent {
            self.in_batch = self.beyond_batch.min(BATCH);
            self.beyond_batch -= self.in_batch;
            self.unreported = self.in_batch;
        }
        !self.spent
    }
}
