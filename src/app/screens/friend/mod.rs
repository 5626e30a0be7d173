//! Playing a friend who has a program of their own: the ways to meet, and the page where the two wait.

mod dialling;
mod lobby;
mod name;
pub mod post;
#[cfg(feature = "desktop")]
mod qr;
mod terms;
mod waiting;
mod words;

pub use dialling::{ask_to_call, confirm_call, invite, wait};
pub use lobby::Lobby;
pub use name::ask_for_name;
pub use terms::proposal;
pub use waiting::Waiting;
pub use words::{greeting, line_state, name, show_chat, spaced};
