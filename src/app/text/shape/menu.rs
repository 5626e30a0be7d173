//! The menu, the names of keys, and the help.

use super::*;

texts!(KeyTexts {
    title, letters, star_for_colon, enter, space, backspace;
    /// By the digit of the keypad that each doubles.
    grey: [Text; 10]
});
texts!(HelpTexts { title, in_options, pointing });
texts!(MenuTexts {
    title, waiting, choose, num_lock, too_small, host_cpu;
    /// Human, then computer.
    players: [Text; 2],
    levels: [Text; 6],
    farewell: [Text; 4]
});
