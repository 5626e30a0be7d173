//! Engine runs without a screen: matches and tournaments, their statistics, UGI and the benchmark.

pub mod bench;
pub mod book;
pub mod contest;
pub mod course;
pub mod limits;
pub mod move_list;
mod openings;
pub mod pace;
pub mod plot;
pub mod setup;
pub mod spec;
pub mod stats;
pub mod ugi;
