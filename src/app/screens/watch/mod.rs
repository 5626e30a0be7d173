//! Games that are watched: the spectator's picture and keys, and a stored game that plays itself.

pub mod pace;
pub mod picture;
mod replay;
mod rows;

pub use replay::Replay;
