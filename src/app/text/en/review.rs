//! The review.

use crate::app::text::shape::*;

pub const REVIEW: ReviewTexts = ReviewTexts {
    small_graph: "{}'s chance",
    large_graph: "{}'s chance of winning, move by move",
    moves: "Moves",
    end: "end",
    not_judged: "The engine is studying this move...",
    counts: "Blunders: {}   Mistakes: {}   Inaccuracies: {}",
    last_position: "Last position. ^4^ steps back.",
    worst_first: "^3^ shows them, the worst first. ^Enter^ lets you try them again.",
    no_mistake: "The engine has found no mistake of yours.",
    no_mistake_yet: "No mistake so far: the analysis goes on.",
    summary: "Summary",
    analysing: "Analysing: {}/{}",
    analysed: "Moves analysed: {}/{}",
    mistake: "Mistake {} of {}",
    retrying: "Second try: mistake {} of {}",
    help: "^?!^, ^?^ and ^??^ mark moves that lose 5, 10 and 20 points of the chance of winning. To give away or miss a point is marked however the game stands.",
    find_better: "In the game, {} was played. Find a better move.",
    well_done: "Well done!",
    will_do: "That will do.",
    found: "{}, against {} in the game. ^Enter^ goes on.",
    kept_as_puzzles: "They are kept as puzzles, which come back in ^My progress^.",
    columns: ["blunders", "mistakes", "inaccuracies", "accuracy"],
};
