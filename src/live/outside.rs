//! What the program needs from the world beyond the emulated PC. The disk is [`crate::store::disk`].

use alloc::collections::VecDeque;
use core::time::Duration;

use super::guest::Guest;
use crate::engine::Control;
use crate::engine::request::{Reply, Request};
use crate::pc::cpu::Processor;
use crate::pc::serial::Exchange;
use crate::pc::vga::Vga;
use crate::prelude::*;

/// How soon to look again at a job that is still running.
pub const JOB_POLL: Duration = Duration::from_millis(15);
/// Any desktop or browser of today is faster.
pub const USUAL_SEARCH_SPEED: u64 = 600_000;

pub trait Outside {
    /// Seconds since 1970, UTC.
    fn date(&self) -> i64;

    /// The seconds by which the player's clocks were ahead of UTC at that date.
    fn zone_offset(&self, _date: i64) -> i32 {
        0
    }

    /// Starts a search, in the background if the host has one.
    fn search(&self, request: Request) -> Box<dyn Job>;

    /// The engine of a seat's SPEC, if this host may run it. A file may have given that text.
    fn guest(&self, _spec: &str, _processor: Processor) -> Option<Box<dyn Guest>> {
        None
    }

    /// The way to a friend's program, on a host that has one.
    fn exchange(&self) -> Option<&dyn Exchange> {
        None
    }

    /// The screen as a PNG, on a host that takes screenshots.
    fn picture(&self, _screen: &Vga) -> Option<Vec<u8>> {
        None
    }

    /// The positions a second that the modern engine can count on here. The hint, the coach and the review
    /// search less on a slow host.
    fn search_speed(&self) -> u64 {
        USUAL_SEARCH_SPEED
    }

    /// Whether searches must be bounded by nodes alone, so that a run can be repeated.
    fn is_reproducible(&self) -> bool {
        false
    }
}

/// A search that has been started. Dropping it stops the search.
pub trait Job {
    /// The next reply, if one is ready.
    fn poll(&mut self) -> Option<Reply>;

    /// Asks for the best result so far.
    fn hurry(&mut self) {}
}

/// A search that has already run to its end.
pub struct FinishedJob(VecDeque<Reply>);

impl FinishedJob {
    pub fn run(request: &Request) -> Box<dyn Job> {
        let mut replies = VecDeque::new();
        request.answer(&Control::default(), &mut |reply| replies.push_back(reply));
        Box::new(FinishedJob(replies))
    }
}

impl Job for FinishedJob {
    fn poll(&mut self) -> Option<Reply> {
        self.0.pop_front()
    }
}

/// A world for tests, in which a search is cut to a few positions and answers at once.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Lab {
    pub date: alloc::rc::Rc<core::cell::Cell<i64>>,
    pub lines: crate::link::loopback::Loopback,
}

#[cfg(test)]
impl Outside for Lab {
    fn date(&self) -> i64 {
        self.date.get()
    }

    fn exchange(&self) -> Option<&dyn Exchange> {
        Some(&self.lines)
    }

    fn search(&self, mut request: Request) -> Box<dyn Job> {
        request.query.limit_to(50);
        FinishedJob::run(&request)
    }

    fn is_reproducible(&self) -> bool {
        true
    }
}
