//! A position to solve, of either game: an exercise of a lesson, or a puzzle.

use super::Presented;
use super::exercise::Aim;
use crate::engine::puzzle::{Answer, Listed, Puzzle};
use crate::engine::solver::Solver;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, GameKind, with_game};

pub trait Task {
    fn start(&self) -> AnyPosition;

    /// The turns in which it is to be won. Without them it asks for one turn of some kind.
    fn turns_to_win(&self) -> Option<u32>;

    /// `turns` is what the player has left in `position`.
    fn answer(&self, position: &AnyPosition, tried: AnyMove, turns: u32) -> Answer<AnyMove>;

    /// What the player has left after `tried`.
    fn turns_after(&self, position: &AnyPosition, tried: AnyMove, turns: u32) -> u32;

    fn hint(&self, position: &AnyPosition, turns: u32) -> Option<AnyMove>;
}

pub fn lesson_count(game: GameKind) -> usize {
    with_game!(game, G => G::LESSONS.len())
}

/// The start of each exercise of a lesson, in notation.
pub fn lesson_positions(game: GameKind, lesson: usize) -> Vec<&'static str> {
    with_game!(game, G => G::LESSONS[lesson].iter().map(|exercise| exercise.position).collect())
}

pub fn exercise(game: GameKind, lesson: usize, index: usize) -> Box<dyn Task> {
    with_game!(game, G => {
        let (start, aim) = (G::LESSONS[lesson][index].start(), G::LESSONS[lesson][index].aim);
        let puzzle = if let Aim::Win(turns) = aim { Puzzle::prove(start, turns, 0) } else { None };
        Box::new(puzzle.map_or(Goal::Move(start, aim), Goal::Win))
    })
}

pub fn puzzle(game: GameKind, listed: Listed) -> Box<dyn Task> {
    with_game!(game, G => Box::new(Goal::Win(listed.puzzle::<G>())))
}

enum Goal<G: Presented> {
    /// One turn from this position, of the kind that the lesson asks for.
    Move(G, Aim<G>),
    Win(Puzzle<G>),
}

impl<G: Presented> Task for Goal<G> {
    fn start(&self) -> AnyPosition {
        match self {
            Goal::Move(start, _) => AnyPosition::of(*start),
            Goal::Win(puzzle) => AnyPosition::of(puzzle.position),
        }
    }

    fn turns_to_win(&self) -> Option<u32> {
        if let Goal::Win(puzzle) = self { Some(puzzle.turns) } else { None }
    }

    fn answer(&self, position: &AnyPosition, tried: AnyMove, turns: u32) -> Answer<AnyMove> {
        let (position, tried): (&G, G::Move) = (position.typed(), *tried.typed());
        match self {
            Goal::Win(puzzle) => {
                let Answer { wins, reply } = puzzle.answer(position, tried, turns);
                Answer { wins, reply: reply.into_iter().map(AnyMove::of::<G>).collect() }
            }
            Goal::Move(start, aim) if position == start && !aim.is_met_by(position, tried) => {
                Answer { wins: false, reply: aim.refutation(position, tried).unwrap_or_default() }
            }
            // After the right move, any row and ring will do.
            Goal::Move(..) => Answer { wins: true, reply: Vec::new() },
        }
    }

    fn turns_after(&self, position: &AnyPosition, tried: AnyMove, turns: u32) -> u32 {
        Solver::<G>::new(position.mover()).turns_after(position.typed(), *tried.typed(), turns).unwrap_or(0)
    }

    fn hint(&self, position: &AnyPosition, turns: u32) -> Option<AnyMove> {
        match self {
            Goal::Win(puzzle) => {
                puzzle.winning_moves(position.typed(), turns).first().copied().map(AnyMove::of::<G>)
            }
            Goal::Move(..) => {
                position.legal_moves().into_iter().find(|&each| self.answer(position, each, turns).wins)
            }
        }
    }
}
