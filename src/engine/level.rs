//! The six strengths that a player chooses among.

use core::num::NonZero;
use core::time::Duration;

use super::search::Taste;
use super::{Control, Engine, Limits, Playable, Thought};
use crate::rules::History;

/// What a 486SX at 25 MHz sees in 7 seconds, and in 7 minutes.
const EXPERT_NODES: u64 = 3_290;
const MASTER_NODES: u64 = 197_400;
const MAX_TIME: Duration = Duration::from_secs(2);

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
    /// The modern engine, for two seconds on all of the host's cores.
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
        let modern = |limits: Limits, threads: usize| {
            let mut engine = Engine::new();
            engine.set_threads(threads);
            engine.vary(Taste { seed, is_restless: true });
            engine.think(game, limits, control, &mut |_| {})
        };
        match self {
            Level::Easy => G::period(game, 1, seed, control),
            Level::Normal => G::period(game, 2, seed, control),
            Level::Hard => G::period(game, 3, seed, control),
            Level::Expert => modern(Limits::nodes(EXPERT_NODES), 1),
            Level::Master => modern(Limits::nodes(MASTER_NODES), 1),
            Level::Max => {
                let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
                modern(Limits::time(MAX_TIME), cores).map(|thought| Thought { work: 0, ..thought })
            }
        }
    }
}
