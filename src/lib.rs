//! The rules of Abalone and YINSH, and an engine that plays both.
//!
//! [`rules`] has the positions, the moves and their notation, behind one [`Game`](rules::Game) trait.
//! [`engine`] chooses moves. The DOS program around them is the `abalone` binary.
//!
//! ```
//! use abalone94::engine::{Control, Level};
//! use abalone94::rules::{Game, History, Yinsh};
//!
//! let mut game = History::new(Yinsh::start());
//! while let Some(thought) = Level::Easy.think(&game, 1994, &Control::default()) {
//!     game.play(thought.best);
//! }
//! assert!(game.position().outcome().is_some());
//! ```
//!
//! The feature `desktop`, on by default, is that program. Without it the library needs no window, sound
//! card or command line. The feature `std` gives the engine threads and a clock; without it too, the crate
//! needs only `core` and `alloc`.

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(for_size, feature(optimize_attribute))]
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports, reason = "each host uses a part"))]

extern crate alloc;
// For its allocator and its floating point. The feature `std` would bring a clock that aborts in a browser.
#[cfg(all(feature = "web", not(feature = "std")))]
extern crate std;

pub mod engine;
pub mod rules;

mod app;
#[cfg(feature = "desktop")]
mod arena;
#[cfg(feature = "desktop")]
mod cli;
mod database;
#[cfg(test)]
mod fuzz;
mod host;
mod link;
mod live;
mod pc;
mod prelude;
mod record;
mod sheet;
mod store;

#[cfg(feature = "desktop")]
#[doc(hidden)]
pub use cli::main;
#[cfg(any(feature = "dos", all(clippy, test)))]
#[doc(hidden)]
pub use host::dos;
