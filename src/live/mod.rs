//! A game in progress. It draws nothing and reads no key: screens look at it, and send it [`Action`]s.

mod action;
mod advice;
mod contact;
mod edit;
mod engines;
mod friend;
mod game;
mod guest;
mod meeting;
mod outside;
mod post;
mod search;
mod seats;
mod stopwatch;
mod thinking;
mod turn;
mod world;

pub use action::{Action, Refusal};
pub use advice::Advice;
pub use edit::Edit;
pub use game::{Event, LiveGame, Turn, forced_move};
#[cfg(feature = "desktop")]
pub use guest::{Choice, Guest, GuestAnswer};
pub use meeting::{LIVE_PLIES, Meeting, Tidings};
#[cfg(test)]
pub use outside::Lab;
pub use outside::{FinishedJob, JOB_POLL, Job, Outside};
pub use seats::{Fortune, seat_record};
pub use stopwatch::Speed;
pub use thinking::Thinking;
pub use turn::Attention;
pub use world::{Machine, World};

#[cfg(test)]
mod tests;
