//! A game by post.

use super::*;

labels! {
    PostLabels:
    start, paste_line, open_line, send, go_by_post, paste_answer, open_answer, correct
}

texts!(PostTexts {
    copied, shown, written, declined, new_game, has_moved, your_turn, offer_waits, send_the_end, awaited, leave_remark,
    own_line, same_line, older_line, late_line, unchanged, delivered;
    actions: PostLabels,
    /// With a clipboard, and without.
    send_now: [Text; 2],
    /// In the order of `Mismatch`, of `LineFault`, and of `Wait`.
    mismatches: [Text; 5], faults: [Text; 5], waits: [Text; 5]
});
