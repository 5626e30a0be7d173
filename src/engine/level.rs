//! The six strengths that a player chooses among.

use core::time::Duration;

use super::search::Style;
use super::{Control, Engine, Limits, Network, Playable, Thought};
use crate::rules::History;

/// What a 486SX at 25 MHz sees in 7 seconds, and in 7 minutes.
const EXPERT_NODES: u64 = 3_290;
const MASTER_NODES: u64 = 197_400;
pub(crate) const MAX_TIME: Duration = Duration::from_secs(2);

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// The program of 1994, one ply deep.
    Easy,
    /// The program of 1994, two plies deep.
    #[default]
    Normal,
    /// The program of 1994, three plies deep.
    Hard,
    /// The modern engine, in the time that `Normal` takes.
    Expert,
    /// The modern engine, in the time that `Hard` takes.
    Master,
    /// The modern engine, with its large network, for two seconds on all of the host's cores.
    Max,
}

impl Level {
    /// The three of 1994, then the three modern ones.
    pub const ALL: [Level; 6] =
        [Level::Easy, Level::Normal, Level::Hard, Level::Expert, Level::Master, Level::Max];

    /// Its English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert", "master", "max"][self as usize]
    }

    /// The level with this name, in any case. The manual's `facile` and `dur` are known too.
    pub fn named(name: &str) -> Option<Level> {
        let english = Level::ALL.map(|level| (level.name(), level));
        let mut names = english.into_iter().chain([("facile", Level::Easy), ("dur", Level::Hard)]);
        names.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, level)| level)
    }

    /// Chooses a move, unless the game is over.
    ///
    /// The same game, level and seed give the same move on every host, except at `Max`.
    pub fn think<G: Playable>(
        self,
        game: &History<G>,
        seed: u64,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        self.think_within(game, seed, Limits::default(), control)
    }

    /// [`Level::think`], in a hurry. The nodes of `limits` count as work on the emulated PC.
    pub(crate) fn think_within<G: Playable>(
        self,
        game: &History<G>,
        seed: u64,
        limits: Limits,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        let modern = |own: Limits, network, threads| {
            play_modern(game, seed, own.tightest(limits), network, threads, control)
        };
        match self {
            Level::Easy => G::minimax(game, 1, seed, limits.nodes, control),
            Level::Normal => G::minimax(game, 2, seed, limits.nodes, control),
            Level::Hard => G::minimax(game, 3, seed, limits.nodes, control),
            Level::Expert => modern(Limits::nodes(EXPERT_NODES), Network::Small, 1),
            Level::Master => modern(Limits::nodes(MASTER_NODES), Network::Small, 1),
            Level::Max => modern(Limits::time(MAX_TIME), Network::Large, cores()).map(off_the_emulated_pc),
        }
    }

    /// Thinks as `Max` does, but on one thread and for `nodes` positions, so that the move can be repeated.
    pub(crate) fn think_as_max<G: Playable>(
        game: &History<G>,
        seed: u64,
        nodes: u64,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        play_modern(game, seed, Limits::nodes(nodes), Network::Large, 1, control).map(off_the_emulated_pc)
    }
}

fn play_modern<G: Playable>(
    game: &History<G>,
    seed: u64,
    limits: Limits,
    network: Network,
    threads: usize,
    control: &Control,
) -> Option<Thought<G::Move>> {
    let mut engine = Engine::asking(network);
    engine.set_threads(threads);
    engine.set_style(Style { seed, presses: true });
    engine.think(game, limits, control, &mut |_| {})
}

/// `Max` runs on the host, so the emulated processor has nothing to wait for.
fn off_the_emulated_pc<M>(thought: Thought<M>) -> Thought<M> {
    Thought { work: 0, ..thought }
}

#[cfg(feature = "std")]
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, core::num::NonZero::get)
}

#[cfg(not(feature = "std"))]
fn cores() -> usize {
    1
}
