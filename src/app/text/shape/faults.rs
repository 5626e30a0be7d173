//! Why a move or a file is refused.

use super::*;

texts!(FaultTexts {
    notation,
    game_over,
    not_in_line,
    taken,
    off_board,
    not_own_marble,
    too_many_marbles,
    pac,
    own_marble_in_the_way,
    not_own_ring,
    ring_in_the_way,
    past_markers,
    placement_owed,
    all_rings_placed,
    removal_owed,
    no_row,
    can_move,
    disk_full,
    read_only,
    no_folder,
    disk_error,
    foreign,
    damaged,
    newer,
    too_large,
    empty,
    bad_position,
    bad_move,
    file_too_large
});
