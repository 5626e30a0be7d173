//! The analysis board and the position editor.

use super::*;

texts!(AnalysisTexts {
    title, depth, percent, wins_in, loses_in, engine_is_off, start, side_line, continuations, previewing,
    show_key, type_key, comment_key, next_line, keep_line, your_comment, end_of_line, no_other_move, no_line,
    no_move, is_main_line, promoted, branched_off, delete_question, delete_remark;
    comment: Described, mark: Described, promote: Described, delete: Described, to_start: Described,
    to_end: Described, play_on: Described, save: Described, options: Described,
    /// To start it, and to stop it.
    engine: [Described; 2],
    /// None, then from the best to the worst.
    marks: [Text; 7]
});

texts!(EditorTexts {
    tools,
    tool,
    place,
    eraser,
    mover,
    score,
    clear,
    start,
    play,
    is_valid,
    is_over,
    leave,
    leave_remark,
    kept,
    dropped,
    no_position,
    too_many_marbles,
    too_many_markers,
    wrong_rings,
    bad_score
});
