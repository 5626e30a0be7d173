//! Menu 5, and what is said of files.

use super::*;

texts!(LoadTexts {
    none,
    folder,
    autosave,
    in_memory,
    unreadable,
    in_progress,
    drawn,
    date_format,
    parent,
    subfolder,
    delete_question,
    deleted,
    restored,
    empty_trash,
    erase_question,
    erased,
    clipboard,
    refused,
    changed
});
texts!(FileTexts {
    saved,
    screenshot_saved,
    set_aside,
    replaced,
    split,
    not_written,
    not_autosaved,
    settings_not_kept,
    unsaved_record,
    bad_setting,
    more_bad_settings,
    settings_unread,
    game_copied,
    position_copied,
    paste_too_long,
    nothing_pasted
});
