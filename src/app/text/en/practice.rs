//! Lessons, exercises and puzzles.

use crate::app::text::shape::*;

pub const PRACTICE: PracticeTexts = PracticeTexts {
    open_rules: "Enter opens the rules.",
    open_exercise: "Read the page, then press Enter to play its exercise {}.",
    open_puzzle: "Enter opens puzzle {}.",
    total: "{}: {} of {} puzzles solved",
    exercise: "Exercise",
    puzzle: "Puzzle",
    win_at_once: "{} to play and win in one move.",
    win_in: "{} to play and win in {} moves.",
    on_track: "Right so far! {} to go.",
    not_that: "{} is legal, but not what the exercise asks for.",
    fails: "{} fails.",
    does_not_win: "{} does not win in time.",
    reply: "{} replies: {}",
    reply_wins: "{} replies {}, and wins.",
    reply_at_leisure: "{} is under no direct threat, and has time for {}.",
    ask_a_hint: "/ gives a hint.",
    try_again: "To try again: an ^arrow^ or a ^click^.",
    solved: "Well done! Enter goes on.",
    finished: "That was the last one. On the menu, 8 has more. Enjoy your game!",
    unit_finished: "That was the last of them. Enter opens what comes next.",
    rules: [
        "The rules",
        "New to the game? Start here: the rules are shown on a moving board, as by key 6 of the menu.\n\nThen take the ^lessons^ in order. Each has a page to read and a few positions to play.\n\nThe ^puzzles^ come last, easiest first. A wrong try costs nothing: your opponent shows you its answer, and you try again.\n\nWhat you solve gets a ^√^, which is kept.",
    ],
    series: [
        [
            "Win in 1, few pieces",
            "You need one more point, and one move gets it.\n\nThe board is nearly empty. Start here.",
        ],
        [
            "Win in 1, full board",
            "One move wins, but a whole game's pieces hide it.\n\nGo through your pieces one at a time.",
        ],
        [
            "Win in 2, few pieces",
            "Your move, any reply, and then your winning move.\n\nLook for a threat that cannot be met, or for two threats at once.",
        ],
        [
            "Win in 2, full board",
            "Two first moves at most win in two.\n\nSee first what your opponent threatens: your move may have to stop that too.",
        ],
        [
            "Win in 3, few pieces",
            "Three moves of yours, against the longest defence.\n\nTry the moves that leave only one reply.",
        ],
        [
            "Win in 3, full board",
            "Two first moves at most win in three, and they are often quiet ones.\n\nPicture the end first, then look for the way there.",
        ],
        [
            "Win in 4, full board",
            "Four moves of yours and three replies. Only one first move wins.\n\nThese are hard. Each wrong try tells you one more defence to beat.",
        ],
    ],
};
