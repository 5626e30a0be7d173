//! The emulated hardware, a module for each device. Nothing here knows either game.

pub mod cpu;
mod decimal;
pub mod duration;
pub mod keyboard;
pub mod mouse;
pub mod serial;
pub mod speaker;
pub mod vga;
