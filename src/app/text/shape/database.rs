//! The database of games: menu 5's filters and collections, the explorer, imports and backups.

use super::*;

texts!(DatabaseTexts {
    help, type_to_search, no_match, reading, cut_short, refused, nobody, no_result, searched, mine, since, until, other_dates,
    bad_date, at_position, all_games, new_collection, to_which_collection, collection_name, no_name, collected,
    exported, uncollect_question, uncollected, still_in_a_file, back_in_collection, merge_question, delete_file_question, delete_collection_question,
    files, not_kept, large_file, zip;
    /// For none, one and several.
    games: [Text; 3],
    columns: [Text; 7],
    orders: [Text; 8],
    /// What leaves each subject of a filter open.
    any: [Text; 6],
    sides: [Text; 2],
    verdicts: [Text; 6],
    own_verdicts: [Text; 2],
    date_prompts: [Text; 2]
});
texts!(ExplorerTexts { no_game, all_end, no_move, results, score });
#[cfg(feature = "roomy")]
texts!(TransferTexts {
    drop_files, walk_to_files, imported, into_collection, importing, import_over, import_failed, new_games,
    known_games, only_games, no_game, backed_up, restore_question, restored, not_restored, damaged_zip, large_zip,
    changed_backup, newer_backup;
    /// For unchanged, and for changed.
    settings: [Text; 2],
    progress: [Text; 2]
});
