//! The ladder, the hint, the coach and the player's progress.

use super::*;

texts!(LearningTexts {
    skill, matched, expected, end_of_line, only_a_line, chances, criticism, approval, best_move, better, checking;
    /// In the order of `Class`.
    classes: [Text; 4],
    reasons: ReasonTexts
});
// Here and in each game's motifs, a text follows the move that is its subject.
texts!(ReasonTexts { and, wins, wins_in, holds_out, soundest, loses, misses_win, weakens });
// The reasons that name what a game's score counts.
texts!(PointTexts { gains, gambit, misses, costs, threat });
texts!(ProgressTexts {
    rating, best, matching, rated, solved, results, against, unrated, how_to_start, own_scale, new_rating,
    new_game, new_game_remark, already_counted, set_aside, newer, not_kept;
    /// Wins, draws, losses.
    totals: [Text; 3], outcomes: [Text; 3],
    /// In the order of `Unrated`.
    why_unrated: [Text; 5]
});
