//! What we write, we read, and without a guess.

use core::time::Duration;

use super::*;
use crate::rules::NamedStart;
use crate::sheet::{Ending, MAX_PLIES, Scoresheet, TimeControl};

const GAME: &str = "[Event \"Club\"]\n[Variant \"belgian\"]\n[Result \"1-0\"]\n\n1. a1b2 i5h5 1-0\n\n";

fn read_back(sheet: &Scoresheet) -> Scoresheet {
    let written = text(sheet, &|_| 0);
    assert!(apgn::read(&written).is_some() && written.lines().all(|line| line.len() < 1 << 20));
    let again = only_game(&written);
    assert_eq!((again.sheet.history(), again.remarks), (sheet.history(), vec![]));
    again.sheet
}

#[test]
fn a_game_with_all_the_tags_that_it_may_have_is_read_again() {
    let notes: String =
        (0..200).map(|number| format!("[Note{number} \"{}\"]\n", "\\\\".repeat(1_000))).collect();
    let mut sheet = only_game(&format!("{notes}\nLe mur\n1. a3b3")).sheet;
    let control = |minutes| TimeControl { initial: Duration::from_mins(minutes), increment: Duration::ZERO };
    sheet.terms.time_controls = [Some(control(5)), Some(control(3))];
    sheet.terms.repetition_draws = true;
    sheet.stopped = Some(Ending::lost_by(crate::rules::Side::White, crate::sheet::Cause::Time));
    sheet.played_at = Some(0);
    assert_eq!(read_back(&sheet).tags.get("Note199"), Some(&*"\\".repeat(1_000)));
}

#[test]
fn the_longest_game_is_read_again_with_its_clocks_to_the_millisecond() {
    let mut sheet = only_game(&"c3d3 g5f5 d3c3 f5g5\n".repeat(MAX_PLIES / 4)).sheet;
    for node in sheet.tree().line_to(sheet.end()) {
        sheet.notes_mut(node).clock = Some(Duration::new(299, 123_456_789));
    }
    assert!(text(&sheet, &|_| 0).contains("{[%clk 0:04:59.123]}"));
    let again = read_back(&sheet);
    assert_eq!(again.tree().notes(again.end()).clock, Some(Duration::from_millis(299_123)));
}

#[test]
fn a_comment_that_its_guards_would_make_longer_than_a_line_is_read_again() {
    let mut sheet = only_game(GAME).sheet;
    sheet.notes_mut(sheet.end()).comment = "}".repeat(500_000);
    let again = read_back(&sheet);
    assert_eq!(again.tree().notes(again.end()).comment.replace(' ', ""), "}".repeat(500_000));
}

#[test]
fn each_name_of_each_layout_is_read_in_a_tag_and_as_a_title() {
    for layout in NamedStart::all() {
        for name in layout.names() {
            let tagged = only_game(&format!("[Variant \"{name}\"]\n[Result \"*\"]\n\n*")).sheet;
            assert_eq!(read_back(&tagged).history().start().to_string(), layout.text, "{name}");
            let first = tagged.position().legal_moves()[0];
            let titled = read(&format!("{}\n1. {first}", name.to_uppercase()));
            let start = titled.map(|games| games[0].sheet.history().start().to_string());
            assert!(
                start.is_ok_and(|start| start == layout.text) || !name.contains(char::is_alphabetic),
                "{name}"
            );
        }
    }
}

#[test]
fn a_collection_is_cut_into_the_same_games_whatever_its_comments_hold() {
    let comments = ["1-0\n[Event \"x\"]", "a\n\nb", "so 0-1\n1. a1b2", "Ann places a ring on F6\n(;GM[24]"];
    for comment in comments {
        let odd = GAME.replace("i5h5", &format!("{{{comment}}} i5h5"));
        for all in [[&odd, GAME, GAME], [GAME, &odd, GAME]] {
            let games = read(&all.concat()).unwrap();
            assert_eq!(Vec::from_iter(games.iter().map(|game| game.sheet.plies())), [2, 2, 2], "{comment}");
        }
    }
}

#[test]
fn a_list_that_is_typed_below_a_collection_is_a_game_or_a_refusal_and_never_lost() {
    assert_eq!(read(&format!("{GAME}{GAME}1. a2b3 i6h6 0-1")).unwrap().len(), 3);
    let crowded = GAME.replace("1-0\n", "1-0 1. a2b3 1-0\n");
    assert_eq!(read(&crowded).unwrap().len(), 2);
    assert_eq!(read(&format!("{GAME}{crowded}")).unwrap_err().fault, RecordFault::MovesAfterResult);
}

#[test]
fn games_of_one_layout_keep_their_own_winning_scores() {
    let short = GAME.replace("[Result", "[Win \"3\"]\n[Result");
    let games = read(&[GAME, &short, GAME].concat()).unwrap();
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.sheet.position().win())), [6, 3, 6]);
}
