//! Games that are watched: the spectator's picture and keys, and a stored game that plays itself.

pub mod pace;
pub mod picture;
mod replay;
mod rows;
#[cfg(feature = "desktop")]
pub mod study;

pub use replay::Replay;
