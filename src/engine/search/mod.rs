//! The modern search: iterative deepening over a principal variation search, on one thread or several.

mod budget;
mod estimates;
mod moves;
mod node;
mod order;
mod prover;
mod pruning;
mod query;
mod repetition;
mod root;
mod shared_word;
mod style;
mod table;
pub(super) mod tuning;

use core::time::Duration;

use budget::{Budget, Progress};
pub(super) use order::HistoryTable;
pub(crate) use repetition::Repetition;
pub(super) use style::Style;
pub(super) use table::HashTable;
pub(super) use tuning::Tuning;

use super::eval::{Estimate, Kernel};
use super::{Control, Limits, Playable, Thought, Weights};
use crate::prelude::*;
use crate::rules::isa::with_best_isa;
use crate::rules::{Game, History, Side};

/// No line is followed further than this.
const MAX_PLY: usize = 128;
const MAX_DEPTH: u32 = 96;

/// One question to the search, shared by its threads.
pub(crate) struct Task<'a, G: Game> {
    pub game: &'a History<G>,
    /// The moves to choose among: at least one.
    pub candidates: &'a [G::Move],
    /// How many of them get an exact score and a line of play: at least one.
    pub lines: usize,
    pub limits: Limits,
    /// On the clock of `control`.
    pub deadline: Option<Duration>,
    pub control: &'a Control,
    pub table: &'a HashTable,
    pub weights: Option<Weights>,
    pub style: Option<Style>,
    pub repetition: Repetition,
}

/// Hears of the best lines after each depth.
pub(crate) type Listener<'a, M> = &'a mut dyn FnMut(&[Thought<M>]);

impl<G: Playable> Task<'_, G> {
    /// Searches with one thread for each of `histories`.
    pub fn run(&self, histories: &mut [HistoryTable], listener: Listener<G::Move>) -> Vec<Thought<G::Move>> {
        with_best_isa!(kernel => self.run_on(kernel, histories, listener))
    }

    /// All threads search the same tree, and help each other through the hash table (Lazy SMP).
    fn run_on(
        &self,
        kernel: impl Kernel,
        histories: &mut [HistoryTable],
        listener: Listener<G::Move>,
    ) -> Vec<Thought<G::Move>> {
        let nodes = self.limits.nodes.unwrap_or(u64::MAX).max(1);
        let has_threads = cfg!(feature = "std") && !self.control.is_inline();
        let threads = if has_threads { nodes.min(histories.len() as u64) } else { 1 };
        let (progress, pressure) = (Progress::default(), self.pressure(kernel));
        let search = |history: &mut HistoryTable, listener: Listener<G::Move>| {
            let budget = Budget::new(nodes / threads, self.deadline, self.control, &progress);
            Searcher::new(kernel, self, history, pressure, budget).deepen(listener)
        };
        let (main, helpers) = histories[..threads as usize].split_at_mut(1);
        let lead = || {
            let thoughts = search(&mut main[0], listener);
            progress.finished.stop();
            thoughts
        };
        let mut thoughts = with_helpers(helpers, |history| drop(search(history, &mut |_| {})), lead);
        let nodes = progress.nodes.get();
        for thought in &mut thoughts {
            (thought.nodes, thought.work) = (nodes, nodes);
        }
        thoughts
    }

    /// What a unit of tension is worth to each side.
    fn pressure(&self, kernel: impl Kernel) -> [i32; 2] {
        let evaluate = |position: &G| Estimate::of(kernel, self.weights, position).score;
        let own = self.style.map_or(0, |style| style.pressure(self.game, evaluate));
        Side::BOTH.map(|side| if side == self.game.position().mover() { own } else { -own })
    }
}

/// Runs `lead` here, while a thread for each of `helpers` runs `help`.
#[cfg(feature = "std")]
fn with_helpers<H: Send, T>(helpers: &mut [H], help: impl Fn(&mut H) + Sync, lead: impl FnOnce() -> T) -> T {
    if helpers.is_empty() {
        return lead();
    }
    std::thread::scope(|scope| {
        for helper in helpers {
            // Where the system refuses a thread, the search does without it.
            let _ = std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, || help(helper));
        }
        lead()
    })
}

#[cfg(not(feature = "std"))]
fn with_helpers<H, T>(_helpers: &mut [H], _help: impl Fn(&mut H), lead: impl FnOnce() -> T) -> T {
    lead()
}

/// One thread's search.
struct Searcher<'a, G: Playable, K> {
    kernel: K,
    task: &'a Task<'a, G>,
    history: &'a mut HistoryTable,
    /// What a unit of tension is worth to each side, in 16ths of a point.
    pressure: [i32; 2],
    budget: Budget<'a>,
    /// The keys of the game's last positions, then those of the line being searched.
    path: Vec<u64>,
    /// For each ply, the best line found from there.
    lines: Vec<arrayvec::ArrayVec<G::Move, MAX_PLY>>,
    /// For each ply, the code of the move that last settled a question of the prover.
    killers: [u16; MAX_PLY],
}

impl<'a, G: Playable, K: Kernel> Searcher<'a, G, K> {
    #[cfg_attr(for_size, optimize(speed))]
    fn new(
        kernel: K,
        task: &'a Task<'a, G>,
        history: &'a mut HistoryTable,
        pressure: [i32; 2],
        budget: Budget<'a>,
    ) -> Self {
        let remembered = task.repetition.remembered(task.game);
        let mut path = Vec::with_capacity(remembered.len() + MAX_PLY + 1);
        path.extend(remembered.iter().map(G::key));
        Searcher {
            kernel,
            pressure,
            task,
            history,
            budget,
            path,
            lines: (0..=MAX_PLY).map(|_| arrayvec::ArrayVec::new()).collect(),
            killers: [0; MAX_PLY],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Network;
    use crate::rules::isa::{Plain, Vector};
    use crate::rules::{GameKind, with_game};

    fn check_a_game<G: Playable>(vector: Vector, network: Network) {
        let (mut game, limits) = (History::new(G::start()), Limits::nodes(5_000));
        while game.position().outcome().is_none() && game.moves().len() < 80 {
            let [plain, vectors, best] = ["plain", "vectors", "best"].map(|instructions| {
                let (mut table, history) = (HashTable::new(1), &mut [HistoryTable::default()]);
                table.grow_for(limits);
                let task = Task {
                    game: &game,
                    candidates: &game.position().legal_moves(),
                    lines: 1,
                    limits,
                    deadline: None,
                    control: &Control::default(),
                    table: &table,
                    weights: Weights::built_in::<G>(network),
                    style: None,
                    repetition: Repetition::Shunned,
                };
                match instructions {
                    "plain" => task.run_on(Plain, history, &mut |_| {}),
                    "vectors" => task.run_on(vector, history, &mut |_| {}),
                    _ => G::modern(&task, history, &mut |_| {}),
                }
            });
            assert_eq!([&vectors, &best], [&plain; 2], "{}", game.position());
            game.play(plain[0].best);
        }
    }

    #[test]
    fn all_of_the_hosts_instructions_search_as_the_plain_ones_do() {
        let Some(vector) = Vector::detect_for_test() else { return };
        for kind in GameKind::ALL {
            for network in Network::BOTH {
                with_game!(kind, G => check_a_game::<G>(vector, network));
            }
        }
    }
}
