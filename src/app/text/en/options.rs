//! The options.

use crate::app::text::shape::*;

pub const OPTIONS: OptionTexts = OptionTexts {
    turbo: ["Turbo", "The computer plays the same move, without making you wait."],
    move_now: ["Move now", "The computer plays this one move at once."],
    resign: ["Resign", "Gives the game to your opponent."],
    review: ["Review the game", "Move by move, with the engine's opinion."],
    undo: ["Take the last move back", "Reopens the game before your last move."],
    export: ["Export as text", "Writes the game to a file that other programs read."],
    puzzles: ["Puzzles", "Endings to win in 1, 2 or 3 moves."],
    screenshot: ["Screenshot", "Writes a PNG picture to the folder of the saves."],
    lessons: "The rules, shown on the board.",
    help: "All the keys, on one page.",
    cpu: ["Processor", "Changes the think time, never the move."],
    level: ["Level", "easy, normal, hard: as in 1994. expert, master, max: the modern engine."],
    layout: ["Layout", "The opening position of the next game."],
    language: ["Language", "Français / English"],
    sound: ["Sound", "The PC speaker."],
    crt: ["CRT look", "The scan lines of a monitor of the day."],
};
