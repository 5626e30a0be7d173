//! The two looks, the marks on a board, a board turned round, and dragging.

use super::keypad::{cell, point};
use super::*;

const LOOKS: [&str; 2] = ["blocks", "round"];
const YELLOW: u8 = 0xE;
const WHITE: u8 = 0xF;
/// Two white rings touch on f2 and f3, and two black ones on j10 and j11.
const RINGS: &str =
    "..../W....../W......./W......../........../WW.wb..../........../........./......../.....BB/BBB. w 0 0";

/// Two humans. A name such as `a1` after `click:`, `point:` or `release:` stands for its place on screen.
fn play(options: &[&str], place_of: fn(&str) -> (i32, i32), keys: &str) -> Run {
    let word = |word: &str| match word.split_once(':') {
        Some((verb @ ("click" | "point" | "release"), name)) if !name.contains(',') => {
            format!("{verb}:{},{}", place_of(name).0, place_of(name).1)
        }
        _ => word.to_owned(),
    };
    let words: Vec<String> = keys.split(' ').map(word).collect();
    script(&[&["--white", "human"], options].concat(), &format!("1 {}", words.join(" ")))
}

fn abalone(look: &str, keys: &str) -> Run {
    play(&["--pieces", look], cell, keys)
}

fn yinsh(look: &str, keys: &str) -> Run {
    play(&["--pieces", look, "--game", "yinsh", "--position", RINGS], point, keys)
}

impl Run {
    /// The characters of a piece's row, from two columns before it to two after.
    fn across(&self, (column, row): (i32, i32)) -> String {
        (column - 2..=column + 2).map(|column| self.cell((column, row)).0).collect()
    }

    fn ink(&self, place: (i32, i32)) -> u8 {
        self.cell(place).1 & 0x0F
    }
}

/// The width of the adapter's picture after these keys.
fn dots_across(folder: &Path, keys: &str) -> u32 {
    let picture = folder.join("screen.png");
    script(&["--data-dir", text_of(folder), "--png", text_of(&picture)], keys);
    u32::from_be_bytes(std::fs::read(picture).unwrap()[16..20].try_into().unwrap())
}

#[test]
fn blocks_are_the_default_and_the_look_that_f9_chooses_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        ["1", "1 f9", "", "f9", "1"].map(|keys| dots_across(folder.path(), keys)),
        [720, 640, 640, 720, 720]
    );
}

#[test]
fn the_menu_offers_the_other_look_and_the_side_panel_names_undo() {
    assert!(script(&[], "").screen[24].contains("F9 Rondes"));
    assert!(script(&[], "f9").screen[24].contains("F9 Blocs"));
    let run = abalone("blocks", "click:c3 click:d4");
    assert!(run.screen[21].contains("F3 - Reprendre") && run.moves.len() == 1);
    assert!(abalone("blocks", "click:c3 click:d4 click:72,21").moves.is_empty());
}

#[test]
fn the_last_move_is_an_arrow_even_under_the_cursor() {
    for look in LOOKS {
        let run = abalone(look, "click:a1 click:c3 click:d4 kp1");
        assert_eq!(run.cursor(), "d4");
        for name in ["a1", "b2", "c3", "d4"] {
            assert!(run.across(cell(name)).contains('▲'), "{name} in\n{}", run.screen.join("\n"));
        }
        let run = yinsh(look, "click:f3 click:f7 point:f7");
        assert!(run.across(point("f7")).contains('▲'), "{}", run.screen.join("\n"));
    }
}

#[test]
fn only_the_head_of_a_hint_is_ringed_and_it_bears_the_key() {
    let position = "w..../....../......./......../......bbw/......../......./....../..... b 0 4";
    for look in LOOKS {
        let run = play(&["--pieces", look, "--position", position], cell, "f1");
        let rim = |name| run.ink((cell(name).0 + 2, cell(name).1));
        assert_eq!((run.hint.as_deref(), rim("e7"), rim("e8")), (Some("e7e8"), 0xA, 0));
        assert_eq!(run.cell(cell("e7")).0, '6');
    }
}

