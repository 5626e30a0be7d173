//! Lessons, exercises and puzzles.

use super::*;
use crate::engine::puzzle::GRADES;

texts!(PracticeTexts {
    open_rules, open_exercise, open_puzzle, total,
    exercise, puzzle, win_at_once, win_in, on_track,
    not_that, fails, does_not_win, reply, reply_wins, reply_at_leisure, ask_a_hint, try_again,
    solved, finished, unit_finished;
    /// The line that leads to menu 6, and its page.
    rules: [Text; 2],
    /// The title and the page of each series of puzzles.
    series: [[Text; 2]; GRADES.len()]
});

texts!(LessonTexts {
    title, page;
    /// What each position asks for, and what to remember once it is solved.
    exercises: &'static [[Text; 2]]
});
