//! Saves, settings and record files on disk.

mod atomic;
pub mod folder;
pub mod record_file;
pub mod save;
pub mod settings;
pub mod text_file;

/// The longest game that is played, saved or read.
pub const MAX_PLIES: usize = 10_000;
