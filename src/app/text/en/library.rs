//! Menu 5, and what is said of files.

use crate::app::text::shape::*;

pub const LOAD: LoadTexts = LoadTexts {
    none: "No game here yet. Every game that you play will be kept here.",
    folder: "Folder: {}",
    autosave: "Autosave",
    in_memory: "In memory only",
    unreadable: "unreadable",
    in_progress: "in progress",
    drawn: "drawn",
    date_format: "Y-M-D",
    parent: "folder above",
    subfolder: "folder",
    delete_question: "Delete?",
    deleted: "It is deleted. The options can bring it back.",
    restored: "It is back in menu 5, as {}.",
    empty_trash: "There is no deleted game.",
    erase_question: "Erase for good?",
    erased: "It is erased for good.",
    changed: "That file has changed meanwhile, so nothing was done. The list is now up to date.",
    clipboard: "Clipboard",
    refused: "{}: {}",
};

pub const FILES: FileTexts = FileTexts {
    saved: "Game saved: {}",
    screenshot_saved: "Screenshot written: {}",
    set_aside: "Your previous game stays in menu 5: {}",
    replaced: "This position is a new game. Your previous game stays in menu 5.",
    split: "The library has another version of this game. Both are kept, in menu 5.",
    not_written: "Cannot save: {}.",
    not_autosaved: "Cannot autosave: {}. The game goes on.",
    settings_not_kept: "The settings will not be kept: {}.",
    unsaved_record: "This game could not be saved. Copy it into a file, which --load will open:",
    bad_setting: "settings.ini: line {} is ignored ({}).",
    more_bad_settings: "Other lines ignored: {}.",
    settings_unread: "settings.ini cannot be read ({}): the default settings stand in for it.",
    game_copied: "The game is copied to the clipboard.",
    position_copied: "The position is copied to the clipboard.",
    paste_too_long: "The paste is too long. Open it as a file.",
    nothing_pasted: "The clipboard is empty or out of reach. In a terminal, paste with the terminal's own key.",
};
