//! A search, inside a Worker.

use core::cell::{Cell, RefCell};
use core::time::Duration;

use bincode::config;
use bincode::serde::{decode_from_slice, encode_to_vec};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::page::{self, Span};
use crate::engine::Control;
use crate::engine::request::{Allowance, Query, Reply, Request, Search};
use crate::prelude::*;

/// The search calls back as often as a 486 needs, and here so many of its calls take under a millisecond.
const CALLS_A_READING: u32 = 32;
/// How long the Worker may leave its messages unread.
const TURN: Duration = Duration::from_millis(25);
/// An [`Analysis`] loses some work at each stop, and would stall if its slices did not grow. After the longest, it
/// takes all the time that it has left.
const FIRST_SLICE: Duration = Duration::from_millis(200);
const LONGEST_SLICE: Duration = Duration::from_secs(10);

std::thread_local! {
    static TASK: RefCell<Option<Task>> = const { RefCell::new(None) };
    static CALLS: Cell<u32> = const { Cell::new(0) };
    static LAST_READING: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static TURN_ENDS: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

enum Task {
    Whole(Request),
    Sliced(Analysis),
}

#[unsafe(no_mangle)]
extern "C" fn take_request(can_pause: bool) {
    let request: Request = decode(&page::take());
    TASK.set(match request.query {
        Query::Lines { allowance: Allowance { time: Some(time), .. }, .. } if !can_pause => {
            let sliced = |search| Task::Sliced(Analysis { search, left: time, slice: FIRST_SLICE, depth: 0 });
            request.into_search().map(sliced)
        }
        _ => Some(Task::Whole(request)),
    });
}

/// Whether the next call of [`search`] runs to the end of the request.
#[unsafe(no_mangle)]
extern "C" fn is_last_slice() -> bool {
    TASK.with_borrow(|task| !matches!(task, Some(Task::Sliced(analysis)) if analysis.slice < analysis.left))
}

/// Gives each reply as it is found, and returns whether it must be called again.
#[unsafe(no_mangle)]
extern "C" fn search() -> bool {
    LAST_READING.set(page::now());
    match TASK.take() {
        Some(Task::Whole(request)) => {
            TURN_ENDS.set(LAST_READING.get() + TURN);
            request.answer(&Control::inline(|| LAST_READING.get(), keep_going), &mut give);
        }
        Some(Task::Sliced(mut analysis)) => {
            let goes_on = analysis.run_slice();
            TASK.set(goes_on.then_some(Task::Sliced(analysis)));
        }
        None => {}
    }
    TASK.with_borrow(Option::is_some)
}

/// It must come before the next request is sent, which would lie beyond the old hash table and keep its room from
/// being used again.
#[unsafe(no_mangle)]
extern "C" fn drop_request() {
    TASK.set(None);
}

/// An analysis lasts until it is left. Where a search cannot pause, it stops and starts again instead, so that
/// its Worker need not be ended at each step through a game.
struct Analysis {
    search: Search,
    left: Duration,
    slice: Duration,
    /// That of the lines on screen. Each slice starts from depth 1, which must not show.
    depth: u32,
}

impl Analysis {
    /// Returns whether it wants another.
    fn run_slice(&mut self) -> bool {
        TURN_ENDS.set(LAST_READING.get() + self.slice);
        self.left = self.left.saturating_sub(self.slice);
        self.slice = if self.slice < LONGEST_SLICE { self.slice * 3 / 2 } else { self.left };
        let control = Control::inline(|| LAST_READING.get(), || !is_turn_over());
        let mut last = Vec::new();
        (self.search)(&control, &mut |reply| {
            let Reply::Lines(lines) = reply else { return };
            if let Some(best) = lines.first().filter(|best| best.depth > self.depth) {
                self.depth = best.depth;
                give(Reply::Lines(lines.clone()));
            }
            last = lines;
        });
        if !control.is_stopped() {
            give(Reply::Lines(last));
        } else if !self.left.is_zero() {
            return true;
        }
        give(Reply::Finished);
        false
    }
}

fn give(reply: Reply) {
    page::give(&Span::of(&encode(&reply)));
}

fn is_turn_over() -> bool {
    CALLS.set((CALLS.get() + 1) % CALLS_A_READING);
    if CALLS.get() == 0 {
        LAST_READING.set(page::now());
    }
    LAST_READING.get() >= TURN_ENDS.get()
}

fn keep_going() -> bool {
    if !is_turn_over() {
        return true;
    }
    TURN_ENDS.set(LAST_READING.get() + TURN);
    page::keep_going()
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    encode_to_vec(message, config::standard()).expect("plain data encodes into memory")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    decode_from_slice(bytes, config::standard()).expect("the same module encoded it").0
}
