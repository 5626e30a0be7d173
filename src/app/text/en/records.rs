//! Why a record is refused, and what was skipped or assumed in one that is not.

use crate::app::text::shape::*;

pub const RECORDS: RecordTexts = RecordTexts {
    in_game: "game {}, {}",
    on_line: "line {}, {}",
    ambiguous: "This short form fits several moves.",
    out_of_turn: "It is the other side's turn.",
    loose_move: "{} may be a move of the game, and stands outside its list.",
    moves_after_result: "the moves go on after the result.",
    not_understood: "this is not understood: {}",
    bad_tag: "the tag {} is refused.",
    unknown_layout: "\"{}\" may name the layout, and is not understood.",
    out_of_order: "the moves are not in the order of their numbers.",
    two_starts: "two different starts are given.",
    other_game: "it is a game of {}.",
    broken_off: "the text stops in the middle of a tag or a comment.",
    foreign_format: "this format is not read; docs/records.md lists those that are.",
    try_layout: "The game is legal under the title {}.",
    try_win: "The game is legal with a tag Win of {}.",
    skipped: "Line {}: skipped \"{}\".",
    skipped_more: "From line {}: skipped {} more texts.",
    taken_as_comment: "Line {}: \"{}\" is kept as a comment.",
    layout: "Line {}: the layout is {}.",
    usual_layout: "Line {}: no layout is named, so it is the standard.",
    swapped: "Line {}: the players change colours.",
    notation: "Line {}: read as {} notation.",
    win: "Line {}: play goes on, so the game is to {}.",
    also_legal: "Line {}: the moves are also legal in {}.",
    next_game: "Line {}: another game begins.",
    misnumbered: "Line {}: number {} is out of sequence.",
    more_remarks: "{} (+{})",
};
