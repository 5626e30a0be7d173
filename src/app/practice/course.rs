//! The lessons and the series of puzzles of a game, as lists of tasks.

use crate::app::context::Context;
use crate::app::games::{Aim, Presented};
use crate::app::text::{LessonTexts, Texts, fill};
use crate::engine::puzzle::{Answer, GRADES, Listed, Puzzle};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Lesson(usize),
    Series(usize),
}

impl Unit {
    /// In the order in which they are best taken.
    pub fn all<G: Presented>() -> impl Iterator<Item = Unit> {
        (0..G::LESSONS.len()).map(Unit::Lesson).chain((1..=GRADES.len()).map(Unit::Series))
    }

    /// Its title, and its page.
    pub fn texts<G: Presented>(self, texts: &Texts) -> [&'static str; 2] {
        match self {
            Unit::Lesson(lesson) => {
                let LessonTexts { title, page, .. } = G::texts(texts).course[lesson];
                [title, page]
            }
            Unit::Series(series) => texts.practice.series[series - 1],
        }
    }

    /// The start of each task, in notation.
    pub fn positions<G: Presented>(self) -> Vec<&'static str> {
        match self {
            Unit::Lesson(lesson) => G::LESSONS[lesson].iter().map(|exercise| exercise.position).collect(),
            Unit::Series(series) => listed::<G>(series).map(|puzzle| puzzle.position).collect(),
        }
    }

    pub fn ticks<G: Presented>(self, context: &Context) -> Vec<bool> {
        let progress = context.profile.of(G::KIND);
        self.positions::<G>().into_iter().map(|position| progress.has_solved(position)).collect()
    }

    pub fn task<G: Presented>(self, index: usize) -> Task<G> {
        let (start, goal) = match self {
            Unit::Lesson(lesson) => {
                let (start, aim) = (G::LESSONS[lesson][index].start(), G::LESSONS[lesson][index].aim);
                let puzzle = if let Aim::Win(turns) = aim { Puzzle::prove(start, turns, 0) } else { None };
                (start, puzzle.map_or(Goal::Move(aim), Goal::Win))
            }
            Unit::Series(series) => {
                let puzzle = listed::<G>(series).nth(index).expect("the series is that long").puzzle();
                (puzzle.position, Goal::Win(puzzle))
            }
        };
        Task { unit: self, index, start, goal }
    }
}

fn listed<G: Presented>(series: usize) -> impl Iterator<Item = Listed> {
    Listed::all::<G>().filter(move |puzzle| puzzle.series == series)
}

pub struct Task<G: Presented> {
    pub unit: Unit,
    pub index: usize,
    pub start: G,
    pub goal: Goal<G>,
}

pub enum Goal<G: Presented> {
    /// One turn of the kind that the lesson asks for.
    Move(Aim<G>),
    Win(Puzzle<G>),
}

impl<G: Presented> Task<G> {
    /// `turns` is what the player has left in `position`.
    pub fn answer(&self, position: &G, tried: G::Move, turns: u32) -> Answer<G::Move> {
        match &self.goal {
            Goal::Win(puzzle) => puzzle.answer(position, tried, turns),
            Goal::Move(aim) if *position == self.start && !aim.is_met_by(position, tried) => {
                Answer { wins: false, reply: aim.refutation(position, tried).unwrap_or_default() }
            }
            // After the right move, any row and ring will do.
            Goal::Move(_) => Answer { wins: true, reply: Vec::new() },
        }
    }

    pub fn hint(&self, position: &G, turns: u32) -> Option<G::Move> {
        match &self.goal {
            Goal::Win(puzzle) => puzzle.winning_moves(position, turns).first().copied(),
            Goal::Move(_) => {
                position.legal_moves().into_iter().find(|&each| self.answer(position, each, turns).wins)
            }
        }
    }

    pub fn turns(&self) -> u32 {
        if let Goal::Win(puzzle) = &self.goal { puzzle.turns } else { 1 }
    }

    /// What it asks for, and what to remember once it is solved.
    pub fn words(&self, texts: &Texts) -> [String; 2] {
        if let Unit::Lesson(lesson) = self.unit {
            return G::texts(texts).course[lesson].exercises[self.index].map(str::to_owned);
        }
        let ask = if self.turns() == 1 { texts.practice.win_at_once } else { texts.practice.win_in };
        let ask = fill(ask, &[&texts.play.sides[self.start.mover().index()], &self.turns()]);
        [ask.clone(), ask]
    }
}
