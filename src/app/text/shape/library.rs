//! Menu 5, and what is said of files.

use super::*;

texts!(LoadTexts {
    none, folder, page, open, autosave, in_memory, games, unreadable, in_progress, drawn, date_format;
    columns: [Text; 6]
});
texts!(FileTexts {
    saved,
    screenshot_saved,
    set_aside,
    not_written,
    not_autosaved,
    settings_damaged,
    settings_not_kept,
    unsaved_record
});
