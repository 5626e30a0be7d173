//! A match between A and B: pairs of games from one opening, with the colours swapped.

mod player;
mod referee;
mod tally;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub use referee::{Ending, Played};
pub use tally::Tally;

use super::spec::Spec;
use crate::engine::{Control, Playable};

/// A game of a match depends on these and on its number alone, so any number of jobs gives one result.
pub struct Contest<G> {
    /// A, then B.
    pub specs: [Spec; 2],
    pub start: G,
    pub games: u32,
    pub seed: u64,
    pub opening_plies: usize,
    pub max_plies: usize,
    /// How much longer than its time an outside engine may take.
    pub timeout: Duration,
}

impl<G: Playable> Contest<G> {
    /// Plays `jobs` games at a time, and hands them to `take` in order until it has enough.
    ///
    /// When `control` is stopped from outside, the games that are finished are still handed over.
    pub fn run<B>(
        &self,
        jobs: usize,
        control: &Control,
        mut take: impl FnMut(Played<G>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let next_to_start = AtomicU32::new(0);
        let (finish, finished) = mpsc::sync_channel(jobs);
        thread::scope(|scope| {
            for _ in 0..jobs.min(self.games as usize) {
                let (finish, next_to_start) = (finish.clone(), &next_to_start);
                scope.spawn(move || {
                    let mut indices =
                        std::iter::repeat_with(|| next_to_start.fetch_add(1, Ordering::Relaxed))
                            .take_while(|&index| index < self.games);
                    indices.try_for_each(|index| finish.send(self.play(index, control)?).ok())
                });
            }
            drop(finish);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for played in finished {
                early.insert(played.index, played);
                while let Some(played) = early.remove(&due) {
                    due += 1;
                    take(played).map_break(|reason| {
                        control.stop();
                        reason
                    })?;
                }
            }
            early.into_values().try_for_each(&mut take)
        })
    }
}
