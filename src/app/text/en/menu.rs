//! The menu, and the labels of keys.

use crate::app::text::shape::*;

pub const KEYS: KeyTexts = KeyTexts {
    title: "Keys",
    enter: "Enter",
    confirm: "Accept",
    back: "Back",
    cancel: "Cancel",
    hint: "Hint",
    save: "Save",
    options: "Options",
    menu: "Menu",
    previous: "Previous",
    before: "Prev.",
    next: "Next",
    choose: "Choose",
    change: "Change",
    yes: "yes",
    no: "no",
    undo: "Undo",
    erase: "Erase",
    letters: "Letters",
};

pub const MENU: MenuTexts = MenuTexts {
    play: "Play a game",
    level: "Level",
    white: "White player",
    black: "Black player",
    load: "Load a game",
    waiting: "one is waiting",
    quit: "Quit",
    choose: "Choose with the keys 1 to 7.",
    num_lock: "The menu needs a digit: turn NumLock on.",
    too_small: "The terminal is too small: {}x{}, and 80x25 is needed. Enlarge it, or leave with Ctrl-C.",
    host_cpu: "this PC",
    players: ["human", "computer"],
    levels: ["easy", "normal", "hard", "expert", "master", "max"],
    farewell: [
        "Copyright (C)1994 Patrice ENGEL and Nicolas UNTZ, of IUPdesign",
        "This program is shareware and may be copied freely.",
        "The original game of Abalone is copyright (C)1990 Abalone S.A.",
        "ABALONE 94 is an independent reconstruction. Thank you for playing!",
    ],
    looks: ["Round", "Blocks"],
};
