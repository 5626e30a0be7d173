//! What a game in progress needs around it.

use core::time::Duration;

use super::outside::Outside;
use crate::pc::cpu::Processor;
use crate::store::library::Library;

/// The emulated PC at one moment.
#[derive(Clone, Copy)]
pub struct Machine {
    pub now: Duration,
    pub processor: Processor,
    pub turbo: bool,
}

pub struct World<'a> {
    pub machine: Machine,
    pub outside: &'a dyn Outside,
    pub library: &'a mut Library,
}
