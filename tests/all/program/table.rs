//! The club player's table: names, clocks, draws, handicaps, the move list and typed moves.

use super::files::{OPENING, folder_with, in_folder};
use super::*;

const TWO_PEOPLE: [&str; 2] = ["--white", "human"];
const NEXT_GAME: &str = "do:options do:next";
const BLACKS_NAME: &str = "do:options do:next do:last do:up do:right";
const HANDICAP: &str = "do:options do:next do:last do:up do:up do:up do:up do:up";

fn typed(moves: &str) -> String {
    moves.split(' ').map(|text| format!(": type:{text} enter ")).collect()
}

#[test]
fn a_move_can_be_typed_on_the_keyboard_or_picked_on_the_keypad_and_a_bad_one_is_explained() {
    assert_eq!(script(&TWO_PEOPLE, &format!("1 {}", typed("A1B2 i5h5"))).moves, ["a1b2", "i5h5"]);
    let a1b2 = "kp5 kp8 kp8 kp8 kp5 kp2 kp2 kp3 kp5 kp8 kp8 kp8 kp5";
    assert_eq!(script(&TWO_PEOPLE, &format!("1 do:type-move {a1b2} kpenter")).moves, ["a1b2"]);
    let refused = script(&[], &format!("1 {}", typed("e5e6")));
    assert_eq!((refused.expect("pas de bille").expect("e5e6").beeps(), refused.moves.len()), (1, 0));
}

#[test]
fn a_clock_gains_its_increment_stops_in_dialogs_warns_and_loses_the_game() {
    let run = |keys: &str| script(&["--white", "human", "--clock", "3min+10s"], &format!("1 {keys}"));
    run(&format!("wait:20s {} wait:5s", typed("a1b2"))).expect("2:50").expect("2:55");
    run("wait:20s f10 wait:1h kp0 f5 wait:1h kp0 f6 wait:1h kp0").expect("2:40");
    assert_eq!((run("wait:149s").tones.is_empty(), run("wait:151s").tones.is_empty()), (true, false));
    assert_eq!(run("wait:3min wait:2s").expect("Noir n'a plus de temps").result.as_deref(), Some("white"));
}

#[test]
fn clocks_are_saved_with_the_game() {
    let folder = folder_with(&[]);
    let options = ["--white", "human", "--clock", "5min", "--data-dir", text_of(folder.path())];
    script(&options, &format!("1 wait:1min {} wait:15s", typed("a1b2")));
    in_folder(&folder, "5 kp5").expect("4:00").expect("4:45");
}

#[test]
fn the_computer_is_charged_its_emulated_time_with_or_without_turbo() {
    for turbo in ["", "f8"] {
        script(&["--level", "expert", "--clock", "15min"], &format!("{turbo} {OPENING}")).expect("14:53");
        // A fortieth of its time is 22.5 seconds.
        script(&["--level", "hard", "--clock", "15min"], &format!("{turbo} {OPENING}")).expect("14:38");
    }
    let hurried = script(&["--level", "master", "--clock", "1min"], OPENING);
    assert_eq!((hurried.result, hurried.moves.len()), (None, 2));
}

#[test]
fn one_choice_gives_the_tournament_game_which_is_drawn_on_the_third_repetition() {
    let there_and_back = typed("c2d3 g4f4 d3c2 f4g4");
    let run = |times| script(&TWO_PEOPLE, &format!("{NEXT_GAME} kp6 kp5 1 {}", there_and_back.repeat(times)));
    assert!(run(0).expect("15:00").position.as_ref().unwrap().starts_with("ww.bb/wwwbbb/"));
    assert_eq!((run(1).result, run(2).expect("troisième fois").result.as_deref()), (None, Some("draw")));
    assert_eq!(script(&TWO_PEOPLE, &format!("1 {}", typed("c3d3 g5f5 d3c3 f5g5").repeat(3))).result, None);
}

#[test]
fn a_draw_needs_the_other_sides_consent() {
    let offer = "1 do:offer-draw";
    assert_eq!(script(&TWO_PEOPLE, &format!("{offer} do:no")).result, None);
    assert_eq!(script(&TWO_PEOPLE, &format!("{offer} do:yes")).result.as_deref(), Some("draw"));
    let ahead = "wwwww/wwwwww/..www../......../........./......../......./bbbbb./bbbbb b 4 0";
    assert_eq!(script(&["--position", ahead], offer).expect("refuse la nulle").result, None);
    let behind = "wwwww/wwwww./......./......../........./......../..bbb../bbbbbb/bbbbb b 0 4";
    assert_eq!(script(&["--position", behind], offer).result.as_deref(), Some("draw"));
}

