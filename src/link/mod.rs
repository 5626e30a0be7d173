//! The protocol between two programs: lines of text over any [port](crate::pc::serial::Port).
//! `docs/protocol.md` describes it. Nothing here knows the rules of a game.

mod connection;
mod door;
#[cfg(test)]
pub mod loopback;
mod message;
mod wire;

pub use connection::{Connection, DEAD, Heard, Trouble};
pub use door::{Invitation, MAX_CODE_CHARS, code_of, oldest_of_the_most_crowded, random_code};
pub use message::{Deed, Finish, Held, MAX_CHAT_CHARS, MAX_HELD, Message, Refusal, Request};

#[cfg(test)]
mod tests;
