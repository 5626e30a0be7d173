//! A game by post.

use crate::app::text::shape::*;

const ACTIONS: PostLabels = PostLabels {
    start: label("Play by post", "After each move you send one line of text, by any chat or mail."),
    paste_line: label(
        "Paste a friend's line",
        "Begins or continues the game by post that they have sent you.",
    ),
    open_line: label(
        "Open a friend's line",
        "Begins or continues the game by post in the file that they sent.",
    ),
    send: label("Send the game", "Gives you the game as one line of text, for your friend.").short("Send"),
    go_by_post: label(
        "Go on by post",
        "You keep the side that has just moved, and send the game to a friend.",
    ),
    paste_answer: label("Paste the answer", "Takes your friend's line from the clipboard.").short("Paste"),
    open_answer: label("Open the answer", "Takes your friend's line from a file.").short("Open"),
    correct: label("Correct your move", "Undoes it, until you send, save or leave the game.")
        .short("Correct"),
};

pub const POST: PostTexts = PostTexts {
    actions: ACTIONS,
    copied: "The game is copied. Paste it in a message to your friend.",
    shown: "The game is copied, if this terminal allows it. Else select it below, with Shift held. Paste it in a message to your friend.",
    written: "The game is in the file {}, in the data folder. Send it to your friend.",
    declined: "Your next move tells your friend that you decline.",
    new_game: "A new game by post. You play {}.",
    has_moved: "{} has played {}.",
    your_turn: "It is your turn.",
    offer_waits: "Your offer of a draw goes with the next line that you send.",
    send_the_end: "Now send the game, so that your friend sees its end.",
    awaited: "Waiting for your friend's answer.",
    leave_remark: "Remember to send it. You will find it in menu 5.",
    send_now: [
        "Now send the game to your friend. Then paste their answer here.",
        "Now send the game to your friend. Then open the file of their answer.",
    ],
    own_line: "That is your own line: it is for your friend to open.",
    same_line: "You have had that line already, or it has no new move.",
    older_line: "That is an older line: the game has gone on since.",
    late_line: "That line comes too late: the game is over.",
    unchanged: "Nothing has changed.",
    delivered: "Lines by post: {} new, {} known already",
    mismatches: [
        "That line has other terms than your game.",
        "That line rewrites the past: its move {} is not the one that was played.",
        "That line moves for the wrong side: its move {} is yours to play.",
        "That line goes on after the end of the game, with its move {}.",
        "That line has a false end, which you have not agreed to.",
    ],
    faults: [
        "the game's line is cut short. Ask for all of it.",
        "the game's line is cut short or has been changed. Ask for it again.",
        "the game's line comes from a newer version of the program.",
        "the game is too long for this program.",
        "one of the lines is cut short or has been changed, and may be the newest. Take the newest alone.",
    ],
    waits: ["Your turn", "Their turn", "Live, to resume", "A line by post", "To send"],
};
