//! What the PC is plugged into: a window, a terminal or a script, the sound card and the disk.
//!
//! A port's host lives here too, behind a feature of its own, so that the crate need expose nothing to it.

#[cfg(any(feature = "desktop", feature = "web"))]
mod address;
#[cfg(feature = "desktop")]
pub mod animation;
pub mod arguments;
#[cfg(feature = "desktop")]
mod clipboard;
#[cfg(feature = "desktop")]
#[cfg_attr(windows, path = "console/windows.rs")]
#[cfg_attr(not(windows), path = "console/unix.rs")]
pub mod console;
#[cfg(feature = "desktop")]
mod disk;
#[cfg(any(feature = "dos", all(clippy, test)))]
pub mod dos;
#[cfg(feature = "desktop")]
mod entropy;
#[cfg(feature = "desktop")]
mod guests;
#[cfg(any(feature = "dos", test))]
mod modem;
#[cfg(any(feature = "desktop", feature = "web"))]
mod monitor;
#[cfg(feature = "desktop")]
mod network;
#[cfg(feature = "desktop")]
mod real_time;
#[cfg(feature = "desktop")]
mod renaming;
#[cfg(feature = "desktop")]
pub mod script;
#[cfg(feature = "desktop")]
mod signals;
#[cfg(feature = "desktop")]
mod sound;
#[cfg(feature = "desktop")]
pub mod terminal;
// The desktop's clippy checks it too, so that it cannot fall behind.
#[cfg(any(feature = "web", all(clippy, test)))]
mod web;
#[cfg(feature = "desktop")]
pub mod window;

#[cfg(feature = "desktop")]
pub use disk::FileSystem;
#[cfg(feature = "desktop")]
pub use entropy::entropy;
#[cfg(feature = "desktop")]
pub use guests::Guests;
#[cfg(feature = "desktop")]
pub use real_time::{RealWorld, local_offset};
