//! The modern engine as its users see it: options, memory between moves, and threads.

use alloc::sync::Arc;
use core::marker::PhantomData;
use std::time::Instant;

use super::search::{Experience, Table, Task, Taste};
use super::{Control, Limits, Playable, Thought, Weights};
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
    table: Table,
    hash_mib: usize,
    /// One for each thread.
    experience: Vec<Experience>,
    taste: Option<Taste>,
    /// In training, what stands in for the built-in weights.
    weights: Option<Arc<Weights>>,
    game: PhantomData<G>,
}

impl<G: Playable> Default for Engine<G> {
    fn default() -> Self {
        Engine::new()
    }
}

impl<G: Playable> Engine<G> {
    /// An engine with one thread. Its hash table grows as searches need it, up to 64 MiB.
    pub fn new() -> Self {
        Engine::with_weights(None)
    }

    pub(crate) fn with_weights(weights: Option<Arc<Weights>>) -> Self {
        Engine {
            table: Table::default(),
            hash_mib: DEFAULT_HASH_MIB,
            experience: vec![Experience::default()],
            taste: None,
            weights,
            game: PhantomData,
        }
    }

    /// Sets the most that the hash table may take, from 1 to 4,096 MiB, and empties it.
    pub fn set_hash_mib(&mut self, mib: usize) {
        self.hash_mib = mib.clamp(1, MAX_HASH_MIB);
        self.table = Table::default();
    }

    /// Sets the number of threads, from 1 to 256.
    pub fn set_threads(&mut self, threads: usize) {
        self.experience.resize_with(threads.clamp(1, MAX_THREADS), Experience::default);
    }

    /// Forgets all earlier searches, as for a new game.
    pub fn clear(&mut self) {
        self.table = Table::default();
        self.experience.fill_with(Experience::default);
    }

    /// Lets `taste` bend its choice of moves.
    pub(super) fn vary(&mut self, taste: Taste) {
        self.taste = Some(taste);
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
        if candidates.is_empty() {
            return None;
        }
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        self.table.grow_for(limits, self.hash_mib);
        let weights = self.weights.as_deref().unwrap_or_else(|| G::weights());
        let task = Task {
            weights,
            game,
            candidates,
            limits,
            deadline,
            control,
            table: &self.table,
            taste: self.taste,
        };
        Some(G::modern(&task, &mut self.experience, on_iteration))
    }
}
