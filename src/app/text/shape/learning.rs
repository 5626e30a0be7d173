//! The ladder, the hint, the coach and the player's progress.

use super::*;

texts!(LearningTexts {
    skill, matched, expected, end_of_line, only_a_line, chance, best_move, nothing_better, stronger, better,
    checking;
    /// In the order of `Class`.
    classes: [Text; 4],
    reasons: ReasonTexts, faults: MistakeTexts
});
// In these three and in each game's motifs, a text follows the move that is its subject. `Voice::say` reads what
// stands in brackets.
texts!(ReasonTexts { and, which, wins, wins_in, holds_out, draws, plans, chosen });
texts!(MistakeTexts {
    scores_but,
    trades,
    misses_more,
    hands_over,
    exposes,
    loses,
    loses_to,
    loses_from,
    misses_end,
    misses_win,
    allows_draw,
    runs_into,
    flaw_and_reply,
    ends_game
});
// Those that name what a game's score counts.
texts!(PointTexts {
    gains, gambit, misses, misses_gain, costs, threat;
    /// In the order of `Theme`.
    themes: [Text; 4]
});
texts!(TrainingTexts {
    mistakes,
    due,
    later,
    commonest,
    accuracy,
    help,
    how_to_start,
    no_puzzle,
    next_tomorrow,
    next_in,
    own_puzzle,
    back_tomorrow,
    back_in,
    is_learnt
});
texts!(ProgressTexts {
    rating, best, matching, rated, solved, results, against, unrated, how_to_start, own_scale, new_rating,
    new_game, new_game_remark, already_counted, set_aside, newer, not_kept;
    /// Wins, draws, losses.
    totals: [Text; 3], outcomes: [Text; 3],
    /// In the order of `Unrated`.
    why_unrated: [Text; 5]
});
