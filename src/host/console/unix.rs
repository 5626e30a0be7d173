//! On Unix a program always has its standard streams, so there is nothing to do.

pub fn attach() {}

pub fn show_if_unseen(_: &str) {}
