//! The modern search: iterative deepening over a principal variation search, on one thread or several.

mod budget;
mod moves;
mod node;
mod order;
mod root;
mod table;
mod taste;
pub(super) mod tuning;

use core::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use budget::Budget;
pub(super) use order::Experience;
pub(super) use table::Table;
pub(super) use taste::Taste;
pub(super) use tuning::Tuning;

use super::eval::{Evaluator, Kernel};
use super::{Control, Limits, Playable, Thought, Weights};
use crate::prelude::*;
use crate::rules::isa::{Plain, Vector};
use crate::rules::{Game, History};

/// No line is followed further than this.
const MAX_PLY: usize = 128;
const MAX_DEPTH: u32 = 96;
/// A repetition is looked for among this many last positions.
const REPETITION_PLIES: usize = 48;

/// One question to the search, shared by its threads.
pub(crate) struct Task<'a, G: Game> {
    pub game: &'a History<G>,
    /// The moves to choose among: at least one.
    pub candidates: &'a [G::Move],
    pub limits: Limits,
    pub deadline: Option<Instant>,
    pub control: &'a Control,
    pub table: &'a Table,
    pub weights: &'a Weights,
    pub taste: Option<Taste>,
}

pub(super) type Listener<'a, M> = &'a mut dyn FnMut(&Thought<M>);

impl<G: Playable> Task<'_, G> {
    /// Searches with one thread for each `experience`.
    pub fn run(&self, experience: &mut [Experience], on_iteration: Listener<G::Move>) -> Thought<G::Move> {
        match Vector::detect() {
            Some(vector) => self.run_on(vector, experience, on_iteration),
            None => self.run_on(Plain, experience, on_iteration),
        }
    }

    /// All threads search the same tree, and help each other only through the hash table.
    fn run_on(
        &self,
        kernel: impl Kernel,
        experience: &mut [Experience],
        on_iteration: Listener<G::Move>,
    ) -> Thought<G::Move> {
        let budget = self.limits.nodes.unwrap_or(u64::MAX).max(1);
        let threads = (experience.len() as u64).min(budget);
        let (finished, all_nodes) = (Control::default(), AtomicU64::new(0));
        let share = || Budget::new(budget / threads, self.deadline, [self.control, &finished], &all_nodes);
        let (first, others) = experience[..threads as usize].split_at_mut(1);
        let thought = thread::scope(|scope| {
            for experience in others {
                let help = move || Searcher::new(kernel, self, experience, share()).deepen(&mut |_| {});
                // Where the system refuses a thread, the search does without it.
                let _ = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, help);
            }
            let thought = Searcher::new(kernel, self, &mut first[0], share()).deepen(on_iteration);
            finished.stop();
            thought
        });
        let nodes = all_nodes.load(Ordering::Relaxed);
        Thought { nodes, work: nodes, ..thought }
    }
}

/// One thread's search.
struct Searcher<'a, G: Playable, K> {
    kernel: K,
    task: &'a Task<'a, G>,
    experience: &'a mut Experience,
    evaluator: Evaluator<'a, G, K>,
    budget: Budget<'a>,
    /// The keys of the game's last positions, then those of the line being searched.
    path: Vec<u64>,
    /// For each ply, the best line found from there.
    lines: Vec<arrayvec::ArrayVec<G::Move, MAX_PLY>>,
}

impl<'a, G: Playable, K: Kernel> Searcher<'a, G, K> {
    fn new(kernel: K, task: &'a Task<'a, G>, experience: &'a mut Experience, budget: Budget<'a>) -> Self {
        let positions = task.game.positions();
        let mut path = Vec::with_capacity(REPETITION_PLIES + MAX_PLY + 1);
        path.extend(positions[positions.len().saturating_sub(REPETITION_PLIES)..].iter().map(G::key));
        Searcher {
            kernel,
            evaluator: Evaluator::new(kernel, task.weights, MAX_PLY),
            task,
            experience,
            budget,
            path,
            lines: vec![arrayvec::ArrayVec::new(); MAX_PLY + 1],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Abalone, Yinsh};

    fn check_a_game<G: Playable>() {
        let (mut game, limits) = (History::new(G::start()), Limits::nodes(5_000));
        while game.position().outcome().is_none() && game.moves().len() < 80 {
            let [best, plain] = [false, true].map(|is_plain| {
                let (mut table, experience) = (Table::default(), &mut [Experience::default()]);
                table.grow_for(limits, 1);
                let task = Task {
                    game: &game,
                    candidates: &game.position().legal_moves(),
                    limits,
                    deadline: None,
                    control: &Control::default(),
                    table: &table,
                    weights: G::weights(),
                    taste: None,
                };
                match is_plain {
                    true => task.run_on(Plain, experience, &mut |_| {}),
                    false => G::modern(&task, experience, &mut |_| {}),
                }
            });
            assert_eq!(best, plain, "{}", game.position());
            game.play(best.best);
        }
    }

    #[test]
    fn the_hosts_best_instructions_search_as_the_plain_ones_do() {
        check_a_game::<Abalone>();
        check_a_game::<Yinsh>();
    }
}
