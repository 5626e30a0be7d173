//! A game in progress, and its end.

use crate::app::text::shape::*;

pub const PLAY: PlayTexts = PlayTexts {
    sides: ["Black", "White"],
    thinking: "The computer is thinking...",
    must_pass: "No ring can move, so the turn passes.",
    last_move: "Move {} - {}: {}",
    hint: "Hint: {}, in green on the board.",
    seeking_hint: "Looking for a hint...",
    undone: "Move undone. + plays it again.",
    nothing_to_undo: "There is no move to undo.",
    nothing_to_redo: "There is no move to redo.",
    leave: "Leave the game?",
    kept_in_autosave: "You will find it in menu 5.",
    kept_in_memory: "Not saved: it stays in menu 5 until you quit.",
    nothing_played: "You have played no new move.",
    resign: "Resign?",
    resign_remark: "Your opponent will win the game.",
    your_move: "Your move ►",
    paused: "The game stands still while you look at it.",
    go_on: "Let it go on",
    clocks_wait: "The clocks start with the next move.",
    new_from_here: "A new game from here, not rated: {}",
    nothing_to_play: "The game is over in this position. Go back a move to play on.",
    draw: "A draw?",
    draw_remark: "{}, do you accept?",
    weighing_draw: "The computer is weighing your offer...",
    draw_declined: "The computer declines the draw.",
};

pub const ENDING: EndingTexts = EndingTexts {
    title: "Game over",
    victory: "VICTORY",
    defeat: "DEFEAT",
    draw: "DRAW",
    the_end: "THE END",
    declared: "The record gives this result.",
    wins: "{} wins",
    drawn: "The game is drawn",
    resigned: "{} resigns.",
    too_long: "The limit of moves is reached.",
    figures: "Score: {} to {}   Moves played: {}",
    out_of_time: "{} has run out of time.",
    agreed: "The players have agreed to it.",
    repeated: "The position stands for the third time.",
    forfeited: "{} forfeits.",
};
