//! The options.

use super::*;

texts!(OptionTexts {
    lessons, help, rules, own_rules, head_start, name;
    turbo: Described, move_now: Described, resign: Described, review: Described, undo: Described,
    export: Described, puzzles: Described, screenshot: Described, cpu: Described, level: Described,
    layout: Described, language: Described, sound: Described, crt: Described,
    pages: [Text; 5], presets: [Text; 2], names: [Text; 2], looks: [Text; 2], rematch: Described,
    type_move: Described, offer_draw: Described, analyse: Described, edit_position: Described,
    copy: Described, copy_position: Described, paste: Described, clock: Described, increment: Described,
    repetition: Described, pieces: Described, turned: Described, full_screen: Described,
    move_list: Described
});
