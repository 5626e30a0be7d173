//! The analysis board and the position editor.

use super::*;

texts!(AnalysisTexts {
    title, depth, percent, wins_in, loses_in, engine_is_off, start, side_line, continuations, previewing,
    your_comment, end_of_line, no_other_move, no_line, no_move, is_main_line, promoted, branched_off,
    delete_question, delete_remark, deleted, no_copy, kept;
    /// None, then from the best to the worst.
    marks: [Text; 7]
});

texts!(EditorTexts {
    tools,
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
    nothing_to_undo,
    no_position,
    too_many_marbles,
    too_many_markers,
    wrong_rings,
    bad_score
});
