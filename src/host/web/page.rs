//! What the page does for us, and how bytes cross. `page/boundary.ts` declares the same functions.
//!
//! We lend the page a [`Span`] for the length of a call. The page sends bytes by filling what [`reserve`]
//! returns, and we [`take`] them in the same order.

use alloc::collections::VecDeque;
use core::cell::RefCell;
use core::marker::PhantomData;
use core::time::Duration;

use crate::prelude::*;

#[repr(C)]
pub struct Span<'a> {
    start: *const u8,
    bytes: usize,
    lent: PhantomData<&'a [u8]>,
}

impl<'a> Span<'a> {
    pub fn of<T>(items: &'a [T]) -> Span<'a> {
        Span { start: items.as_ptr().cast(), bytes: size_of_val(items), lent: PhantomData }
    }

    pub fn text(text: &'a str) -> Span<'a> {
        Span::of(text.as_bytes())
    }
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Milliseconds since some fixed moment.
    safe fn clock() -> f64;
    /// Milliseconds since 1970.
    pub safe fn date() -> f64;
    /// The seconds by which the player's clocks were ahead of UTC at those milliseconds since 1970.
    pub safe fn zone_offset(date: f64) -> i32;
    /// One of the results of the export that is running.
    pub safe fn give(bytes: &Span);
    pub safe fn crash(reason: &Span);

    /// Whole rows of the canvas, as RGBA.
    pub safe fn paint(pixels: &Span, top: usize);
    pub safe fn show_text(lines: &Span);
    /// The screen as parts, in JSON, which is `null` while they are of no use.
    pub safe fn show_outline(json: &Span);
    /// Sends back a PNG of these RGBA pixels.
    pub safe fn encode_png(pixels: &Span, width: usize);
    pub safe fn play(samples: &Span, rate: u32);
    pub safe fn copy(text: &Span);
    pub safe fn ask_to_paste();
    pub safe fn download(name: &Span, bytes: &Span);

    /// Sends back one text: the name and the date of each file, with slashes between them all.
    pub safe fn list_files();
    /// Like the next three, it returns 0 or a fault's code.
    pub safe fn read_file(name: &Span, limit: usize) -> u32;
    pub safe fn write_file(name: &Span, bytes: &Span) -> u32;
    pub safe fn rename_file(name: &Span, new_name: &Span) -> u32;
    pub safe fn remove_file(name: &Span) -> u32;

    pub safe fn start_search(job: u32, request: &Span);
    pub safe fn hurry_search(job: u32);
    pub safe fn drop_search(job: u32);
    /// In a Worker: lets it read its messages, and says whether the search is still wanted.
    pub safe fn keep_going() -> bool;
}

pub fn now() -> Duration {
    Duration::from_secs_f64(clock() / 1_000.0)
}

std::thread_local! {
    static SENT: RefCell<VecDeque<Vec<u8>>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    SENT.with_borrow_mut(|sent| sent.push_back_mut(vec![0; length]).as_mut_ptr())
}

/// Without it, a panic would reach the page as a bare trap.
#[unsafe(no_mangle)]
extern "C" fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crash(&Span::text(&panic.to_string()))));
}

pub fn take() -> Vec<u8> {
    SENT.with_borrow_mut(VecDeque::pop_front).unwrap_or_default()
}

pub fn take_text() -> String {
    String::from_utf8_lossy(&take()).into_owned()
}

/// All that has been sent, two texts at a time.
pub fn take_pairs() -> Vec<(String, String)> {
    let count = SENT.with_borrow(VecDeque::len) / 2;
    (0..count).map(|_| (take_text(), take_text())).collect()
}
