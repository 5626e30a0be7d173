//! The review.

use crate::app::text::shape::*;

pub const REVIEW: ReviewTexts = ReviewTexts {
    evaluation: "Evaluation",
    moves: "Moves",
    end: "end",
    played: "plays {}",
    better: "Better: {} (gap {})",
    last_position: "Last position. 4 steps back, 3 goes to the worst moves.",
    no_mistake: "The engine has found no mistake.",
    start: "Start",
    mistake: "Mistake",
    graph: "Graph",
    play_on: "Play from here",
    analysing: "Analysing: {}/{}",
    analysed: "Moves analysed: {}/{}",
};
