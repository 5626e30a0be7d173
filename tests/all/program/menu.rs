//! The title and the menu.

use super::*;

#[test]
fn the_title_shows_the_manuals_art_and_credits() {
    let run = script(&[], "");
    run.expect("██████ █████▌ ██████ ██     ██  ██ ██  ██ █████").expect("une production IUPdesign");
    run.expect("Copyright (C)1994 Patrice ENGEL et Nicolas UNTZ").expect("486SX 25 MHz");
    assert_eq!((run.position, run.exited), (None, false));
}

fn value_of(run: &Run, label: &str) -> String {
    let line = run.screen.iter().find(|line| line.contains(label)).unwrap();
    line.split(label).nth(1).unwrap().trim_matches([' ', '║']).to_owned()
}

#[test]
fn key_2_goes_round_the_three_levels_of_1994() {
    let levels = ["", "2", "2 kp2", "2 2 é"].map(|keys| value_of(&script(&[], keys), "Niveau de jeu"));
    assert_eq!(levels, ["normal", "dur", "facile", "normal"]);
}

#[test]
fn keys_3_and_4_set_the_white_and_the_black_player() {
    let players = |keys| ["Joueur blanc", "Joueur noir"].map(|label| value_of(&script(&[], keys), label));
    assert_eq!(players(""), ["ordinateur", "humain"]);
    assert_eq!(players("3"), ["humain", "humain"]);
    assert_eq!(players("4"), ["ordinateur", "ordinateur"]);
    assert_eq!(script(&[], "3 4 1").moves.len(), 1, "the computer opens as Black");
}

#[test]
fn the_players_are_kept_between_runs_unless_the_command_line_gave_them() {
    let folder = files::folder_with(&[]);
    script(&["--data-dir", text_of(folder.path()), "--black", "computer"], "3");
    let menu = files::in_folder(&folder, "");
    assert_eq!(["Joueur blanc", "Joueur noir"].map(|label| value_of(&menu, label)), ["humain", "humain"]);
}

#[test]
fn the_menu_shows_that_a_game_is_waiting_until_it_is_finished() {
    let folder = files::folder_with(&[]);
    let after = |keys: &str| value_of(&files::in_folder(&folder, keys), "Charger une partie");
    let (leave, resign) = (format!("{} kp0 kp5", files::OPENING), "5 kp5 do:resign do:yes kp0");
    assert_eq!(["", &leave, "", resign].map(after), ["", "une en cours", "une en cours", ""]);
}

#[test]
fn key_7_leaves_on_the_shareware_notice() {
    let run = script(&[], "7 1");
    run.expect("en shareware et peut être copié librement").expect("copyright (C)1990 Abalone S.A.");
    assert_eq!((run.exited, run.position), (true, None));
}

#[test]
fn without_num_lock_the_menu_asks_for_it_and_the_board_still_obeys() {
    script(&[], "").expect("■ NumLock");
    let run = script(&[], "numlock kp1");
    run.expect("allumez le voyant NumLock").expect("· NumLock");
    assert_eq!(run.position, None);
    assert_eq!(script(&["--white", "human"], "1 numlock kp2 kp2 kp5 kpenter kpenter kp9").moves, ["c4d5"]);
}

#[test]
fn the_top_row_of_azerty_works_as_digits() {
    script(&[], "- ").expect("Tutorial 1/8");
    assert_eq!(script(&["--white", "human"], "& é é ( ( ç").moves, ["c4d5"]);
}

#[test]
fn the_arrows_and_the_mouse_work_the_menu() {
    script(&[], "down up up enter").expect("Tutorial 1/8");
    script(&[], "click:30,19").expect("Tutorial 1/8");
    script(&[], "click:3,24").expect("Kris Burm");
}

#[test]
fn the_other_game_has_its_own_title_and_the_same_menu() {
    for run in [script(&[], "kp+"), script(&[], "tab"), script(&["--game", "yinsh"], "")] {
        run.expect("Kris Burm").expect("6  Tuteur").expect("7  Quitter");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_one_line_says_what_works() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        support::abalone(&["--data-dir", text_of(folder.path())]).env_remove("DISPLAY").output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1));
    assert!(error.contains("--terminal") && error.contains("script"), "{error}");
}
