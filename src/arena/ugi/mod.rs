//! The Universal Game Interface, from both ends: being an engine, and running one.

mod client;
mod fault;
mod go;
mod greeting;
mod info;
mod instruction;
mod lines;
mod oversight;
mod patience;
mod plain;
mod process;
mod server;
mod stderr;
mod worker;

pub use client::{Client, GoLine};
pub use fault::{EngineFault, FaultReport};
pub use greeting::is_same_option;
pub use oversight::{EngineEvent, Oversight};
pub use patience::Patience;
pub use server::{ServerOptions, serve};

/// The options that our engine offers. A match sets the first four in any engine that offers them.
mod option {
    pub const HASH: &str = "Hash";
    pub const THREADS: &str = "Threads";
    pub const WIN: &str = "Win";
    pub const MAX_PLIES: &str = "MaxPlies";
    pub const MULTI_PV: &str = "MultiPV";
    pub const SKILL: &str = "Skill";
    pub const NETWORK: &str = "Network";
}
