//! The thread that searches, so that the engine keeps listening meanwhile.

use std::sync::Arc;
use std::thread;
use std::time::Instant;

use super::{ServerOptions, info};
use crate::arena::pace::POLL;
use crate::arena::setup::HashShortfall;
use crate::engine::{Control, Engine, Limits, Playable, Thought};
use crate::rules::History;

/// All that one `go` needs, so that later lines cannot change it.
pub struct GoJob<G: Playable> {
    pub history: History<G>,
    pub limits: Limits,
    /// How many of the best moves get an `info` line.
    pub lines: usize,
    /// Whether the answer waits for `stop`, even if the search ends by itself.
    pub infinite: bool,
    pub control: Arc<Control>,
    pub new_game: bool,
    pub options: ServerOptions,
}

pub struct SearchWorker<G: Playable> {
    engine: Engine<G>,
    hash_mib: Option<usize>,
    shortfall_told: Option<HashShortfall>,
}

impl<G: Playable> SearchWorker<G> {
    pub fn new() -> Self {
        SearchWorker { engine: Engine::new(), hash_mib: None, shortfall_told: None }
    }

    /// Tells `inform` each `info` line, and returns the `bestmove` line.
    pub fn run(&mut self, job: &GoJob<G>, inform: impl Fn(String)) -> String {
        let ServerOptions { threads, hash_mib, network, skill, seed, .. } = job.options;
        if self.hash_mib.replace(hash_mib) != Some(hash_mib) {
            self.engine.set_hash_mib(hash_mib);
        }
        if job.new_game {
            self.engine.clear();
        }
        self.engine.set_threads(threads);
        self.engine.set_network(network);
        self.tell_of_shortfall(&inform);
        let started = Instant::now();
        let mut nodes_told = None;
        let mut tell = |lines: &[Thought<G::Move>]| {
            let nodes = lines.first().map(|best| best.nodes);
            if std::mem::replace(&mut nodes_told, nodes) == nodes {
                return;
            }
            for (thought, rank) in lines.iter().zip(1..) {
                inform(info::line(thought, (job.lines > 1).then_some(rank), started.elapsed()));
            }
        };
        let lines = match skill {
            Some(skill) => Vec::from_iter(skill.think_within(&job.history, seed, job.limits, &job.control)),
            None => self.engine.think_lines(job.lines, &job.history, job.limits, &job.control, &mut tell),
        };
        tell(&lines);
        self.tell_of_shortfall(&inform);
        while job.infinite && !job.control.is_stopped() {
            thread::sleep(POLL);
        }
        lines.first().map_or("bestmove none".to_owned(), |thought| format!("bestmove {}", thought.best))
    }

    fn tell_of_shortfall(&mut self, inform: impl Fn(String)) {
        let shortfall = HashShortfall::of(&self.engine, self.hash_mib);
        if let Some(news) = shortfall.filter(|_| shortfall != self.shortfall_told) {
            inform(format!("info string {news}"));
        }
        self.shortfall_told = shortfall;
    }
}
