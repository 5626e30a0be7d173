//! What the PC is plugged into: a window, a terminal or a script, the sound card and the disk.
#![cfg(feature = "desktop")]

mod disk;
mod real_time;
pub mod script;
mod sound;
pub mod terminal;
pub mod window;

pub use disk::FileSystem;
pub use real_time::RealWorld;