#[test]
fn names_show_are_kept_and_change_colour_in_a_rematch() {
    let folder = folder_with(&[]);
    in_folder(&folder, &format!("{BLACKS_NAME} type:Zoé enter do:accept 1"))
        .expect("Noir (Zoé)   Blanc (normal)");
    let rematch = in_folder(&folder, &format!("{OPENING} do:resign do:yes do:rematch"));
    assert_eq!(rematch.expect("Noir (normal)   Blanc (Zoé)").moves.len(), 1);
}

#[test]
fn a_name_that_is_corrected_in_a_rematch_is_corrected_for_its_player() {
    let names = format!("{BLACKS_NAME} type:Ann enter do:down do:right type:Bob enter do:accept");
    let rematch = format!("{names} {OPENING} do:resign do:yes tab");
    script(&TWO_PEOPLE, &rematch).expect("Noir (Bob)   Blanc (Ann)");
    let corrected = format!("{rematch} {BLACKS_NAME} e enter do:accept");
    script(&TWO_PEOPLE, &corrected).expect("Noir (Bob)   Blanc (Anne)");
}

#[test]
fn a_finished_game_keeps_its_names() {
    let ended = format!("{BLACKS_NAME} type:Ann enter do:accept {OPENING} do:resign do:yes");
    script(&TWO_PEOPLE, &format!("{ended} {BLACKS_NAME} e enter do:accept")).expect("Noir (Ann) ");
}

#[test]
fn a_rematch_has_the_terms_of_its_game_unless_others_were_chosen_meanwhile() {
    let folder = folder_with(&[]);
    let terms = ["--data-dir", text_of(folder.path()), "--level", "easy", "--clock", "7min", "--win", "4"];
    script(&terms, &format!("{OPENING} do:resign do:yes"));
    let rematch = in_folder(&folder, "5 kp5 tab");
    rematch.expect("Noir (facile)").expect("7:00").expect("   · · · ·   ");
    let tournament = in_folder(&folder, &format!("5 kp2 kp5 {NEXT_GAME} kp6 kp5 tab"));
    tournament.expect("Noir (facile)").expect("15:00").expect("· · · · · ·");
}

#[test]
fn the_end_of_a_game_is_not_covered_by_an_older_message() {
    let run = script(&["--clock", "1min"], &format!("{OPENING} f3 wait:2min wait:3s"));
    assert!(!run.expect("Revanche").shows("Coup repris"));
}

#[test]
fn a_handicap_follows_its_player_through_every_rematch() {
    for game in ["abalone", "yinsh"] {
        let scores = |rematches: usize| {
            let keys = format!("{HANDICAP} kp6 kp5 1 {}", "do:resign do:yes tab ".repeat(rematches));
            let position = script(&["--game", game, "--white", "human"], &keys).position.unwrap();
            position[position.len() - 3..].to_owned()
        };
        assert_eq!([0, 1, 2, 3].map(scores), ["0 1", "1 0", "0 1", "1 0"], "{game}");
    }
}

#[test]
fn a_game_that_is_lost_on_time_before_any_move_is_kept() {
    let folder = folder_with(&[]);
    script(&["--clock", "1min", "--data-dir", text_of(folder.path())], "1 wait:2min");
    in_folder(&folder, OPENING);
    in_folder(&folder, "5 kp2").expect("Blanc      0 finished-001.sav").expect("0-0, Blanc gagne");
}

#[test]
fn a_handicap_is_scored_before_the_first_move() {
    let start = |game| script(&["--game", game, "--white", "human"], &format!("{HANDICAP} kp6 kp6 kp5 1"));
    let marbles = start("abalone").position.unwrap();
    assert_eq!(marbles, ".www./wwwwww/..www../......../........./......../..bbb../bbbbbb/bbbbb b 0 2");
    let rings = start("yinsh").position.unwrap();
    assert_eq!(
        (rings.matches('B').count(), rings.matches('W').count(), rings.ends_with("w 0 2")),
        (3, 5, true)
    );
}

#[test]
fn tab_shows_the_move_list_and_the_side_panel_names_undo() {
    script(&[], &format!("{OPENING} tab")).expect("═ Coups ═").expect(" 1. c4d5");
    assert_eq!(script(&[], &format!("{OPENING} click:66,21")).moves.len(), 0);
}

#[test]
fn scrolling_through_the_levels_and_cancelling_leaves_the_think_alone() {
    let hard = |keys| script(&["--level", "hard"], &format!("{OPENING} wait:1s {keys}"));
    let scrolled = hard("do:options do:next do:next do:left do:left wait:20s do:back");
    assert_eq!((scrolled.clock_ms, scrolled.moves), (hard("wait:0s f7").clock_ms, hard("wait:0s f7").moves));
}

#[test]
fn a_long_think_ends_with_a_tone() {
    let tones = |level| script(&["--level", level], OPENING).tones.len();
    assert!(tones("normal") == 0 && tones("hard") > 0);
}