#[test]
fn each_of_abalones_numbers_prolongs_its_diagonal() {
    let run = abalone("blocks", "");
    for name in ["a1", "a2", "a3", "a4", "a5", "b6", "c7", "d8", "e9"] {
        let (column, row) = cell(name);
        let beyond = [(column + 2, row + 1), (column + 3, row + 2)].map(|place| run.cell(place).0);
        assert_eq!(beyond, ['\\', name.chars().last().unwrap()]);
    }
}

#[test]
fn in_blocks_yinsh_shows_its_columns_and_the_lines_through_the_cursor() {
    let run = yinsh("blocks", "point:h7");
    let above = |name| (point(name).0, point(name).1 - 1);
    assert_eq!([run.cell(above("c5")), run.cell(above("h8"))], [('│', 0x31), ('│', 0x3F)]);
    let to_the_right = |name| run.cell((point(name).0 + 1, point(name).1));
    assert_eq!(
        [to_the_right("i7"), to_the_right("i8"), to_the_right("i9")],
        [('-', 0x3F), ('-', 0x3F), (' ', 0x37)]
    );
}

#[test]
fn in_blocks_rings_that_touch_stay_apart_and_a_marked_white_marker_stays_white() {
    let run = yinsh("blocks", "click:f3 point:f7");
    for lower in ["f2", "j10"] {
        assert_eq!(run.cell((point(lower).0, point(lower).1 - 1)).0, '═');
    }
    let (sign, attribute) = run.cell(point("f5"));
    assert_eq!((sign, attribute >> 4), ('↕', WHITE));
}

#[test]
fn a_turned_board_is_played_as_it_is_seen() {
    for look in LOOKS {
        // Black is now at the top, so down and to the left is forwards.
        let run = abalone(look, "f7 kp9 kp9 kp5 kp9 kp5 kp1");
        assert_eq!(run.moves, ["b2c3"]);
        assert_eq!(run.cell((cell("i5").0 - 4, cell("i5").1)), ('A', 0x60 | YELLOW));
        assert_eq!(abalone(look, "f7 click:g7 click:f6").moves, ["c3d4"]);
        assert_eq!(yinsh(look, "f7 kp8 kp8 kp8 kp5 kp2 kp5").moves, ["f3-f4"]);
    }
}

#[test]
fn a_dragged_marble_drives_those_before_it_and_a_dragged_group_moves_whole() {
    assert_eq!(abalone("round", "click:c3 release:d4").moves, ["c3d4"]);
    assert_eq!(abalone("round", "click:a1 point:b2 release:b2").moves, ["a1b2"]);
    let group = "click:c3 release:c3 click:c5 release:c5";
    assert_eq!(abalone("round", &format!("{group} click:c4 release:d5")).moves, ["c3c5d4"]);
    assert_eq!(yinsh("round", "click:f3 release:f7").moves, ["f3-f7"]);
}

#[test]
fn a_drag_shows_the_move_that_letting_go_would_play() {
    assert!(abalone("blocks", "click:a1 point:b2").across(cell("d4")).contains('▲'));
    assert!(!abalone("blocks", "click:a1 point:b2 point:a1").across(cell("d4")).contains('▲'));
    assert!(!abalone("blocks", "click:a1 release:a1 point:b2").across(cell("d4")).contains('▲'));
}

#[test]
fn a_drag_that_is_illegal_gets_its_reason_and_one_off_the_board_plays_nothing() {
    let run = abalone("blocks", "click:c3 release:e4");
    assert_eq!((run.expect("sur une même ligne").beeps(), run.moves.len()), (1, 0));
    let run = abalone("blocks", "click:c3 release:70,5");
    assert_eq!((run.beeps(), run.moves.len()), (0, 0));
    yinsh("blocks", "click:j10 release:j9").expect("pas d'anneau de votre couleur");
}

#[test]
fn no_name_of_a_layout_is_cut_short() {
    script(&["--layout", "dutch-daisy"], "do:options do:next do:down").expect("◄ marguerite hollandaise ►");
}
