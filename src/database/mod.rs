//! Many games: their summaries, filters on them, and the moves that were played in a position.
//!
//! A [`Database`] is made from the files whenever it is needed, and is never stored. It holds a summary of each
//! game, with two bytes for each move and two for each position. Every question is a plain scan of those.

mod catalogue;
mod collections;
mod contents;
mod date;
mod explorer;
mod filter;
#[cfg(feature = "roomy")]
mod import;
mod loading;
mod order;
mod roles;
mod summary;
#[cfg(feature = "roomy")]
mod walk;

pub use catalogue::{Database, Fault, Home, Row, Source};
pub use collections::RecordQueue;
pub use contents::{Contents, Found};
pub use date::Date;
pub use explorer::{Exploration, Tally, Target};
pub use filter::{Filter, Verdict, Who};
#[cfg(feature = "roomy")]
pub use import::{Import, ImportReport};
pub use order::Order;
pub use roles::Role;
pub use summary::{Summary, Wait};
#[cfg(feature = "roomy")]
pub use walk::{Input, Problem, Walk};

#[cfg(test)]
mod tests;
