//! The search, written once over [`Game`](crate::rules::Game), and what each game brings to it.
//!
//! A [`Level`] or a [`Skill`] is the short way to a move. An [`Engine`] searches within any [`Limits`], and remembers
//! what it has found from one move to the next.
//!
//! ```
//! use abalone94::engine::{Control, Level};
//! use abalone94::rules::{Abalone, Game, History};
//!
//! let mut game = History::new(Abalone::start());
//! let thought = Level::Expert.think(&game, 1994, &Control::default()).unwrap();
//! game.play(thought.best);
//! ```

mod analysis;
mod chance;
mod control;
mod eval;
mod games;
mod level;
mod limits;
mod line;
mod minimax;
mod modern;
pub(crate) mod puzzle;
pub(crate) mod reason;
pub(crate) mod request;
mod search;
mod skill;
pub(crate) mod solver;
mod strength;
#[cfg(test)]
mod tests;
mod thought;
#[cfg(feature = "desktop")]
pub(crate) mod training;

pub use analysis::{Class, Verdict, analyse_move};
pub(crate) use analysis::{Judgement, accuracy};
pub use chance::Chance;
pub use control::Control;
pub use eval::Network;
pub(crate) use eval::Weights;
pub(crate) use games::AnyMotif;
pub use games::Playable;
pub use level::Level;
pub(crate) use level::MAX_TIME;
pub use limits::Limits;
pub(crate) use line::Line;
pub use modern::Engine;
pub(crate) use modern::{DEFAULT_HASH_MIB, MAX_HASH_MIB, MAX_THREADS};
pub(crate) use search::Repetition;
pub use skill::{Skill, SkillError};
pub(crate) use strength::Strength;
pub(crate) use thought::FEARED_LOSS;
pub use thought::{Thought, plies_to_win};
