//! The thread that searches, so that the engine keeps listening meanwhile.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crate::arena::pace::POLL;
use crate::engine::{Control, Engine, Limits, Playable, Thought, plies_to_win};
use crate::rules::History;

/// All that one `go` needs, so that later lines cannot change it.
pub struct Job<G: Playable> {
    pub history: History<G>,
    pub limits: Limits,
    /// Whether the answer waits for `stop`, even if the search ends by itself.
    pub infinite: bool,
    pub control: Arc<Control>,
    pub new_game: bool,
    pub threads: usize,
    pub hash_mib: usize,
}

pub struct Searcher<G: Playable> {
    engine: Engine<G>,
    hash_mib: Option<usize>,
}

impl<G: Playable> Searcher<G> {
    pub fn new() -> Self {
        Searcher { engine: Engine::new(), hash_mib: None }
    }

    /// Tells `inform` each `info` line, and returns the `bestmove` line.
    pub fn run(&mut self, job: &Job<G>, inform: impl Fn(String)) -> String {
        if self.hash_mib.replace(job.hash_mib) != Some(job.hash_mib) {
            self.engine.set_hash_mib(job.hash_mib);
        }
        if job.new_game {
            self.engine.clear();
        }
        self.engine.set_threads(job.threads);
        let started = Instant::now();
        let mut nodes_told = None;
        let mut tell = |thought: &Thought<G::Move>| {
            if nodes_told.replace(thought.nodes) != Some(thought.nodes) {
                inform(info_line(thought, started.elapsed()));
            }
        };
        let thought = self.engine.think(&job.history, job.limits, &job.control, &mut tell);
        thought.iter().for_each(tell);
        while job.infinite && !job.control.is_stopped() {
            thread::sleep(POLL);
        }
        thought.map_or("bestmove none".to_owned(), |thought| format!("bestmove {}", thought.best))
    }
}

fn info_line(thought: &Thought<impl ToString>, elapsed: Duration) -> String {
    let Thought { depth, nodes, score, .. } = *thought;
    let score = plies_to_win(score).map_or(format!("cp {score}"), |plies| format!("mate {plies}"));
    let (time, nps) = (elapsed.as_millis(), u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let pv: Vec<String> = thought.pv.iter().map(ToString::to_string).collect();
    format!("info depth {depth} time {time} nodes {nodes} nps {nps} score {score} pv {}", pv.join(" "))
}
