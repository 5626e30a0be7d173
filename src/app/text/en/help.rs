//! The page of keys.

use crate::app::text::shape::*;

pub const HELP: HelpTexts = HelpTexts {
    title: "Help",
    table: [
        ["", "Keypad", "Rest of the keyboard"],
        ["Abalone's directions", "7 9 4 6 1 3", "E R S F X C, or the digits"],
        ["YINSH's directions", "7 8 9 1 2 3", "Home ↑ PgUp End ↓ PgDn"],
        ["Straight on, in a zigzag", "8 2, or 4 6", "the arrows"],
        ["Accept", "Enter, 5", "Enter, Space"],
        ["Go back, leave the game", "0", "Esc"],
        ["Hint; on the menu, lessons", "/", "F1"],
        ["Save", "*", "F2"],
        ["Undo, redo", "- +", "F3 F4"],
        ["Make the computer move now", "+", "F4"],
        ["Options, resign, puzzles", ".", "F10"],
        ["Turbo", ". then Enter", "F8"],
        ["Help, review, screenshot", "in Options", "F5 F6 F12"],
        ["Turn board, pieces, full screen", "in Options", "F7 F9 F11"],
        ["Moves, type, analyse, paste", "in Options", "Tab : A Ctrl-V"],
        ["YINSH's tutor", "in Options", "@"],
        ["The other game, on the menu", "+", "Tab"],
    ],
    remarks: "^Mouse^: click a piece, then where it goes, or drag it. For a group of marbles, click the first and then the last. The right button goes back. The keys shown on screen can be clicked too.",
};
