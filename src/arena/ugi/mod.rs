//! The Universal Game Interface, from both ends: being an engine, and running one.

mod client;
mod go;
mod info;
mod instruction;
mod lines;
mod process;
mod server;
mod worker;

pub use client::{Client, GoLine};
pub use process::{EngineFault, Process};
pub use server::{ServerOptions, serve};

/// The options that our engine offers. A match sets the first four in any engine that offers them.
mod option {
    pub const HASH: &str = "Hash";
    pub const THREADS: &str = "Threads";
    pub const WIN: &str = "Win";
    pub const MAX_PLIES: &str = "MaxPlies";
    pub const MULTI_PV: &str = "MultiPV";
    pub const SKILL: &str = "Skill";
}
