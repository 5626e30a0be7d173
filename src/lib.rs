//! ABALONE 94: the rules of Abalone and YINSH, an engine for both, and the DOS program around them.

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
