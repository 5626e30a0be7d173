//! Asking the modern engine about the position on the board, at the host's full speed.

use core::time::Duration;

use super::outside::{Job, Outside};
use crate::engine::request::{Allowance, Query, Reply, Request, Variation};
use crate::prelude::*;
use crate::sheet::Scoresheet;

const NODES: u64 = 200_000;
const TIME: Duration = Duration::from_millis(600);
/// In the usual time, a 486 would not see the replies to its move.
const SLOW_HOST_TIME: Duration = Duration::from_millis(1_500);
/// The computer takes a draw when it is this far behind, or in a level game that has had its chance.
const LEVEL_GAME: i32 = 25;
const PLIES_BEFORE_A_DRAW: usize = 40;

pub struct Advice {
    job: Box<dyn Job>,
}

impl Advice {
    pub fn start(sheet: &Scoresheet, outside: &dyn Outside) -> Advice {
        let (nodes, time) = match outside.search_speed() {
            speed @ ..NODES => (speed * SLOW_HOST_TIME.as_millis() as u64 / 1_000, SLOW_HOST_TIME),
            _ => (NODES, TIME),
        };
        let allowance = Allowance { nodes: Some(nodes), time: (!outside.is_reproducible()).then_some(time) };
        let request = Request::new(sheet.history(), sheet.terms.repetition_draws, Query::Advice(allowance));
        Advice { job: outside.search(request) }
    }

    pub fn poll(&mut self) -> Option<Variation> {
        let Reply::Lines(lines) = self.job.poll()? else { return None };
        lines.into_iter().next()
    }
}

/// `score` is that of the side that offers.
pub fn accepts_draw(score: i32, plies: usize) -> bool {
    score > LEVEL_GAME || score >= -LEVEL_GAME && plies >= PLIES_BEFORE_A_DRAW
}
