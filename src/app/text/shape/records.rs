//! Why a record is refused, and what was skipped or assumed in one that is not.

use super::*;

texts!(RecordTexts {
    in_game,
    on_line,
    ambiguous,
    out_of_turn,
    loose_move,
    moves_after_result,
    not_understood,
    bad_tag,
    unknown_layout,
    out_of_order,
    two_starts,
    other_game,
    broken_off,
    foreign_format,
    try_layout,
    try_win,
    skipped,
    skipped_more,
    taken_as_comment,
    layout,
    usual_layout,
    swapped,
    notation,
    win,
    also_legal,
    next_game,
    misnumbered,
    more_remarks
});
