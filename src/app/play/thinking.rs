//! The timing shim: the search runs at the host's speed, and its move waits until the emulated processor
//! would have found it.

use core::time::Duration;

use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::outside::{JOB_POLL, Job};
use crate::app::zones;
use crate::engine::request::{Allowance, Query, Reply, Request};
use crate::engine::{Level, Limits, Strength};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Game;
use crate::sheet::Scoresheet;

/// What stands in for the real time of `max` when a run must be repeatable.
const REPRODUCIBLE_MAX_NODES: u64 = 400_000;
const BAR_WIDTH: i32 = 22;

pub struct Thinking<G: Game> {
    position: G,
    /// Whether it takes real time, and is the stronger for it.
    is_in_real_time: bool,
    started: Duration,
    job: Box<dyn Job>,
    found: Option<Found<G::Move>>,
    is_hurried: bool,
}

struct Found<M> {
    best: M,
    /// The cost on the emulated PC.
    work: u64,
    /// What the host took.
    real_time: Duration,
}

impl<G: Game> Thinking<G> {
    pub fn start(sheet: &Scoresheet<G>, context: &Context) -> Self {
        let mover = sheet.position().mover();
        let strength = sheet.seat(mover).strength;
        let is_in_real_time = strength == Strength::Level(Level::Max);
        let increment = sheet.terms.time_controls[mover.index()].map(|control| control.increment);
        let share =
            sheet.time_left(mover).zip(increment).map(|(left, added)| Limits::time_for_move(left, added));
        let allowance = match (is_in_real_time, context.outside.is_reproducible()) {
            (true, true) => Allowance { nodes: Some(REPRODUCIBLE_MAX_NODES), time: None },
            (true, false) => Allowance { nodes: None, time: share },
            (false, _) => {
                Allowance { nodes: share.and_then(|time| context.settings.cpu.work_in(time)), time: None }
            }
        };
        let query = Query::Move { strength: strength.to_string(), seed: sheet.seed, allowance };
        let job = context.outside.search(Request::new(sheet.history(), query));
        Thinking {
            position: *sheet.position(),
            is_in_real_time,
            started: context.now,
            job,
            found: None,
            is_hurried: false,
        }
    }

    /// Skips the wait. Only `max` is cut short by it: the other levels keep their move.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
        if self.is_in_real_time {
            self.job.hurry();
        }
    }

    /// The move, once it is due.
    pub fn poll(&mut self, context: &Context) -> Option<G::Move> {
        if let Some(Reply::Move { best, work }) = self.job.poll() {
            let real_time = self.elapsed(context);
            self.found = self.position.parse_move(&best).ok().map(|best| Found { best, work, real_time });
        }
        self.found.as_ref().map(|found| found.best).filter(|_| context.now >= self.due(context))
    }

    /// When to poll again.
    pub fn due(&self, context: &Context) -> Duration {
        self.wait(context).map_or(context.now + JOB_POLL, |wait| self.started + wait)
    }

    pub fn started(&self) -> Duration {
        self.started
    }

    pub fn elapsed(&self, context: &Context) -> Duration {
        context.now.saturating_sub(self.started)
    }

    /// What a game clock is charged, turbo or not. It is known once the real search is over.
    pub fn cost(&self, context: &Context) -> Option<Duration> {
        let found = self.found.as_ref()?;
        Some(if self.is_in_real_time { found.real_time } else { context.settings.cpu.time_for(found.work) })
    }

    fn wait(&self, context: &Context) -> Option<Duration> {
        let skips = self.is_hurried || context.turbo || self.is_in_real_time;
        self.cost(context).map(|cost| if skips { Duration::ZERO } else { cost })
    }

    pub fn draw(&self, canvas: &mut Canvas, line: Area, context: &Context) {
        let elapsed = self.elapsed(context);
        let rest = canvas.text(line, context.texts().play.thinking, Colour::LightCyan).indented(1);
        let wait = self.wait(context).filter(|wait| !wait.is_zero());
        // Until the wait is known, the bar creeps towards its end.
        let whole = wait.unwrap_or(elapsed + Duration::from_secs(1));
        zones::draw_progress(canvas, Area { width: BAR_WIDTH, ..rest }, elapsed, whole);
        let shown = [elapsed].into_iter().chain(wait).map(zones::minutes_and_seconds);
        canvas.text(rest.indented(BAR_WIDTH + 1), &shown.collect::<Vec<_>>().join(" / "), Colour::LightGrey);
    }
}
