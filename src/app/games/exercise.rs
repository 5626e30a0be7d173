//! The positions of a lesson, and what counts as a right move in each.

use crate::engine::solver::Solver;
use crate::engine::{Playable, reason};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Game};

pub struct Exercise<G: Game> {
    pub position: &'static str,
    pub aim: Aim<G>,
}

#[derive(Clone, Copy)]
pub enum Aim<G: Game> {
    /// The move with this name.
    Play(&'static str),
    /// Any move that passes this test.
    Such(fn(&G, G::Move) -> bool),
    Score,
    /// Leave the other side no move that scores.
    Parry,
    ScoreSafely,
    /// Win the game in so many turns, against the best defence.
    Win(u32),
}

impl<G: Playable> Exercise<G> {
    pub fn start(&self) -> G {
        G::parse(self.position, G::DEFAULT_WIN).expect("an exercise is a valid position")
    }
}

impl<G: Playable> Aim<G> {
    pub fn is_met_by(self, position: &G, played: G::Move) -> bool {
        match self {
            Aim::Play(name) => played.to_string() == name,
            Aim::Such(test) => test(position, played),
            Aim::Score => position.scores(played),
            Aim::Parry => punishment(position, played).is_none(),
            Aim::ScoreSafely => position.scores(played) && punishment(position, played).is_none(),
            Aim::Win(turns) => Solver::new(position.mover()).wins_after(position, played, turns),
        }
    }

    /// The actions that show a wrong move to be wrong, where it is the other side's to show it.
    pub fn refutation(self, position: &G, played: G::Move) -> Option<Vec<AnyMove>> {
        punishment(position, played).filter(|_| matches!(self, Aim::Parry | Aim::ScoreSafely))
    }
}

/// The actions after `played` up to one with which the other side scores, if it can at once.
fn punishment<G: Playable>(position: &G, played: G::Move) -> Option<Vec<AnyMove>> {
    Some(reason::punishment(&AnyPosition::of(*position), AnyMove::of::<G>(played))?.actions())
}

#[cfg(test)]
pub mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::app::games::Presented;
    use crate::app::text::Texts;
    use crate::engine::solver::wins_within;
    use crate::store::settings::Language;

    /// `answers` has the right moves of each exercise, lesson by lesson. After `...` there may be more, and
    /// a wrong one follows.
    pub fn check_lessons<G: Presented>(answers: &[&[&str]]) {
        let lengths: Vec<usize> = G::LESSONS.iter().map(|lesson| lesson.len()).collect();
        assert_eq!(answers.iter().map(|lesson| lesson.len()).collect::<Vec<_>>(), lengths);
        for language in Language::ALL {
            let course = G::texts(Texts::of(language)).course;
            assert_eq!(course.iter().map(|lesson| lesson.exercises.len()).collect::<Vec<_>>(), lengths);
        }
        let (mut positions, mut faults) = (BTreeSet::new(), Vec::new());
        for (exercise, expected) in G::LESSONS.iter().copied().flatten().zip(answers.concat()) {
            let (start, aim) = (exercise.start(), exercise.aim);
            assert_eq!(start.to_string(), exercise.position, "ticks are kept by this text");
            assert!(positions.insert(exercise.position), "{start} comes twice");
            if let Aim::Win(turns) = aim {
                assert!(turns <= 2 && !wins_within(&start, start.mover(), turns - 1), "{start}");
            }
            let right = start.legal_moves().into_iter().filter(|&each| aim.is_met_by(&start, each));
            let right: BTreeSet<String> = right.map(|each| each.to_string()).collect();
            let named = |moves: &str| moves.split(' ').map(str::to_owned).collect::<BTreeSet<_>>();
            let agrees = match expected.split_once(" ... ") {
                Some((some, wrong)) => {
                    right.is_superset(&named(some))
                        && start.parse_move(wrong).is_ok()
                        && !right.contains(wrong)
                }
                None => right == named(expected),
            };
            faults.extend((!agrees).then(|| format!("{start}: {right:?}, not {expected}")));
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
