//! The tests that use the crate from outside, in one binary so that they link once.

mod commands;
mod engine;
mod program;
mod project;
mod rules;
mod support;
