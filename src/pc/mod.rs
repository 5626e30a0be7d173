//! The emulated hardware, a module for each device. Nothing here knows either game.

pub mod cpu;
