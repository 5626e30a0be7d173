use core::time::Duration;

use super::*;
use crate::rules::{AnyPosition, GameKind, Outcome, Side};

fn play(sheet: &mut Scoresheet, moves: &str) {
    for text in moves.split(' ') {
        sheet.play(sheet.position().parse_move(text).unwrap());
    }
}

fn game(moves: &str) -> Scoresheet {
    let mut sheet = Scoresheet::new(AnyPosition::start(GameKind::Abalone));
    play(&mut sheet, moves);
    sheet
}

/// Each move of the tree after its ply.
fn outline(sheet: &Scoresheet) -> String {
    let moves =
        sheet.tree().walk().filter_map(|(node, ply)| Some(format!("{ply}:{}", sheet.tree().played(node)?)));
    moves.collect::<Vec<_>>().join(" ")
}

#[test]
fn undone_moves_can_be_redone_and_become_a_side_line_once_another_is_played() {
    let mut sheet = game("a1b2 i5h5 b2c3");
    while sheet.undo().is_some() {}
    assert_eq!((sheet.plies(), outline(&sheet).as_str()), (0, "1:a1b2 2:i5h5 3:b2c3"));
    sheet.redo();
    play(&mut sheet, "i9h8");
    assert_eq!(outline(&sheet), "1:a1b2 2:i9h8 2:i5h5 3:b2c3");
    assert_eq!(sheet.history().move_texts(), ["a1b2", "i9h8"]);
    assert_eq!(sheet.redo(), None);
}

#[test]
fn going_to_a_side_line_makes_it_the_game_and_deleting_it_cuts_the_game() {
    let mut sheet = game("a1b2 i5h5");
    let side_line =
        sheet.add_line(Node::START, AnyPosition::start(GameKind::Abalone).parse_move("a5b5").unwrap());
    assert_eq!((sheet.plies(), outline(&sheet).as_str()), (2, "1:a1b2 2:i5h5 1:a5b5"));
    sheet.go_to(side_line);
    assert_eq!((sheet.plies(), outline(&sheet).as_str()), (1, "1:a5b5 1:a1b2 2:i5h5"));
    sheet.delete_line(side_line);
    assert_eq!((sheet.plies(), outline(&sheet).as_str()), (0, "1:a1b2 2:i5h5"));
}

const THERE_AND_BACK: &str = "c3d3 g5f5 d3c3 f5g5";

#[test]
fn the_third_repetition_draws_only_where_the_players_have_agreed_to_it() {
    let mut sheet = game(THERE_AND_BACK);
    sheet.terms.repetition_draws = true;
    assert_eq!(sheet.ending(), None);
    play(&mut sheet, THERE_AND_BACK);
    assert_eq!(sheet.ending(), Some(Ending { outcome: Outcome::Draw, cause: Cause::Repetition }));
    sheet.terms.repetition_draws = false;
    assert_eq!(sheet.ending(), None);
}

#[test]
fn a_game_with_no_human_in_it_ends_after_400_plies() {
    let mut sheet = game(&[THERE_AND_BACK; 100].join(" "));
    assert_eq!(sheet.ending(), None);
    sheet.seats.iter_mut().for_each(|seat| seat.player = Player::Computer);
    assert_eq!(sheet.ending(), Some(Ending { outcome: Outcome::Draw, cause: Cause::PlyLimit }));
    sheet.undo();
    assert_eq!(sheet.ending(), None);
}

#[test]
fn a_clock_runs_on_its_own_turn_gains_its_increment_and_loses_the_game_when_it_runs_out() {
    let seconds = Duration::from_secs;
    let mut sheet = Scoresheet::new(AnyPosition::start(GameKind::Yinsh));
    sheet.terms.time_controls = [Some(TimeControl { initial: seconds(60), increment: seconds(5) }); 2];
    sheet.charge(seconds(20));
    play(&mut sheet, "f6");
    sheet.charge(seconds(59));
    assert_eq!(Side::BOTH.map(|side| sheet.time_left(side)), [Some(seconds(1)), Some(seconds(45))]);
    assert_eq!(sheet.ending(), None);
    sheet.charge(seconds(3));
    assert_eq!(sheet.ending(), Some(Ending { outcome: Outcome::Win(Side::White), cause: Cause::Time }));
    sheet.undo();
    assert_eq!((sheet.ending(), sheet.time_left(Side::White)), (None, Some(seconds(60))));
}
