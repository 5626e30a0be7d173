//! The timing shim: the search runs at the host's speed, and its move waits until the emulated processor
//! would have found it.

use core::time::Duration;

use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::games::Presented;
use crate::app::outside::{JOB_POLL, Job};
use crate::app::zones;
use crate::engine::{Engine, Level, Limits, Thought};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Game, History};

const HINT_NODES: u64 = 200_000;
const HINT_TIME: Duration = Duration::from_millis(600);
/// What stands in for the real time of `max` when a run must be repeatable.
const REPRODUCIBLE_MAX_NODES: u64 = 400_000;
const BAR_WIDTH: i32 = 22;

type Search<G> = Job<Option<Thought<<G as Game>::Move>>>;

pub struct Thinking<G: Presented> {
    pub level: Level,
    started: Duration,
    search: Search<G>,
    thought: Option<Thought<G::Move>>,
    hurried: bool,
}

fn search_within<G: Presented>(history: &History<G>, limits: Limits, context: &Context) -> Search<G> {
    let history = history.clone();
    Job::start(&*context.outside, move |control, send| {
        send(Engine::new().think(&history, limits, control, &mut |_| {}))
    })
}

impl<G: Presented> Thinking<G> {
    pub fn start(history: &History<G>, seed: u64, context: &Context) -> Self {
        let level = context.settings.level;
        let search = if level == Level::Max && context.outside.is_reproducible() {
            search_within(history, Limits::nodes(REPRODUCIBLE_MAX_NODES), context)
        } else {
            let history = history.clone();
            Job::start(&*context.outside, move |control, send| send(level.think(&history, seed, control)))
        };
        Thinking { level, started: context.now, search, thought: None, hurried: false }
    }

    /// Skips the wait. Only `max` is cut short by it: the other levels keep their move.
    pub fn hurry(&mut self) {
        self.hurried = true;
        if self.level == Level::Max {
            self.search.hurry();
        }
    }

    /// The move, once it is due.
    pub fn poll(&mut self, context: &Context) -> Option<G::Move> {
        self.thought = self.thought.take().or_else(|| self.search.poll().flatten());
        self.thought.as_ref().map(|thought| thought.best).filter(|_| context.now >= self.due(context))
    }

    /// When to poll again.
    pub fn due(&self, context: &Context) -> Duration {
        self.length(context).map_or(context.now + JOB_POLL, |length| self.started + length)
    }

    /// How long this think lasts, which is known once the real search is over.
    fn length(&self, context: &Context) -> Option<Duration> {
        let waits = !(self.hurried || context.turbo || self.level == Level::Max);
        self.thought
            .as_ref()
            .map(|thought| context.settings.cpu.time_for(if waits { thought.work } else { 0 }))
    }

    pub fn draw(&self, canvas: &mut Canvas, line: Area, context: &Context) {
        let elapsed = context.now - self.started;
        let rest = canvas.text(line, context.texts().play.thinking, Colour::LightCyan).indented(1);
        let length = self.length(context).filter(|length| !length.is_zero());
        // Until the length is known, the bar creeps towards its end.
        let fraction = elapsed.div_duration_f64(length.unwrap_or(elapsed + Duration::from_secs(1)));
        zones::draw_progress(canvas, Area { width: BAR_WIDTH, ..rest }, fraction);
        let clock = |time: Duration| format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
        let times = length.map_or(clock(elapsed), |length| format!("{} / {}", clock(elapsed), clock(length)));
        canvas.text(rest.indented(BAR_WIDTH + 1), &times, Colour::LightGrey);
    }
}

/// The modern engine's advice, at the host's full speed.
pub struct Advice<G: Presented>(Search<G>);

impl<G: Presented> Advice<G> {
    pub fn start(history: &History<G>, context: &Context) -> Self {
        let mut limits = Limits::nodes(HINT_NODES);
        limits.time = (!context.outside.is_reproducible()).then_some(HINT_TIME);
        Advice(search_within(history, limits, context))
    }

    pub fn poll(&self) -> Option<G::Move> {
        Some(self.0.poll()??.best)
    }
}
