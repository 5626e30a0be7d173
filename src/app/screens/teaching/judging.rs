//! Having the engine judge a game's moves, in the background.

use crate::engine::Judgement;
use crate::engine::request::{Query, Reply, Request};
use crate::live::{Job, Outside};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition};
use crate::sheet::Terms;

/// A search may take a twentieth of a second, within these limits. With less, its verdicts are noise.
const SEARCHES_A_SECOND: u64 = 20;
const FEWEST_NODES: u64 = 400;
const MOST_NODES: u64 = 30_000;

pub struct Judging {
    job: Box<dyn Job>,
    /// The positions before the moves that are still to be judged, the next one last.
    waiting: Vec<AnyPosition>,
}

impl Judging {
    /// Of each move from ply `from` on.
    pub fn start(history: &AnyHistory, terms: Terms, from: usize, outside: &dyn Outside) -> Self {
        let nodes = (outside.search_speed() / SEARCHES_A_SECOND).clamp(FEWEST_NODES, MOST_NODES);
        let job =
            outside.search(Request::new(history, terms.repetition_draws, Query::Review { from, nodes }));
        Judging { job, waiting: (from..history.plies()).rev().map(|ply| history.position_at(ply)).collect() }
    }

    pub fn of_last_move(history: &AnyHistory, terms: Terms, outside: &dyn Outside) -> Self {
        Judging::start(history, terms, history.plies().saturating_sub(1), outside)
    }

    /// The next judgement, if it is ready.
    pub fn poll(&mut self) -> Option<Judgement> {
        let Reply::Judgement { played, best } = self.job.poll()? else { return None };
        let before = self.waiting.pop()?;
        Some(Judgement::new(before, played.line_from(before)?, best.line_from(before)?))
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }
}
