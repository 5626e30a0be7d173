//! The menu, and the labels of keys.

use super::*;

texts!(KeyTexts {
    title,
    enter,
    confirm,
    back,
    cancel,
    hint,
    save,
    options,
    menu,
    previous,
    before,
    next,
    choose,
    change,
    yes,
    no,
    undo,
    erase,
    letters
});
texts!(MenuTexts {
    play, level, white, black, load, waiting, quit, choose, num_lock, too_small, host_cpu;
    /// Human, then computer.
    players: [Text; 2],
    levels: [Text; 6],
    farewell: [Text; 4],
    looks: [Text; 2]
});
