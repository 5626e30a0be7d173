//! What each game brings to the engine: a folder each, and a line in the list below.

mod abalone;
mod any;
mod yinsh;

use fastrand::Rng;

use super::chance::Odds;
use super::eval::Features;
use super::minimax::{self, Handcrafted};
use super::reason::Motifs;
use super::search::{HistoryTable, Listener, Task, Tuning};
use super::skill::Ladder;
use super::solver::Provable;
use super::{Control, Thought};
use crate::prelude::*;
use crate::rules::{Abalone, ByGame, Game, History, MoveList, Side, Yinsh};

/// A game that the engine can play: [`Abalone`] or [`Yinsh`].
#[expect(private_bounds, reason = "what the engine knows of a game is no promise to its users")]
pub trait Playable:
    Game + Handcrafted + Tactics + Features + Searches + Ladder + Odds + Motifs + Provable
{
}

/// The two searches as functions that are not generic, so that they are compiled here, once, and not again
/// in every crate that calls them.
pub(crate) trait Searches: Game {
    fn minimax(
        game: &History<Self>,
        depth: u32,
        seed: u64,
        most_work: Option<u64>,
        control: &Control,
    ) -> Option<Thought<Self::Move>>;

    fn modern(
        task: &Task<Self>,
        threads: &mut [HistoryTable],
        listener: Listener<Self::Move>,
    ) -> Vec<Thought<Self::Move>>;
}

macro_rules! playable {
    ($($G:ty),*) => {$(
        impl Playable for $G {}

        impl Searches for $G {
            #[inline(never)]
            fn minimax(game: &History<$G>, depth: u32, seed: u64, most_work: Option<u64>, control: &Control) -> Option<Thought<Self::Move>> {
                minimax::think(game, depth, seed, most_work, control)
            }

            #[inline(never)]
            fn modern(task: &Task<$G>, threads: &mut [HistoryTable], listener: Listener<Self::Move>) -> Vec<Thought<Self::Move>> {
                task.run(threads, listener)
            }
        }
    )*};
}
playable!(Abalone, Yinsh);

pub(crate) type AnyMotif = ByGame<<Abalone as Motifs>::Motif, <Yinsh as Motifs>::Motif>;

/// Move codes are below this.
pub(super) const MOVE_CODES: usize = 1 << 14;

/// What the search needs to know about a game's moves.
pub(crate) trait Tactics: Game {
    /// Whether a position can come back.
    const REPEATS: bool;
    const TUNING: Tuning;

    /// A number for the tables, never 0. Two moves of a position seldom share one.
    fn code(of: Self::Move) -> u16;

    /// Whether a legal move scores at once.
    fn scores(&self, of: Self::Move) -> bool;

    /// Appends the moves that score at once, in a position that owes no action.
    fn generate_scoring(&self, moves: &mut MoveList<Self::Move>);

    /// Whether `side` might reach the winning score in the next `turns` turns of both sides. This and the
    /// next may say yes in vain, but never no.
    fn could_score_enough(&self, side: Side, turns: u32) -> bool;

    /// Whether the game might end for `side` within `turns` in some other way.
    fn could_end_quietly(&self, side: Side, turns: u32) -> bool;

    /// A start for a training game. Every layout and score to win comes up, the usual ones most.
    fn training_start(random: &mut Rng) -> Self;
}
