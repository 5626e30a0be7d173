//! A game in progress. It draws nothing and reads no key: screens look at it, and send it [`Action`]s.

mod action;
mod advice;
mod edit;
mod game;
mod outside;
mod seats;
mod thinking;
mod turn;
mod world;

pub use action::{Action, Refusal};
pub use advice::Advice;
pub use edit::Edit;
pub use game::{Event, LiveGame, Turn, forced_move};
#[cfg(test)]
pub use outside::Lab;
pub use outside::{FinishedJob, JOB_POLL, Job, Outside};
pub use seats::{Fortune, seat_record};
pub use thinking::Thinking;
pub use turn::Attention;
pub use world::{Machine, World};

#[cfg(test)]
mod tests;
