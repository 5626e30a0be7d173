//! The menu, the names of keys, and the help.

use crate::app::text::shape::*;

pub const KEYS: KeyTexts = KeyTexts {
    title: "Keys",
    star_for_colon: "* types a colon",
    letters: "Letters",
    enter: "Enter",
    space: "Space",
    backspace: "Backspace",
    grey: ["Insert", "End", "↓", "PgDn", "←", "", "→", "Home", "↑", "PgUp"],
};

pub const HELP: HelpTexts = HelpTexts {
    title: "Help",
    in_options: "in Options",
    pointing: "^Mouse or finger^: any key that is named on screen can be clicked, and so can the lines of a list. The mouse's right button goes back.",
};

pub const MENU: MenuTexts = MenuTexts {
    title: "Menu",
    waiting: "one is waiting",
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
};
