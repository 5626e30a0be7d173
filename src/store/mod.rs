//! The bytes of saves, settings and the player's profile, and the folder that keeps them on a [`Disk`](disk::Disk).

#[cfg(feature = "roomy")]
pub mod archive;
pub mod collection;
pub mod disk;
pub mod folder;
pub mod library;
pub mod likeness;
#[cfg(test)]
pub mod memory_disk;
pub mod profile;
pub mod record_file;
pub mod save;
mod sealed;
pub mod settings;
pub mod text_file;
