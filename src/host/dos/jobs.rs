//! Searches with no threads. One runs at a time, and calls back so that the program stays alive.
//!
//! The newest runs first, since it is the one that the player waits for. There is memory for only one, so a
//! search that it interrupts starts again afterwards, and keeps quiet about what it has already said.

use alloc::collections::VecDeque;
use alloc::rc::Rc;
use core::cell::{Cell, RefCell};
use core::time::Duration;

use super::machine::{Global, STUB};
use super::{timer, timings};
use crate::engine::Control;
use crate::engine::request::{Reply, Request};
use crate::live::Job;
use crate::prelude::*;

/// Room for the host's own calls, and for the plies that a search may add between two callbacks. A search that
/// comes this near the end of the stack, some 40 plies deep, is told to answer with what it has.
const STACK_MARGIN: usize = 128 << 10;

/// The searches that have yet to end, oldest first.
static UNFINISHED: Global<Vec<Rc<Search>>> = Global::new(Vec::new());
static RUNNING: Global<Option<Rc<Search>>> = Global::new(None);
static HAS_NEWS: Global<bool> = Global::new(false);

struct Search {
    request: Request,
    replies: RefCell<VecDeque<Reply>>,
    replies_given: Cell<usize>,
    is_hurried: Cell<bool>,
    stack_at_start: Cell<usize>,
    asked_at: Duration,
    ended_at: Cell<Option<Duration>>,
}

struct InlineJob(Rc<Search>);

impl Job for InlineJob {
    fn poll(&mut self) -> Option<Reply> {
        self.0.replies.borrow_mut().pop_front()
    }

    fn hurry(&mut self) {
        self.0.is_hurried.set(true);
    }
}

impl Drop for InlineJob {
    fn drop(&mut self) {
        forget(&self.0);
        timings::note_search(&self.0.request.query, self.0.asked_at, self.0.ended_at.get());
    }
}

/// The search starts once the program has returned to the host.
pub fn add(request: Request) -> Box<dyn Job> {
    let search = Rc::new(Search {
        request,
        replies: RefCell::default(),
        replies_given: Cell::new(0),
        is_hurried: Cell::new(false),
        stack_at_start: Cell::new(0),
        asked_at: timer::now(),
        ended_at: Cell::new(None),
    });
    UNFINISHED.get().push(Rc::clone(&search));
    Box::new(InlineJob(search))
}

pub fn is_any_unfinished() -> bool {
    !UNFINISHED.get().is_empty()
}

/// Whether a reply has come since the last call.
pub fn take_news() -> bool {
    core::mem::take(&mut HAS_NEWS.get())
}

/// Runs the newest search until it ends, or until `keep_going` says no. That must consult [`may_go_on`].
pub fn run_newest(keep_going: fn() -> bool) {
    let Some(search) = newest() else { return };
    *RUNNING.get() = Some(Rc::clone(&search));
    search.stack_at_start.set(stack_address());
    let control = Control::inline(timer::now, keep_going);
    // A search that is stopped still answers, but only one that was hurried is believed.
    let is_interrupted = || control.is_stopped() && !search.is_hurried.get();
    let mut replies = 0;
    search.request.answer(&control, &mut |reply| {
        replies += 1;
        if replies > search.replies_given.get() && !is_interrupted() {
            search.replies_given.set(replies);
            search.replies.borrow_mut().push_back(reply);
            *HAS_NEWS.get() = true;
        }
    });
    *RUNNING.get() = None;
    if !is_interrupted() {
        search.ended_at.set(Some(timer::now()));
        forget(&search);
    }
}

/// Whether the running search is still the one that is wanted.
pub fn may_go_on() -> bool {
    let Some(running) = RUNNING.get().clone() else { return false };
    if running.stack_at_start.get() - stack_address() > STUB.stack_size as usize - STACK_MARGIN {
        running.is_hurried.set(true);
    }
    newest().is_some_and(|newest| Rc::ptr_eq(&running, &newest)) && !running.is_hurried.get()
}

/// The stack grows downwards, and nothing but this check guards its end.
fn stack_address() -> usize {
    let local = 0_u8;
    core::ptr::from_ref(core::hint::black_box(&local)).addr()
}

fn newest() -> Option<Rc<Search>> {
    UNFINISHED.get().last().cloned()
}

fn forget(search: &Rc<Search>) {
    UNFINISHED.get().retain(|other| !Rc::ptr_eq(other, search));
}
