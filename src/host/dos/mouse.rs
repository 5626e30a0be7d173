//! The mouse, through the driver at int 33h. The driver's own pointer stays hidden: [`super::video`] draws ours.

use super::machine::{self, InterruptResult};
use crate::pc::mouse::{MouseEvent, Pointer};
use crate::prelude::*;

const DRIVER: u8 = 0x33;
const RESET: u16 = 0;
const POSITION: u16 = 3;
const PRESSES: u16 = 5;
const RELEASES: u16 = 6;
const LEFT: u16 = 0;
const RIGHT: u16 = 1;
/// In text mode the driver counts this much for a cell, across and down.
const CELL: i32 = 8;

pub struct Mouse {
    at: Option<Pointer>,
    has_stirred: bool,
}

impl Mouse {
    /// It must follow the change to our text mode, which tells the driver the screen's size.
    pub fn find() -> Option<Mouse> {
        // Early versions of DOS leave the vector empty.
        let has_handler = machine::read(u32::from(DRIVER) * 4) != [0; 4];
        let has_driver = has_handler && call(RESET, 0).ax == 0xFFFF;
        has_driver.then(|| Mouse { at: cell(call(POSITION, 0)), has_stirred: false })
    }

    /// Where to show the pointer: nowhere, until the player uses it.
    pub fn pointer(&self) -> Option<Pointer> {
        self.at.filter(|_| self.has_stirred)
    }

    /// What has happened since the last call. The driver counts clicks, so a short one is not missed.
    pub fn events(&mut self) -> Vec<MouseEvent> {
        let last_of = |function, button| Some(call(function, button)).filter(|answer| answer.bx > 0);
        let click = last_of(PRESSES, LEFT).and_then(cell).map(MouseEvent::LeftClick);
        let release = last_of(RELEASES, LEFT).map(|answer| MouseEvent::LeftRelease(cell(answer)));
        let right_click = last_of(PRESSES, RIGHT).map(|_| MouseEvent::RightClick);
        let at = cell(call(POSITION, 0));
        let moved = at.filter(|_| at != self.at).map(MouseEvent::Moved);
        self.at = at;
        let events: Vec<MouseEvent> = [moved, click, release, right_click].into_iter().flatten().collect();
        self.has_stirred |= !events.is_empty();
        events
    }
}

fn call(function: u16, button: u16) -> InterruptResult {
    machine::interrupt(DRIVER, [function, button, 0, 0])
}

fn cell(answer: InterruptResult) -> Option<Pointer> {
    Pointer::at(i32::from(answer.cx) / CELL, i32::from(answer.dx) / CELL)
}
