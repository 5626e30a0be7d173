//! Saves, settings and record files on disk.
