//! A game in progress, and its end.

use super::*;

texts!(PlayTexts {
    thinking, must_pass, last_move, hint, seeking_hint, undone, reopened, nothing_to_undo, nothing_to_redo,
    leave, kept_in_autosave, kept_in_memory, nothing_played, resign, resign_remark, your_move, paused,
    confirm, hint_waits, end_stays, give_up_win, give_up_win_remark,
    clocks_wait, new_from_here, nothing_to_play, draw, draw_remark, weighing_draw, draw_declined,
    side_thinks, absent, errors_title;
    /// Black, then White.
    sides: [Text; 2],
    /// To show them, and to hide them.
    engines: [Label; 2], errors: [Label; 2]
});
texts!(EndingTexts {
    title,
    victory,
    defeat,
    draw,
    the_end,
    declared,
    wins,
    drawn,
    resigned,
    too_long,
    score,
    moves,
    out_of_time,
    agreed,
    repeated,
    forfeited
});
