//! The actions of all screens.

use super::*;

labels! {
    ActionLabels:
    options, help, turbo, turn_board, other_look[2], full_screen, screenshot, paste, accept, back, cancel,
    confirm, steps[8], line_up, line_down, first_line, last_line, page_up, page_down, open, yes, no, point_at_yes,
    point_at_no, pick_letter, to_letters, erase_letter, close_help, close_options, columns[2], values[2],
    previous_tab, next_tab, play, level, white, black, load, quit, other_language, lessons, puzzles,
    opponent, progress, analyse, edit_position, hint, why, say_more, close_forecast, save, undo, redo,
    move_now, go_on, take_back, keep_move, type_move, move_list[2], resign, offer_draw, rematch, play_on, review,
    export, copy, copy_position, previous_move, next_move, first_move, last_move, other_move, comment,
    mark, mark_good, mark_bad, promote, delete_moves, engine[2], show_lines, next_line, previous_line,
    keep_line, summary, hide_summary, retry, next_mistake, previous_mistake, put_piece, remove_piece,
    undo_change,
    previous_tool, next_tool, save_position, parent_folder, delete_file, restore_last, trash, restore,
    erase_file, previous_page, next_page, exercises, tutor_goes_on, thank_tutor, type_command,
    previous_number,
    next_number, previous_task, next_task, play_match, what_follows, own_puzzles, lesson_on_it,
    delete_game, files, search, filters[6], clear_filters, sort, collections, collect, collect_all, uncollect,
    rename_collection, delete_collection, export_list, import_or_restore, import, import_list, stop_import, show_collection,
    backup, explore, games_here, play_explored, analyse_here
}
