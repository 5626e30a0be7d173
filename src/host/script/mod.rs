//! The PC with no window, on a virtual clock, played by a list of keys.

mod report;
mod steps;

use std::time::{Duration, Instant};

pub use report::{to_json, to_wav};
pub use steps::{MAX_BYTES, Step, parse};
use thiserror::Error;

use super::guests::{Answers, Guests};
use super::network::Network;
use crate::app::{App, Awaited, ClipboardRequest};
use crate::engine::request::Request;
use crate::live::{FinishedJob, Guest, Job, Outside};
use crate::pc::cpu::Processor;
use crate::pc::keyboard::Key;
use crate::pc::serial::Exchange;
use crate::pc::vga::{Phase, Raster, Vga};

/// Noon on 1 June 1994.
const DATE: i64 = 770_472_000;

/// A key that is held comes so many times more, as it does in a second.
const REPEATS: usize = 24;

/// How long a script waits for a call to be answered, or for a line to come back.
const PATIENCE: Duration = Duration::from_secs(10);
const LINE_POLL: Duration = Duration::from_millis(2);

#[derive(Debug, Error)]
pub enum ScriptError {
    #[error("do:{}: this screen has no such action. It has: {}", .name.escape_debug(), .offered.join(", "))]
    NoSuchAction { name: String, offered: Vec<&'static str> },
    #[error("--call: {0}")]
    Call(String),
}

/// A world in which the date never changes and searches take no time.
#[derive(Default)]
pub struct Frozen(pub Guests);

impl Outside for Frozen {
    fn date(&self) -> i64 {
        DATE
    }

    fn guest(&self, spec: &str, processor: Processor) -> Option<Box<dyn Guest>> {
        self.0.seat(spec, processor, Answers::AtOnce)
    }

    fn exchange(&self) -> Option<&dyn Exchange> {
        Some(&Network)
    }

    fn picture(&self, screen: &Vga) -> Option<Vec<u8>> {
        Some(Raster::of(screen, Phase::LIT).to_png())
    }

    fn search(&self, request: Request) -> Box<dyn Job> {
        FinishedJob::run(&request)
    }

    fn is_reproducible(&self) -> bool {
        true
    }
}

/// Plays the steps, with a clipboard of their own, and returns the clock at the end.
pub fn run(app: &mut App, steps: &[Step]) -> Result<Duration, ScriptError> {
    let mut clock = Duration::ZERO;
    let mut after_wait = false;
    let mut clipboard = String::new();
    for step in steps.iter().map(Some).chain([None]) {
        let is_wait = matches!(step, Some(Step::Wait(_)));
        if !is_wait && !after_wait {
            settle(app, &mut clock, step)?;
        }
        after_wait = is_wait;
        match step {
            Some(Step::Do(name)) => perform(app, name)?,
            _ if app.has_exited() => {}
            Some(&Step::Key(key)) => app.press(key),
            Some(&Step::Hold(key)) => hold(app, key),
            Some(&Step::Mouse(event)) => app.mouse(event),
            Some(&Step::Wait(length)) if app.has_line() => {
                let until = clock + length;
                while clock < until {
                    let started = Instant::now();
                    app.tick(clock);
                    std::thread::sleep(LINE_POLL);
                    clock = until.min(clock + started.elapsed());
                }
                app.tick(until);
            }
            Some(&Step::Wait(length)) => clock = wait(app, clock + length),
            None => {}
        }
        match app.take_clipboard_request() {
            Some(ClipboardRequest::Copy(text)) => clipboard = text,
            Some(ClipboardRequest::Paste) => app.paste(&clipboard),
            None => {}
        }
    }
    Ok(clock)
}

/// Lets the program do all that it does by itself, before `step`. Time is real while it waits for a friend.
fn settle(app: &mut App, clock: &mut Duration, step: Option<&Step>) -> Result<(), ScriptError> {
    let mut last_good = *clock;
    loop {
        while let Some(next) = app.next_event().filter(|_| !app.needs_human()) {
            *clock = next.max(*clock);
            app.tick(*clock);
        }
        let is_patient = *clock < last_good + PATIENCE;
        match app.awaited() {
            Some(Awaited::Friend) => last_good = *clock,
            Some(Awaited::Refused(reason)) => return Err(ScriptError::Call(reason)),
            Some(Awaited::Answer(_)) if is_patient => {}
            Some(Awaited::Answer(reason)) => return Err(ScriptError::Call(reason)),
            Some(Awaited::Return) if is_patient && step.is_some() => {}
            None if is_patient && awaits_a_question(app, step) => {}
            Some(Awaited::Return) | None => return Ok(()),
        }
        let started = Instant::now();
        std::thread::sleep(LINE_POLL);
        *clock += started.elapsed();
        app.serve_line(*clock);
    }
}

/// Whether `step` answers what the friend has yet to ask.
fn awaits_a_question(app: &App, step: Option<&Step>) -> bool {
    let is_an_answer = matches!(step, Some(Step::Do(name)) if name == "yes" || name == "no");
    is_an_answer && app.has_line() && app.actions().iter().all(|action| action.name != "yes")
}

fn perform(app: &mut App, name: &str) -> Result<(), ScriptError> {
    if app.perform(name) {
        return Ok(());
    }
    Err(ScriptError::NoSuchAction {
        name: name.to_owned(),
        offered: app.actions().iter().map(|action| action.name).collect(),
    })
}

fn hold(app: &mut App, key: Key) {
    app.press(key);
    for _ in 0..REPEATS {
        app.repeat(key);
    }
}

fn wait(app: &mut App, until: Duration) -> Duration {
    while let Some(next) = app.next_event().filter(|&next| next <= until) {
        app.tick(next);
    }
    app.tick(until);
    until
}
