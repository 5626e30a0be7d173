//! A search, inside a Worker.

use core::cell::Cell;
use core::time::Duration;

use bincode::config;
use bincode::serde::{decode_from_slice, encode_to_vec};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::page::{self, Span};
use crate::engine::Control;
use crate::engine::request::Request;
use crate::prelude::*;

/// The search calls back as often as a 486 needs, and here so many of its calls take under a millisecond.
const CALLS_A_READING: u32 = 32;
/// How long the Worker may leave its messages unread.
const TURN: Duration = Duration::from_millis(25);

std::thread_local! {
    static CALLS: Cell<u32> = const { Cell::new(0) };
    static LAST_READING: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static TURN_ENDS: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Takes a request, and gives each reply as it is found.
#[unsafe(no_mangle)]
extern "C" fn search() {
    let request: Request = decode(&page::take());
    LAST_READING.set(page::now());
    TURN_ENDS.set(LAST_READING.get() + TURN);
    let control = Control::inline(|| LAST_READING.get(), keep_going);
    request.answer(&control, &mut |reply| page::give(&Span::of(&encode(&reply))));
}

fn keep_going() -> bool {
    CALLS.set((CALLS.get() + 1) % CALLS_A_READING);
    if CALLS.get() == 0 {
        LAST_READING.set(page::now());
    }
    if LAST_READING.get() < TURN_ENDS.get() {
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
