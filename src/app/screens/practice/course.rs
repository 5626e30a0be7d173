//! The lessons and the series of puzzles of a game, as lists of tasks.

use crate::app::context::View;
use crate::app::games::task::{self, Task};
use crate::app::text::{LessonTexts, Texts};
use crate::engine::puzzle::{GRADES, Listed};
use crate::prelude::*;
use crate::rules::GameKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Lesson(GameKind, usize),
    /// From 1.
    Series(GameKind, usize),
}

impl Unit {
    /// In the order in which they are best taken.
    pub fn all(game: GameKind) -> impl Iterator<Item = Unit> {
        let lessons = (0..task::lesson_count(game)).map(move |lesson| Unit::Lesson(game, lesson));
        lessons.chain((1..=GRADES.len()).map(move |series| Unit::Series(game, series)))
    }

    pub fn game(self) -> GameKind {
        let (Unit::Lesson(game, _) | Unit::Series(game, _)) = self;
        game
    }

    /// Its title, and its page.
    pub fn texts(self, texts: &Texts) -> [&'static str; 2] {
        match self {
            Unit::Lesson(game, lesson) => {
                let LessonTexts { title, page, .. } = texts.game(game).course[lesson];
                [title, page]
            }
            Unit::Series(_, series) => texts.practice.series[series - 1],
        }
    }

    /// The start of each task, in notation.
    pub fn positions(self) -> Vec<&'static str> {
        match self {
            Unit::Lesson(game, lesson) => task::lesson_positions(game, lesson),
            Unit::Series(game, series) => {
                Listed::of_series(game, series).map(|puzzle| puzzle.position).collect()
            }
        }
    }

    pub fn ticks(self, view: &View) -> Vec<bool> {
        let progress = view.progress(self.game());
        self.positions().into_iter().map(|position| progress.has_solved(position)).collect()
    }

    pub fn task(self, index: usize) -> Box<dyn Task> {
        match self {
            Unit::Lesson(game, lesson) => task::exercise(game, lesson, index),
            Unit::Series(game, series) => task::puzzle(
                game,
                Listed::of_series(game, series).nth(index).expect("the series is that long"),
            ),
        }
    }
}
