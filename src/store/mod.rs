//! Saves, settings and record files on disk.

mod atomic;
pub mod folder;
pub mod record_file;
pub mod save;
pub mod settings;
pub mod text_file;
