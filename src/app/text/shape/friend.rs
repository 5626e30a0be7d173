//! Playing a friend.

use super::*;

labels! {
    FriendLabels:
    friend, invite, call, side, name, agree, decline, retry, copy_invitation, chat, invite_again, call_again,
    ask_take_back, grant[3], refuse[3]
}

texts!(FriendTexts {
    your_terms, terms_are_options, you, your_friend, draws, plays_on, limit, usual_start, own_start,
    which_port, which_code, join_question, cannot_invite, cannot_call,
    address, code, scan, address_and_code, invitation_copied,
    no_line, silence, nonsense, terms_declined, hung_up, faint,
    greeting, resumed, is_thinking, says, not_sent, declines, taken_back, look_at_the_game,
    no_help, leave_remark, leave_first, one_at_a_time, game_has_ended, gone_on, you_declined, other_game, lamp;
    actions: FriendLabels,
    /// The game, its start, its winning score, its clocks, a repetition, and the moves that it has.
    terms: [Text; 6],
    /// On a network, and on a COM port.
    which_address: [Text; 2], tell_your_friend: [Text; 2],
    /// For a listener, and for a caller.
    waiting_titles: [Text; 2], waiting: [Text; 2], agreeing: [Text; 2], still_waiting: [Text; 2],
    /// To a new game, and to one that has moves.
    do_you_agree: [Text; 2],
    /// In the order of `LineError`, and of `Refusal`.
    line_errors: [Text; 10], refusals: [Text; 4],
    /// A draw, a take-back, a rematch.
    asks: [Text; 3], you_ask: [Text; 3]
});
