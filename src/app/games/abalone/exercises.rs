//! The exercises that end the tutorial.

use crate::app::practice::{Goal, Task};
use crate::app::text::EXERCISES;
use crate::prelude::*;
use crate::rules::abalone::Move;
use crate::rules::{Abalone, Game};

type Test = fn(&Abalone, Move) -> bool;

/// In the order of their texts.
const TABLE: [(&str, Test); EXERCISES] = [
    ("...../..ww../..www../......../...bbb.../......../......./....../.....", |_, played| {
        played.is_broadside()
    }),
    ("...../....../...w.../....w.../..wbbw.../...b..../......./....../.....", sumito::<2, 1>),
    ("...../....../......./...ww.../..bbbw.../...bw.../......./....../.....", sumito::<3, 1>),
    ("...../....../....w../..w.w.../...wb..../...bb.../..bw.../....../.....", sumito::<3, 2>),
    ("...../....../...ww../....w.../....bbbww/....b.../......./....../.....", ejects),
    ("...../....../......./......../....b.wwb/......../...b.../..w.../.....", leaves_no_ejection),
];

fn sumito<const OWN: usize, const PUSHED: usize>(position: &Abalone, played: Move) -> bool {
    (played.marbles().count(), position.pushed(played).count()) == (OWN, PUSHED)
}

fn ejects(position: &Abalone, played: Move) -> bool {
    position.after(played).score(position.mover()) > position.score(position.mover())
}

fn leaves_no_ejection(position: &Abalone, played: Move) -> bool {
    let after = position.after(played);
    !after.legal_moves().iter().any(|&reply| ejects(&after, reply))
}

pub fn all() -> Vec<Task<Abalone>> {
    let task = |(index, &(board, is_met_by)): (usize, &(&str, Test))| Task {
        start: Abalone::parse(&format!("{board} b 0 0"), 5).expect("an exercise is a valid position"),
        goal: Goal::Exercise { texts: |texts| &texts.abalone.exercises, index, is_met_by },
    };
    TABLE.iter().enumerate().map(task).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_exercise_has_a_right_move_and_a_wrong_one() {
        for (task, (_, is_met_by)) in all().iter().zip(TABLE) {
            let moves = task.start.legal_moves();
            let solutions = moves.iter().filter(|&&each| is_met_by(&task.start, each)).count();
            assert!(solutions > 0 && solutions < moves.len(), "{}: {solutions}", task.start);
        }
    }
}
