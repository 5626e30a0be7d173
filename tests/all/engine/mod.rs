//! The engine and its levels.
