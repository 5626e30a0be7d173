//! The timing shim: an engine searches at the host's speed, and its move waits until the emulated processor
//! would have found it.

use core::time::Duration;

use super::guest::{Choice, Guest};
use super::outside::JOB_POLL;
use super::search::Search;
use super::stopwatch::{Speed, Stopwatch};
use super::world::Machine;
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::sheet::Scoresheet;

pub struct Thinking {
    pub(super) thinker: Thinker,
    /// The seat's own, if it does not think on the PC's.
    processor: Option<Processor>,
    /// The most that its clock shows as spent until it has a move.
    share: Option<Duration>,
    started: Duration,
    pub(super) stopwatch: Stopwatch,
    found: Option<Choice>,
    /// What a guest has called itself.
    pub(super) name: Option<String>,
    skips_the_wait: bool,
}

pub(super) enum Thinker {
    Computer(Search),
    Guest(Box<dyn Guest>),
}

impl Thinking {
    pub(super) fn start(mut thinker: Thinker, sheet: &Scoresheet, now: Duration, speed: Speed) -> Thinking {
        let mover = sheet.position().mover();
        let share = match &mut thinker {
            Thinker::Computer(search) => search.share,
            Thinker::Guest(guest) => {
                guest.think(sheet);
                sheet.time_left(mover)
            }
        };
        Thinking {
            thinker,
            processor: sheet.seat(mover).processor,
            share,
            started: now,
            stopwatch: Stopwatch::start(now, speed),
            found: None,
            name: None,
            skips_the_wait: false,
        }
    }

    /// Whether there is a wait to skip, or a search to cut short. A guest always finishes its search.
    pub fn may_be_hurried(&self) -> bool {
        matches!(self.thinker, Thinker::Computer(_)) || self.processor != Some(Processor::HOST)
    }

    pub(super) fn hurry(&mut self) {
        self.skips_the_wait = true;
        if let Thinker::Computer(search) = &mut self.thinker {
            search.hurry();
        }
    }

    /// Listens for the engine's choice, and returns whether that is due.
    pub(super) fn poll(&mut self, machine: Machine) -> bool {
        if self.found.is_none() {
            self.found = match &mut self.thinker {
                Thinker::Computer(search) => search.poll(machine.now.saturating_sub(self.started)),
                Thinker::Guest(guest) => guest.poll().map(|answer| {
                    self.name = answer.name;
                    answer.choice
                }),
            };
        }
        self.found.is_some() && self.due(machine).is_some_and(|due| machine.now >= due)
    }

    pub(super) fn take_choice(&mut self) -> Option<Choice> {
        self.found.take()
    }

    /// When to poll again, unless its move is held by a pause.
    pub(super) fn due(&self, machine: Machine) -> Option<Duration> {
        match self.wait(machine) {
            Some(wait) => self.stopwatch.reaches(wait),
            None => Some(machine.now + JOB_POLL),
        }
    }

    /// What its clock has run so far.
    pub(super) fn spent(&self, machine: Machine) -> Duration {
        self.elapsed(machine).min(self.cost().or(self.share).unwrap_or_default())
    }

    /// On the emulated PC. No speed makes the real search go faster.
    pub fn elapsed(&self, machine: Machine) -> Duration {
        let shown = self.stopwatch.read(machine.now);
        let real = machine.now.saturating_sub(self.started);
        shown.min(self.wait(machine).unwrap_or_default().max(real))
    }

    /// How long the player waits in all, at the speed of life. It is known once the real search is over.
    pub fn wait(&self, machine: Machine) -> Option<Duration> {
        let cost = self.cost()?;
        Some(match &self.thinker {
            _ if self.skips_the_wait || machine.turbo || !self.may_be_hurried() => Duration::ZERO,
            Thinker::Computer(search) => self.processor.unwrap_or(machine.processor).time_for(search.work),
            Thinker::Guest(_) => cost,
        })
    }

    fn cost(&self) -> Option<Duration> {
        Some(match self.found.as_ref()? {
            Choice::Move(_, figures) => figures.spent,
            Choice::OutOfTime | Choice::Forfeit(..) => Duration::ZERO,
        })
    }
}
