//! The ladder, the hint, the coach and the player's progress.

use crate::app::text::shape::*;

pub const LEARNING: LearningTexts = LearningTexts {
    skill: "skill {}",
    matched: "{} (matched)",
    expected: "Likely line",
    end_of_line: "The line that the engine expects ends here.",
    only_a_line: "This is only a forecast: nothing is played.",
    chances: "{}'s chance of winning: {}",
    criticism: "{} {}→{}: {}",
    approval: "{}. Chance of winning: {}.",
    best_move: "The best move",
    better: "Better: {}",
    checking: "The coach is looking at your move...",
    classes: ["A good move", "Inaccuracy", "Mistake", "Blunder"],
    reasons: ReasonTexts {
        and: ", and ",
        wins: "wins the game",
        wins_in: "wins in {} moves, whatever the other side does",
        holds_out: "holds out, but the other side can force a win",
        soundest: "keeps the best chances, by the engine's search",
        loses: "lets the other side force a win",
        misses_win: "misses a forced win",
        weakens: "weakens the position",
    },
};

pub const PROGRESS: ProgressTexts = ProgressTexts {
    rating: "Rating",
    best: "Best",
    matching: "Your match",
    rated: "Rated games",
    solved: "Puzzles solved",
    results: "Results",
    against: "against {}",
    unrated: "not rated",
    how_to_start: "Finish a game against the computer, with no hint and no undo, and your graph will begin here.",
    own_scale: "The rating places you among the 20 skills. It is not a club's Elo.",
    new_game: "Start a new game?",
    new_game_remark: "You would leave the one that is under way.",
    new_rating: "Your rating: {}. Your match is skill {}.",
    why_unrated: [
        "Not rated: the game comes from elsewhere.",
        "Not rated: there was help or an undo, or it branched off another game.",
        "Not rated: it began with a handicap, or from a position of your own.",
        "Not rated: it was played to less than the usual score.",
        "Not rated: the computer had to think less than it usually does.",
    ],
    already_counted: "This game is already among your results.",
    set_aside: "The file of your progress was damaged. It has been set aside as {}.",
    newer: "The file of your progress is from a newer version, and is left as it is.",
    not_kept: "Your progress is not being kept: {}.",
    totals: ["Wins", "Draws", "Losses"],
    outcomes: ["won", "drawn", "lost"],
};
