//! The timing shim: the search runs at the host's speed, and its move waits until the emulated processor
//! would have found it.

use core::time::Duration;

use super::outside::{JOB_POLL, Job, Outside, USUAL_SEARCH_SPEED};
use super::world::Machine;
use crate::engine::request::{Allowance, Query, Reply, Request};
use crate::engine::{Level, Limits, MAX_TIME, Strength};
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition};
use crate::sheet::Scoresheet;

/// What stands in for the real time of `max` when a run must be repeatable.
const REPRODUCIBLE_MAX_NODES: u64 = 400_000;

pub struct Thinking {
    position: AnyPosition,
    /// Whether it takes real time, and is the stronger for it.
    is_in_real_time: bool,
    /// The one that its clock is charged by.
    processor: Processor,
    /// Its share of the clock, if it has one. It is never charged more, so it never loses on time.
    share: Option<Duration>,
    started: Duration,
    job: Box<dyn Job>,
    found: Option<Decision>,
    skips_the_wait: bool,
    is_cut_short: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub best: AnyMove,
    /// The cost on the emulated PC.
    work: u64,
    /// What a game clock is charged, turbo or not.
    pub cost: Duration,
    /// Whether it had less to think with than its rating supposes.
    pub was_hurried: bool,
}

impl Thinking {
    pub(super) fn start(sheet: &Scoresheet, machine: Machine, outside: &dyn Outside) -> Thinking {
        let mover = sheet.position().mover();
        let strength = sheet.seat(mover).strength;
        let is_in_real_time = strength == Strength::Level(Level::Max);
        let increment = sheet.terms.time_controls[mover.index()].map(|control| control.increment);
        let share =
            sheet.time_left(mover).zip(increment).map(|(left, added)| Limits::time_for_move(left, added));
        let allowance = match (is_in_real_time, outside.is_reproducible()) {
            (true, true) => Allowance { nodes: Some(REPRODUCIBLE_MAX_NODES), time: None },
            (true, false) => Allowance { nodes: None, time: share },
            (false, _) => {
                Allowance { nodes: share.and_then(|time| machine.processor.work_in(time)), time: None }
            }
        };
        let lacks_time = share.is_some_and(|share| share < MAX_TIME);
        let query = Query::Move { strength: strength.to_string(), seed: sheet.seed, allowance };
        Thinking {
            position: sheet.position(),
            is_in_real_time,
            processor: machine.processor,
            share,
            started: machine.now,
            job: outside.search(Request::new(sheet.history(), sheet.terms.repetition_draws, query)),
            found: None,
            skips_the_wait: false,
            is_cut_short: is_in_real_time && (lacks_time || outside.search_speed() < USUAL_SEARCH_SPEED),
        }
    }

    /// Skips the wait. Only `max` is cut short by it: the other levels keep their move.
    pub(super) fn hurry(&mut self) {
        self.skips_the_wait = true;
        if self.is_in_real_time {
            self.is_cut_short = true;
            self.job.hurry();
        }
    }

    /// The move, once it is due.
    pub(super) fn poll(&mut self, machine: Machine) -> Option<Decision> {
        if let Some(Reply::Move { best, work }) = self.job.poll() {
            let cost = match self.is_in_real_time {
                true => self.elapsed(machine).min(MAX_TIME),
                false => self.processor.time_for(work),
            };
            let cost = cost.min(self.share.unwrap_or(cost));
            let budget = self.share.and_then(|share| self.processor.work_in(share));
            let was_hurried = self.is_cut_short || budget.is_some_and(|budget| work >= budget);
            self.found =
                self.position.parse_move(&best).ok().map(|best| Decision { best, work, cost, was_hurried });
        }
        self.found.filter(|_| machine.now >= self.due(machine))
    }

    /// When to poll again.
    pub(super) fn due(&self, machine: Machine) -> Duration {
        self.wait(machine).map_or(machine.now + JOB_POLL, |wait| self.started + wait)
    }

    /// What its clock has run so far.
    pub(super) fn spent(&self, machine: Machine) -> Duration {
        let most = self.found.map(|found| found.cost).or(self.share);
        self.elapsed(machine).min(most.unwrap_or_default())
    }

    pub fn elapsed(&self, machine: Machine) -> Duration {
        machine.now.saturating_sub(self.started)
    }

    /// How long the player waits in all. It is known once the real search is over.
    pub fn wait(&self, machine: Machine) -> Option<Duration> {
        let skips = self.skips_the_wait || machine.turbo || self.is_in_real_time;
        self.found.map(|found| if skips { Duration::ZERO } else { machine.processor.time_for(found.work) })
    }
}
