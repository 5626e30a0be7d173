//! The computer's own search for a move, at a level or a skill.

use core::time::Duration;

use super::guest::Choice;
use super::outside::{Job, Outside, USUAL_SEARCH_SPEED};
use crate::engine::request::{Allowance, Query, Reply, Request};
use crate::engine::{Level, Limits, MAX_TIME, Strength};
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::rules::AnyPosition;
use crate::sheet::{Evaluation, Figures, Scoresheet};

/// What stands in for the real time of `max` when a run must be repeatable.
const REPRODUCIBLE_MAX_NODES: u64 = 400_000;

pub struct Search {
    position: AnyPosition,
    /// Whether it takes real time, and is the stronger for it.
    is_in_real_time: bool,
    /// Whether its clock is shared out and charged as in a match.
    is_refereed: bool,
    /// The one that its clock is charged by.
    processor: Processor,
    /// Its share of the clock, if it has one. But for a referee it is never charged more, and never loses on time.
    pub share: Option<Duration>,
    job: Box<dyn Job>,
    /// Whether it has had less to think with than its rating supposes.
    pub was_hurried: bool,
    /// What its move has cost on the emulated PC.
    pub work: u64,
}

impl Search {
    pub fn start(sheet: &Scoresheet, processor: Processor, outside: &dyn Outside) -> Search {
        let mover = sheet.position().mover();
        let strength = sheet.seat(mover).strength;
        let is_in_real_time = strength == Strength::Level(Level::Max);
        let is_refereed = sheet.is_engine_match() && !is_in_real_time;
        let increment = sheet.terms.time_controls[mover.index()].map(|control| control.increment);
        let clock = sheet.time_left(mover).zip(increment);
        let share = clock.map(|(left, added)| Limits::time_for_move(left, added));
        let nodes = match is_refereed {
            true => clock.and_then(|(left, added)| Limits::share_of_clock(left, added, processor).nodes),
            false => share.and_then(|time| processor.work_in(time)),
        };
        let allowance = match (is_in_real_time, outside.is_reproducible()) {
            (true, true) => Allowance { nodes: Some(REPRODUCIBLE_MAX_NODES), time: None },
            (true, false) => Allowance { nodes: None, time: share },
            (false, _) => Allowance { nodes, time: None },
        };
        let lacks_time = share.is_some_and(|share| share < MAX_TIME);
        let query = Query::Move { strength: strength.to_string(), seed: sheet.seed_of(mover), allowance };
        Search {
            position: sheet.position(),
            is_in_real_time,
            is_refereed,
            processor,
            share,
            job: outside.search(Request::new(sheet.history(), sheet.terms.repetition_draws, query)),
            was_hurried: is_in_real_time && (lacks_time || outside.search_speed() < USUAL_SEARCH_SPEED),
            work: 0,
        }
    }

    /// Only `max` is cut short: the other levels keep their move.
    pub fn hurry(&mut self) {
        if self.is_in_real_time {
            self.was_hurried = true;
            self.job.hurry();
        }
    }

    /// The move, with what a game clock is charged for it, turbo or not. It was started `real_time` ago.
    pub fn poll(&mut self, real_time: Duration) -> Option<Choice> {
        let Reply::Move { best, line, nodes, work } = self.job.poll()? else { return None };
        let within_share = |cost: Duration| cost.min(self.share.unwrap_or(cost));
        let spent = if self.is_refereed {
            self.processor.time_spent(work, Duration::ZERO)
        } else if self.is_in_real_time {
            within_share(real_time.min(MAX_TIME))
        } else {
            within_share(self.processor.time_for(work))
        };
        let budget = self.share.and_then(|share| self.processor.work_in(share));
        self.was_hurried |= budget.is_some_and(|budget| work >= budget);
        self.work = work;
        let chosen = self.position.parse_move(&best).ok()?;
        let figures = Figures {
            evaluation: Some(Evaluation::of(line.score)),
            depth: Some(line.depth),
            nodes: Some(nodes),
            line: Figures::legal_line(self.position, chosen, &line.moves),
            spent,
        };
        Some(Choice::Move(chosen, figures))
    }
}
