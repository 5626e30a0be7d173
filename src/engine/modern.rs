//! The modern engine as its users see it: options, memory between moves, and threads.

use core::marker::PhantomData;

use super::search::{HashTable, HistoryTable, Listener, Repetition, Style, Task};
use super::{Control, Limits, Network, Playable, Thought, Weights};
use crate::prelude::*;
use crate::rules::History;

pub(crate) const DEFAULT_HASH_MIB: usize = 64;
pub(crate) const MAX_HASH_MIB: usize = 4_096;
pub(crate) const MAX_THREADS: usize = 256;

/// The modern engine. On one thread, with a limit of nodes or depth, it gives the same result on every host.
///
/// ```
/// use abalone94::engine::{Control, Engine, Limits};
/// use abalone94::rules::{Game, History, Yinsh};
///
/// let game = History::new(Yinsh::start());
/// let thought = Engine::new().think(&game, Limits::depth(2), &Control::default(), &mut |_| {}).unwrap();
/// assert_eq!(thought.depth, 2);
/// ```
pub struct Engine<G: Playable> {
    table: HashTable,
    /// One for each thread.
    histories: Vec<HistoryTable>,
    style: Option<Style>,
    repetition: Repetition,
    /// Whether the limits of each search choose the network.
    follows_limits: bool,
    /// Without any, it has only the evaluation of 1994.
    weights: Option<Weights>,
    game: PhantomData<G>,
}

impl<G: Playable> Default for Engine<G> {
    fn default() -> Self {
        Engine::new()
    }
}

impl<G: Playable> Engine<G> {
    /// An engine with one thread. Its hash table grows as searches need it, up to 64 MiB.
    ///
    /// Until a network is [set](Engine::set_network), a search for a number of nodes or to a depth asks the small
    /// one. A search against the clock, or with no limit, asks the large one.
    pub fn new() -> Self {
        Engine { follows_limits: true, ..Engine::asking(Network::Small) }
    }

    pub(crate) fn asking(network: Network) -> Self {
        Engine::with_weights(Weights::built_in::<G>(network))
    }

    /// One whose scores are what positions are worth, if `repetition` is that of the game's terms.
    pub(super) fn judging(repetition: Repetition) -> Self {
        Engine { repetition, ..Engine::asking(Network::Large) }
    }

    pub(crate) fn with_weights(weights: Option<Weights>) -> Self {
        Engine {
            table: HashTable::new(DEFAULT_HASH_MIB),
            histories: vec![HistoryTable::default()],
            style: None,
            repetition: Repetition::Shunned,
            follows_limits: false,
            weights,
            game: PhantomData,
        }
    }

    /// Sets the most that the hash table may take, from 1 to 4,096 MiB, and empties it. If memory cannot
    /// hold that much, the table takes less.
    pub fn set_hash_mib(&mut self, mib: usize) {
        self.table = HashTable::new(mib.clamp(1, MAX_HASH_MIB));
        self.table.fit_memory();
    }

    /// The most that the hash table may take: what was set, or less once memory has refused that.
    pub(crate) fn hash_mib(&self) -> usize {
        self.table.most_mib()
    }

    /// Sets the number of threads, from 1 to 256. Without the feature `std` only one is used.
    pub fn set_threads(&mut self, threads: usize) {
        self.histories.resize_with(threads.clamp(1, MAX_THREADS), HistoryTable::default);
    }

    /// Sets the network for all searches, or with `None` leaves it to their limits. A search with another network
    /// than the last forgets all earlier ones.
    pub fn set_network(&mut self, network: Option<Network>) {
        self.follows_limits = network.is_none();
        if let Some(network) = network {
            self.change_to(network);
        }
    }

    fn change_to(&mut self, network: Network) {
        let weights = Weights::built_in::<G>(network);
        if weights.map(Weights::network) != self.weights.map(Weights::network) {
            self.weights = weights;
            self.clear();
        }
    }

    /// Forgets all earlier searches, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.histories.fill_with(HistoryTable::default);
    }

    /// Lets `style` bend its choice of moves.
    pub(super) fn set_style(&mut self, style: Style) {
        self.style = Some(style);
    }

    /// Chooses a move, unless the game is over. `on_iteration` hears of each depth that is completed.
    pub fn think(
        &mut self,
        game: &History<G>,
        limits: Limits,
        control: &Control,
        on_iteration: &mut dyn FnMut(&Thought<G::Move>),
    ) -> Option<Thought<G::Move>> {
        self.think_among(&game.position().legal_moves(), game, limits, control, on_iteration)
    }

    /// [`Engine::think`] with a choice of only some legal moves.
    pub(super) fn think_among(
        &mut self,
        candidates: &[G::Move],
        game: &History<G>,
        limits: Limits,
        control: &Control,
        on_iteration: &mut dyn FnMut(&Thought<G::Move>),
    ) -> Option<Thought<G::Move>> {
        self.search(candidates, 1, game, limits, control, &mut |lines| on_iteration(&lines[0])).pop()
    }

    /// The best `lines` moves, best first, each with its own score and line of play. There are fewer if the
    /// position has fewer moves, or if the limits end the first depth, and none if the game is over.
    pub(crate) fn think_lines(
        &mut self,
        lines: usize,
        game: &History<G>,
        limits: Limits,
        control: &Control,
        on_iteration: Listener<G::Move>,
    ) -> Vec<Thought<G::Move>> {
        self.search(&game.position().legal_moves(), lines, game, limits, control, on_iteration)
    }

    fn search(
        &mut self,
        candidates: &[G::Move],
        lines: usize,
        game: &History<G>,
        limits: Limits,
        control: &Control,
        on_iteration: Listener<G::Move>,
    ) -> Vec<Thought<G::Move>> {
        if candidates.is_empty() {
            return Vec::new();
        }
        if self.follows_limits {
            self.change_to(limits.network());
        }
        let (limits, deadline) = match (limits.time, control.now()) {
            (Some(time), Some(now)) => (limits, Some(now.saturating_add(time))),
            _ => (limits.without_clock(), None),
        };
        self.table.grow_for(limits);
        let task = Task {
            game,
            candidates,
            lines: lines.clamp(1, candidates.len()),
            limits,
            deadline,
            control,
            table: &self.table,
            weights: self.weights,
            style: self.style,
            repetition: self.repetition,
        };
        G::modern(&task, &mut self.histories, on_iteration)
    }
}
