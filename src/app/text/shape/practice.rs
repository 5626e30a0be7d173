//! Exercises and puzzles.

use super::*;

texts!(PracticeTexts {
    exercise,
    exercises,
    puzzle,
    win_at_once,
    win_in,
    not_that,
    does_not_win,
    solved,
    finished
});
