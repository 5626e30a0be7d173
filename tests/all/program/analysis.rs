//! The analysis board and the position editor.

use std::fs;

use super::files::{OPENING, folder_with, in_folder, saves_in};
use super::*;

/// Black wins at once by `c3b2`.
const BLACK_WINS: &str = "wwwww/wwww../......./......../....b..../...b..../..b..../.w..../w.... b 0 4";
const EDITOR: &str = "do:edit-position";

pub fn typed(moves: &str) -> String {
    format!(
        ": {} esc",
        moves.split(' ').map(|text| format!("type:{text} enter")).collect::<Vec<_>>().join(" ")
    )
}

fn exported(folder: &tempfile::TempDir, keys: &str) -> String {
    in_folder(folder, &format!("{keys} do:export")).expect(".apgn");
    fs::read_to_string(folder.path().join("abalone-001.apgn")).unwrap().replace('\n', " ")
}

#[test]
fn a_typed_game_with_a_commented_side_line_is_exported_and_read_back() {
    let folder = folder_with(&[]);
    let side_line = format!("kp- kp- {} ? ? ; type:Très space type:Łódź}} enter", typed("i9h8"));
    let record = exported(&folder, &format!("a {} {side_line}", typed("a1b2 i5h5 a5b5")));
    assert!(record.contains("1. a1b2 i5h5 (1... i9h8?? {Très Łódź"), "{record}");

    let other = folder_with(&[("read.apgn", record.replace("] ", "]\n").as_bytes())]);
    let read = in_folder(&other, "5 do:analyse kp+ kp+ kp2 kp5");
    assert_eq!(read.expect("Très Lódz").expect("i9h8??").moves, ["a1b2", "i9h8"]);
}

#[test]
fn side_lines_are_walked_promoted_and_deleted_on_the_keypad() {
    let tree = format!("a do:engine {} kp- kp- {}", typed("a1b2 i5h5 a5b5"), typed("i9h8 a2b3"));
    let after = |keys: &str| script(&[], &format!("{tree} {keys}"));
    assert_eq!(after("").expect("Variante").moves, ["a1b2", "i9h8", "a2b3"]);
    after("kp- kp- kp+").expect("Quelle suite ?");
    assert_eq!(after("kp- kp- kp+ kp+ kp+").moves, ["a1b2", "i9h8", "a2b3"]);
    assert_eq!(after("kp- kp- kp+ kp8 kp5 kp+").moves, ["a1b2", "i5h5", "a5b5"]);
    assert_eq!(after("kp- tab").moves, ["a1b2", "i5h5"]);

    let game_after = |keys: &str| after(&format!("{keys} kp0 5 kp5 wait:0s")).moves;
    assert_eq!(game_after(""), ["a1b2", "i5h5", "a5b5"]);
    assert_eq!(game_after("do:promote"), ["a1b2", "i9h8", "a2b3"]);
    assert_eq!(after("kp- do:delete do:no").moves, ["a1b2", "i9h8"]);
    assert_eq!(after("kp- do:delete do:yes kp+").moves, ["a1b2", "i5h5"]);
}

#[test]
fn the_engines_lines_are_those_of_think_and_any_can_be_shown_and_kept() {
    let output =
        support::abalone(&["think", "--json", "--lines", "3", "--nodes", "20000", "--network", "large"])
            .output()
            .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let board = script(&[], "a");
    for (rank, line) in report["lines"].as_array().unwrap().iter().enumerate() {
        assert!(board.screen[3 + rank].contains(line["move"].as_str().unwrap()), "{line}");
    }
    let second: Vec<String> = serde_json::from_value(report["lines"][1]["pv"].clone()).unwrap();
    assert_eq!(script(&[], "a kp/ kp/ kp+ kp+ kp5").moves, second[..2]);
    assert!(script(&[], "a kp/ kp+ kp0").moves.is_empty());
    let won = script(&["--position", BLACK_WINS], "a");
    assert_eq!(won.expect("Noir gagne au demi-coup 1 ").expect("100%").hint.as_deref(), Some("e5d4"));
}

#[test]
fn a_game_goes_on_after_its_analysis_with_the_notes_and_in_one_file() {
    let (folder, played) = (folder_with(&[]), script(&[], OPENING));
    let notes = format!("a {} kp- kp- ; type:hm enter kp0", typed("a1b2"));
    assert_eq!(in_folder(&folder, &format!("{OPENING} {notes}")).expect("Touches").moves, played.moves);
    assert_eq!(saves_in(folder.path()).len(), 1);
    in_folder(&folder, "5 do:analyse kp+").expect("hm");
}

