//! One key too many, a held key and a double click.

use super::files::{OPENING, folder_with, in_folder, saves_in};
use super::keypad::{click, point};
use super::learning::winning_keys;
use super::*;

const ONE_ROW: &str =
    "..../W....../W......./W......../W........./.wwwwW.../........../........./......../......B/BBBB w 0 0";

#[test]
fn in_menu_5_the_keys_of_turbo_switch_turbo() {
    let folder = folder_with(&[("club.txt", b"1. a1b2")]);
    in_folder(&folder, "5 kp. kpenter").expect("■ Turbo").expect("club.txt");
}

#[test]
fn a_game_that_has_not_changed_is_saved_once() {
    for keys in ["hold:kp*", "kp* kp* f2"] {
        let folder = folder_with(&[]);
        in_folder(&folder, &format!("{OPENING} {keys}")).expect("abalone-001.sav");
        assert_eq!(saves_in(folder.path()).len(), 2);
    }
}

#[test]
fn a_held_key_switches_once_and_stays_on_its_screen_but_moves_a_cursor() {
    let folder = folder_with(&[]);
    in_folder(&folder, "hold:f12");
    assert!(
        folder.path().join("screenshot-001.png").exists()
            && !folder.path().join("screenshot-002.png").exists()
    );
    assert_eq!(script(&[], "hold:kp1").cursor(), "e5");
    script(&[], "1 hold:esc").expect("Quitter la partie ?");
    script(&[], "1 do:options do:down hold:enter").expect("Abandonner ?");
    assert_eq!(script(&[], "1 hold:kp6").cursor(), "e9");
    assert!(script(&[], &format!("{OPENING} kp9 kp5 kp5 kp1 hold:kp-")).moves.is_empty());
}

#[test]
fn no_key_plays_a_move_while_the_hint_shows_its_line() {
    for key in 1..=9 {
        let run = script(&[], &format!("1 kp2 kp2 kp5 kp5 f1 f1 f1 kp{key}"));
        assert!(run.moves.is_empty() && run.beeps() == 0, "{key}");
    }
}

#[test]
fn a_second_click_or_enter_on_the_move_that_makes_a_row_removes_no_ring() {
    let [from, to] = ["f7", "g7"].map(|name| click(point(name)));
    let moves_after = |keys: &str| {
        script(
            &["--game", "yinsh", "--white", "human", "--position", ONE_ROW],
            &format!("1 {from} {to} {keys}"),
        )
        .moves
        .len()
    };
    for again in [&to, "enter"] {
        assert_eq!([format!("wait:150ms {again}"), again.to_owned()].map(|keys| moves_after(&keys)), [1, 2]);
    }
}

#[test]
fn a_second_click_or_enter_does_not_skip_the_result_of_a_lesson() {
    let [from, to] = ["f6", "f8"].map(|name| click(point(name)));
    let after = |keys: &str| {
        script(&["--game", "yinsh"], &format!("do:lessons do:down do:accept {from} {to} {keys}"))
    };
    for again in [&to, "enter"] {
        after(&format!("wait:150ms {again}")).expect("Bravo");
        after(again).expect("Exercice 2/6");
    }
}

#[test]
fn a_double_click_opens_one_screen_but_turns_a_value_twice() {
    script(&[], "click:30,19 wait:150ms click:31,19").expect("Tutorial 1/8");
    script(&[], "click:30,19 wait:1s click:31,19").expect("Tutorial 2/8");
    script(&[], "click:30,15 wait:150ms click:30,15").expect("facile");
}

#[test]
fn a_double_click_switches_once_and_plays_no_move_however_fast_the_computer_is() {
    let twice = |place: &str| format!("click:{place} wait:150ms click:{place}");
    script(&[], &twice("3,0")).expect("Play a game");
    script(&[], &twice("3,24")).expect("Kris Burm");
    assert_eq!(script(&["--game", "yinsh"], &format!("f8 {} wait:10s", twice("30,14"))).moves.len(), 1);
}

#[test]
fn the_enter_that_leaves_a_game_does_not_take_a_line_of_the_title() {
    for way in ["down up 1", "down enter"] {
        script(&[], &format!("{way} kp0 enter enter")).expect("touches 1 à 7");
    }
}

#[test]
fn the_editor_undoes_each_change_and_is_where_its_analysis_goes_back_to() {
    let board = |keys: &str| {
        script(&[], &format!("do:edit-position do:erase kp2 kp2 do:erase {keys}")).screen[..22].to_vec()
    };
    assert_ne!(board("click:66,11"), board(""));
    assert_eq!(board("click:66,11 do:undo"), board(""));
    assert_eq!(board("do:analyse do:back"), board(""));
    script(&[], "do:edit-position kp5 do:undo do:undo").expect("aucun changement");
}

#[test]
fn the_player_is_told_where_a_note_and_a_replaced_game_have_gone() {
    let folder = folder_with(&[("club.txt", b"1. a1b2")]);
    in_folder(&folder, "5 do:analyse do:comment x enter do:back").expect("avec vos ajouts");
    script(&[], &format!("{OPENING} do:copy-position ctrl-v")).expect("La précédente reste au menu 5");
}

#[test]
fn enter_starts_no_game_from_the_review_or_over_one_that_is_under_way() {
    let played = script(&[], OPENING).moves;
    for way in ["do:review do:first", "do:progress"] {
        let run = script(&[], &format!("{OPENING} {way} enter enter"));
        assert!(run.moves == played && !run.shows("Nouvelle partie"), "{way}");
    }
    assert!(script(&[], &format!("{OPENING} do:progress enter do:yes")).moves.is_empty());
}

#[test]
fn enter_does_not_drop_a_position_that_is_being_set_up() {
    assert!(script(&[], "do:edit-position kp5 kp0 enter").offers("save"));
}

#[test]
fn the_end_leaves_the_last_position_in_sight_and_its_undo_says_what_it_does() {
    let won = |keys: &str| script(&["--skill", "1"], &format!("{} {keys}", winning_keys(5)));
    let board = |run: Run| {
        Vec::from_iter(run.screen[..22].iter().map(|line| String::from_iter(line.chars().take(62))))
    };
    assert_eq!(board(won("")), board(won("do:review")));
    let asked = won("do:undo enter");
    assert_eq!((asked.result.as_deref(), asked.rating), (Some("black"), 680));
    assert_eq!(won("do:undo do:yes").expect("Coup repris").rating, 500);
    in_folder(&folder_with(&[("game.apgn", b"1. a1b2 1-0")]), "5 kp5 kp-").expect("Seul qui a joué");
}

#[test]
fn a_clock_that_runs_out_closes_the_prompt_and_the_hint() {
    for keys in [": a", "f1 f1"] {
        let run = script(&["--clock", "1min"], &format!("1 {keys} wait:2min wait:5s"));
        assert!(run.expect("plus de temps").offers("rematch"), "{keys}");
    }
}
