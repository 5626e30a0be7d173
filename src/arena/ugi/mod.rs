//! The Universal Game Interface, from both ends: being an engine, and running one.

mod client;
mod lines;
mod process;
mod request;
mod searcher;
mod server;

pub use client::Client;
pub use process::{Fault, Process};
pub use server::{Settings, serve};

/// The options that our engine offers, and that a match sets in any engine that offers them.
mod option {
    pub const HASH: &str = "Hash";
    pub const THREADS: &str = "Threads";
    pub const WIN: &str = "Win";
    pub const MAX_PLIES: &str = "MaxPlies";
}
