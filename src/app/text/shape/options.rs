//! The options.

use super::*;

texts!(OptionTexts {
    lessons, help;
    turbo: Described, move_now: Described, resign: Described, review: Described, undo: Described,
    export: Described, puzzles: Described, screenshot: Described, cpu: Described, level: Described,
    layout: Described, language: Described, sound: Described, crt: Described
});
