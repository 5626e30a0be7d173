//! A fixed suite. Its node count changes whenever the search does, and on no other occasion.

use std::time::{Duration, Instant};

use crate::engine::{Control, Engine, Limits, Network, Playable};
use crate::rules::{History, perft};

/// Columns: game, search depth, perft depth, position.
const SUITE: &str = include_str!("bench.tsv");

#[derive(Default)]
pub struct Measure {
    pub nodes: u64,
    pub work: u64,
    pub search_time: Duration,
    pub perft_lines: u64,
    pub perft_time: Duration,
}

/// Runs the suite's positions of one game, on one thread.
pub fn measure<G: Playable>(network: Network) -> Measure {
    let mut total = Measure::default();
    for (position, depth, perft_depth) in SUITE.lines().filter_map(case::<G>) {
        let started = Instant::now();
        let thought = Engine::asking(network).think(
            &History::new(position),
            Limits::depth(depth),
            &Control::default(),
            &mut |_| (),
        );
        let thought = thought.expect("no position of the suite is finished");
        total.search_time += started.elapsed();
        total.nodes += thought.nodes;
        total.work += thought.work;

        let started = Instant::now();
        total.perft_lines += perft(&position, perft_depth);
        total.perft_time += started.elapsed();
    }
    total
}

fn case<G: Playable>(row: &str) -> Option<(G, u32, u32)> {
    let [game, depth, perft_depth, position] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
    let read =
        || Some((G::parse(position, G::DEFAULT_WIN).ok()?, depth.parse().ok()?, perft_depth.parse().ok()?));
    (game == G::KIND.name()).then(|| read().expect("each row of the suite is valid"))
}
