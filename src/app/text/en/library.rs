//! Menu 5, and what is said of files.

use crate::app::text::shape::*;

pub const LOAD: LoadTexts = LoadTexts {
    none: "No game here yet. During a game, F2 or * saves it.",
    folder: "Folder: {}",
    page: "Page",
    open: "Load",
    autosave: "Autosave",
    in_memory: "In memory only",
    games: "{} games",
    unreadable: "unreadable",
    in_progress: "in progress",
    drawn: "drawn",
    date_format: "%Y-%m-%d %H:%M",
    columns: ["Name", "Game", "Date", "Moves", "Score", "State"],
};

pub const FILES: FileTexts = FileTexts {
    saved: "Game saved: {}",
    screenshot_saved: "Screenshot written: {}",
    set_aside: "Your previous game stays in menu 5: {}",
    not_written: "Cannot save: {}.",
    not_autosaved: "Cannot autosave: {}. The game goes on.",
    settings_damaged: "The file settings.ini is damaged: the default settings stand in for it.",
    settings_not_kept: "The settings will not be kept: {}.",
    unsaved_record: "This game could not be saved. Copy it into a file, which --load will open:",
};
