//! The screens of the program, a folder each, and what several of them share.

pub mod analysis;
pub mod editor;
pub mod friend;
pub mod library;
pub mod menu;
pub mod options;
pub mod play;
pub mod players;
pub mod practice;
pub mod progress;
pub mod review;
pub mod watch;

mod clocks;
mod explorer;
mod export;
mod files;
mod filters;
mod layouts;
mod result;
mod retry;
pub mod seating;
pub mod teaching;
#[cfg(feature = "roomy")]
pub mod transfer;
