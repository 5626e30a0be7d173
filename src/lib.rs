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

pub mod engine;
pub mod rules;

mod app;
mod arena;
mod cli;
#[cfg(test)]
mod fuzz;
mod host;
mod pc;
mod store;

#[doc(hidden)]
pub use cli::main;
