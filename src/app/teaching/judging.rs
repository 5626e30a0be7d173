//! Having the engine judge a game's moves, in the background.

use crate::app::context::Context;
use crate::app::outside::Job;
use crate::engine::request::{Query, Reply, Request};
use crate::engine::{Judgement, Playable};
use crate::prelude::*;
use crate::rules::History;

/// A search may take a twentieth of a second, within these limits. With less, its verdicts are noise.
const SEARCHES_A_SECOND: u64 = 20;
const FEWEST_NODES: u64 = 400;
const MOST_NODES: u64 = 30_000;

pub struct Judging<G: Playable> {
    job: Box<dyn Job>,
    /// The positions before the moves that are still to be judged, the next one last.
    waiting: Vec<G>,
}

impl<G: Playable> Judging<G> {
    /// Of each move from ply `from` on.
    pub fn start(history: &History<G>, from: usize, context: &Context) -> Self {
        let nodes = (context.outside.search_speed() / SEARCHES_A_SECOND).clamp(FEWEST_NODES, MOST_NODES);
        let job = context.outside.search(Request::new(history, Query::Review { from, nodes }));
        Judging {
            job,
            waiting: history.positions()[from..history.moves().len()].iter().rev().copied().collect(),
        }
    }

    pub fn of_last_move(history: &History<G>, context: &Context) -> Self {
        Judging::start(history, history.moves().len().saturating_sub(1), context)
    }

    /// The next judgement, if it is ready.
    pub fn poll(&mut self) -> Option<Judgement<G>> {
        let Reply::Judgement { played, best } = self.job.poll()? else { return None };
        let before = self.waiting.pop()?;
        Some(Judgement { played: played.line_from(&before)?, best: best.line_from(&before)?, before })
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }
}
