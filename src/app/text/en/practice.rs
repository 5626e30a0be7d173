//! Exercises and puzzles.

use crate::app::text::shape::*;

pub const PRACTICE: PracticeTexts = PracticeTexts {
    exercise: "Exercise",
    exercises: "Exercises",
    puzzle: "Puzzle",
    win_at_once: "{} to play and win in one move.",
    win_in: "{} to play and win in {} moves.",
    not_that: "{} is legal, but not what the exercise asks for. / gives a hint.",
    does_not_win: "{} does not win in time. Try again; / gives a hint.",
    solved: "Well done! Enter goes on.",
    finished: "That was the last one. Enjoy your game!",
};
