//! Engine runs without a screen: matches, their statistics, UGI and the benchmark.

pub mod bench;
pub mod contest;
pub mod limits;
mod openings;
pub mod pace;
pub mod puzzles;
pub mod spec;
pub mod stats;
pub mod ugi;