#[test]
fn a_finished_game_keeps_its_file_when_a_side_line_takes_its_place() {
    let folder = folder_with(&[]);
    let resigned = format!("{OPENING} do:resign do:yes");
    in_folder(&folder, &format!("{resigned} a < {} do:promote", typed("a5b5")));
    assert_eq!(saved_moves(&folder.path().join("finished-001.sav")).unwrap().len(), 2);
    assert_eq!(saved_moves(&folder.path().join("autosave.sav")).unwrap(), ["a5b5"]);
}

#[test]
fn the_editor_sets_pieces_mover_and_scores_on_the_keypad_and_plays_from_them() {
    let pieces = "kp- kp- kp- kp- kp- kp- kp5 kp+ kp+ kp+ kp+ kp+ kp+ kp5 kp6 kp5 kp+ kp6 kp5";
    let counters = "kp+ kp+ kp5 kp+ kp5 kp5 kp+ kp5";
    let run = script(&["--white", "human"], &format!("{EDITOR} {pieces} {counters} kp+ kp+ kp+ kp+ kp+ kp5"));
    let position = "...../....../......./......../....bbw../......../......./....../..... w 1 2";
    assert_eq!(run.expect("Touches").position.as_deref(), Some(position));
}

#[test]
fn the_editor_sets_out_a_layout_from_the_list() {
    let daisy = format!("{EDITOR} kp- kp- kp- kp- kp5 kp2 kp5");
    let position =
        |keys: &str| script(&["--white", "human"], &format!("{keys} do:play-on")).position.unwrap();
    assert!(position(&daisy).starts_with("ww.bb/wwwbbb/"));
    assert!(position(&format!("{daisy} do:undo")).starts_with("wwwww/"));
}

#[test]
fn the_editor_says_why_a_position_is_not_valid_and_asks_before_dropping_it() {
    let fifteen = script(&[], &format!("{EDITOR} kp5 kp- kp5"));
    assert_eq!((fifteen.expect("Noir a plus de 14 billes").beeps(), fifteen.position), (1, None));
    script(&["--game", "yinsh"], &format!("{EDITOR} kp+ kp5")).expect("Anneaux de Noir, score compris : 1");
    script(&["--game", "yinsh"], &format!("{EDITOR} kp5 kp+ kp8 kp5 kp- kp- kp5")).expect("Profondeur");
    script(&[], &format!("{EDITOR} kp5 kp0")).expect("ne sera pas gardée");
    script(&[], &format!("{EDITOR} kp0")).expect("Jouer une partie");
}

#[test]
fn a_composed_position_is_kept_though_nothing_is_played_from_it() {
    // It takes the marble on c5 off, and then plays, analyses, or has the program end.
    for way_out in ["kp- kp- kp5 kp0 kp5", "kp- kp5 kp0", ""] {
        let folder = folder_with(&[]);
        in_folder(&folder, &format!("{EDITOR} kp3 kp3 kp5 {way_out}"));
        in_folder(&folder, OPENING);
        let kept = in_folder(&folder, "5 kp2 kp5").position.unwrap();
        assert_eq!(kept, "wwwww/wwwwww/..www../......../........./......../..bb.../bbbbbb/bbbbb b 0 0");
    }
}

#[test]
fn the_hint_and_the_board_know_the_draw_by_repetition_only_where_it_is_the_rule() {
    let start = "[Position \"ww.../www.../.ww..../..bbb.../..bbbb.../..bbbb../..bbb../ww..../ww... b 0 3\"]";
    let moves = "c5b5 i5i6 b5c5 i7i6 c5b5 i5i6 b5c5";
    let (free, ruled) =
        (format!("{start}\n\n{moves} *"), format!("[Repetition \"draw\"]\n{start}\n\n{moves} *"));
    let folder = folder_with(&[("free.apgn", free.as_bytes()), ("ruled.apgn", ruled.as_bytes())]);
    let after = |name: &str, keys: &str| {
        script(&["--lang", "en", "--white", "human", "--load", text_of(&folder.path().join(name))], keys)
    };
    after("ruled.apgn", "do:hint do:hint").expect("i7i6 leads to a draw by repetition").expect("50%");
    after("ruled.apgn", "do:analyse").expect("White's chance to win, 50%");
    assert!(after("ruled.apgn", "do:analyse : type:i7i6 enter").expect("The game is drawn").hint.is_none());
    assert!(!after("free.apgn", "do:hint do:hint").shows("50%"));
    after("free.apgn", "do:analyse do:previous").expect("99%");
}
