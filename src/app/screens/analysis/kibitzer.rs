//! The engine that looks on: its best lines from the position on the board, as they deepen.

use core::time::Duration;

use crate::app::context::Context;
use crate::engine::Line;
use crate::engine::request::{Allowance, Query, Reply, Request};
use crate::live::Job;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition};
use crate::sheet::Terms;

pub const LINES: usize = 3;
/// A board that is left alone does not run a battery down.
const LONGEST_SEARCH: Duration = Duration::from_mins(10);
const REPRODUCIBLE_NODES: u64 = 20_000;

pub struct Kibitzer {
    position: AnyPosition,
    /// Until the search is over.
    job: Option<Box<dyn Job>>,
    pub depth: u32,
    /// The best first.
    pub lines: Vec<Line>,
}

impl Kibitzer {
    pub fn start(history: &AnyHistory, terms: Terms, context: &Context) -> Self {
        let allowance = match context.outside().is_reproducible() {
            true => Allowance { nodes: Some(REPRODUCIBLE_NODES), time: None },
            false => Allowance { nodes: None, time: Some(LONGEST_SEARCH) },
        };
        let request = Request::new(history, terms.repetition_draws, Query::Lines { count: LINES, allowance });
        let job = Some(context.outside().search(request));
        Kibitzer { position: history.position(), job, depth: 0, lines: Vec::new() }
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// Takes in what the engine has found since the last time.
    pub fn listen(&mut self) {
        while let Some(reply) = self.job.as_mut().and_then(|job| job.poll()) {
            let Reply::Lines(variations) = reply else { return self.job = None };
            self.depth = variations.first().map_or(0, |best| best.depth);
            self.lines = variations.iter().filter_map(|each| each.line_from(self.position)).collect();
        }
    }
}
