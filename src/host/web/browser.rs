//! The browser as the program's outside world: its date, its Workers and its sockets.

use alloc::collections::{BTreeMap, VecDeque};
use core::cell::{Cell, RefCell};

use super::page::{self, Span};
use super::web_socket::WebSockets;
use super::{display, worker};
use crate::engine::request::{Reply, Request};
use crate::live::{Job, Outside};
use crate::pc::serial::Exchange;
use crate::pc::vga::Vga;
use crate::prelude::*;

std::thread_local! {
    static JOBS_STARTED: Cell<u32> = const { Cell::new(0) };
    /// For each job that is still wanted, the replies that the program has not read.
    static REPLIES: RefCell<BTreeMap<u32, VecDeque<Reply>>> = RefCell::default();
}

pub struct Browser;

impl Outside for Browser {
    fn date(&self) -> i64 {
        (page::date() / 1_000.0) as i64
    }

    fn zone_offset(&self, date: i64) -> i32 {
        page::zone_offset(date as f64 * 1_000.0)
    }

    fn exchange(&self) -> Option<&dyn Exchange> {
        Some(&WebSockets)
    }

    fn picture(&self, screen: &Vga) -> Option<Vec<u8>> {
        Some(display::png_of(screen))
    }

    fn search(&self, request: Request) -> Box<dyn Job> {
        let job = JOBS_STARTED.replace(JOBS_STARTED.get().wrapping_add(1));
        REPLIES.with_borrow_mut(|replies| replies.insert(job, VecDeque::new()));
        page::start_search(job, &Span::of(&worker::encode(&request)));
        Box::new(WorkerJob(job))
    }
}

/// Takes a reply that a Worker has sent.
#[unsafe(no_mangle)]
extern "C" fn deliver_reply(job: u32) {
    let reply = worker::decode(&page::take());
    REPLIES.with_borrow_mut(|replies| replies.get_mut(&job).map(|unread| unread.push_back(reply)));
}

struct WorkerJob(u32);

impl Job for WorkerJob {
    fn poll(&mut self) -> Option<Reply> {
        REPLIES.with_borrow_mut(|replies| replies.get_mut(&self.0)?.pop_front())
    }

    fn hurry(&mut self) {
        page::hurry_search(self.0);
    }
}

impl Drop for WorkerJob {
    fn drop(&mut self) {
        REPLIES.with_borrow_mut(|replies| replies.remove(&self.0));
        page::drop_search(self.0);
    }
}
