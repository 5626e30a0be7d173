//! What the PC is plugged into: a window, a terminal or a script, and the sound card.

mod real_time;
pub mod script;
mod sound;
pub mod terminal;
pub mod window;

pub use real_time::RealWorld;
