//! Which games count for the player's rating.

use std::fs;

use super::files::{OPENING, folder_with, in_folder};
use super::learning::{PROGRESS, RESIGN, winning_keys};
use super::*;

const ANOTHER_GAME: &str = "1 kp2 kp2 kp5 kp5 kp7";

fn against_skill_1(folder: &tempfile::TempDir, keys: &str) -> Run {
    script(&["--data-dir", text_of(folder.path()), "--skill", "1", "--seed", "7"], keys)
}

fn rated_games(folder: &tempfile::TempDir) -> String {
    let page = in_folder(folder, PROGRESS);
    let line = page.screen.iter().find_map(|line| line.split_once("Parties classées")).unwrap().1;
    line.split_whitespace().next().unwrap().to_owned()
}

#[test]
fn hard_never_loses_on_time_and_a_game_in_which_it_had_to_hurry_is_not_rated() {
    let options = ["--level", "hard", "--clock", "15min"];
    let whole_game = script(&[&options[..], &["--black", "computer"]].concat(), "1");
    assert!(whole_game.result.is_some() && whole_game.moves.len() > 40 && !whole_game.shows("plus de temps"));
    script(&options, &format!("{OPENING} {RESIGN}")).expect("non classée : l'ordinateur a dû abréger");
    script(&["--clock", "15min"], &format!("{OPENING} {RESIGN}")).expect("Votre classement");
}

#[test]
fn a_game_is_rated_only_to_the_usual_score_or_more() {
    script(&["--skill", "1", "--win", "1"], &winning_keys(1)).expect("moins que le score habituel");
    script(&["--skill", "1", "--win", "6"], &format!("{OPENING} {RESIGN}")).expect("Votre classement : 320");
}

#[test]
fn a_game_that_was_begun_elsewhere_is_not_rated() {
    let elsewhere = folder_with(&[]);
    against_skill_1(&elsewhere, OPENING);
    let save = fs::read(elsewhere.path().join("autosave.sav")).unwrap();
    in_folder(&folder_with(&[("friend.sav", &save)]), &format!("5 kp5 {RESIGN}")).expect("vient d'ailleurs");
    in_folder(&elsewhere, &format!("5 kp5 {RESIGN}")).expect("Votre classement : 320");
}

#[test]
fn help_is_remembered_when_the_player_leaves_without_moving() {
    for help in ["5 kp5 f1", "5 kp5 f6", "5 kp5 a", "5 do:review", "5 do:analyse", "5 kp2 kp5 f1"] {
        let folder = folder_with(&[]);
        against_skill_1(&folder, &format!("{OPENING} f2"));
        let save = fs::read(folder.path().join("autosave.sav")).unwrap();
        in_folder(&folder, help);
        assert_eq!(fs::read(folder.path().join("autosave.sav")).unwrap(), save, "{help}");
        in_folder(&folder, &format!("5 kp5 {RESIGN}")).expect("non classée : aide");
    }
}

#[test]
fn going_back_to_an_earlier_copy_is_a_move_taken_back() {
    let folder = folder_with(&[]);
    against_skill_1(&folder, &format!("{OPENING} f2 : type:a1b2 enter"));
    in_folder(&folder, &format!("5 kp2 kp5 {RESIGN}")).expect("Les deux sont gardées");
    in_folder(&folder, PROGRESS).expect("perdue    non classée");
}

#[test]
fn a_loss_stays_when_its_game_is_deleted_and_an_earlier_copy_is_played_again() {
    let folder = folder_with(&[]);
    against_skill_1(&folder, &format!("{OPENING} f2 {RESIGN} kp0 5 do:delete do:yes"));
    in_folder(&folder, &format!("5 kp5 : type:a1b2 enter {RESIGN}"));
    assert_eq!(rated_games(&folder), "1");
    in_folder(&folder, PROGRESS).expect("320 (-180)");
}

#[test]
fn a_resignation_that_is_taken_back_is_no_loss() {
    let folder = folder_with(&[]);
    against_skill_1(&folder, &format!("{OPENING} {RESIGN} do:undo")).expect("Le résultat est retiré");
    assert!(!in_folder(&folder, PROGRESS).expect("500").shows("perdue"));
    in_folder(&folder, &format!("5 kp5 {RESIGN}")).expect("non classée : aide");
    in_folder(&folder, PROGRESS).expect("perdue    non classée");
}

#[test]
fn of_two_ends_of_one_game_the_second_counts_once_the_first_is_taken_back() {
    let folder = folder_with(&[]);
    against_skill_1(&folder, &format!("{OPENING} f2 : type:b1c1 enter {RESIGN}"));
    against_skill_1(&folder, &format!("5 kp2 kp5 {RESIGN} enter")).expect("figure déjà");
    against_skill_1(&folder, "5 kp2 kp5 do:undo");
    in_folder(&folder, PROGRESS).expect("perdue    non classée");
    assert_eq!(rated_games(&folder), "0");
}

#[test]
fn two_games_under_one_seed_both_count() {
    let folder = folder_with(&[]);
    for _ in 0..2 {
        against_skill_1(&folder, OPENING);
        against_skill_1(&folder, &format!("5 kp5 {RESIGN}")).expect("Votre classement");
    }
    assert_eq!(rated_games(&folder), "2");
}

#[test]
fn a_result_that_the_disk_refused_is_entered_later_even_after_another_game() {
    let folder = folder_with(&[]);
    let progress = folder.path().join("progress.a94");
    fs::create_dir(&progress).unwrap();
    against_skill_1(&folder, &format!("{OPENING} {RESIGN}")).expect("ne sont pas conservés");
    against_skill_1(&folder, ANOTHER_GAME).expect("uncounted-001.sav");
    fs::remove_dir(&progress).unwrap();
    assert_eq!(rated_games(&folder), "1");
    assert!(folder.path().join("finished-001.sav").exists());
}

#[test]
fn a_result_that_a_crash_has_cut_off_is_entered_at_the_next_start() {
    let folder = folder_with(&[]);
    against_skill_1(&folder, &format!("{OPENING} {RESIGN}"));
    fs::remove_file(folder.path().join("progress.a94")).unwrap();
    against_skill_1(&folder, ANOTHER_GAME);
    assert_eq!(rated_games(&folder), "1");
}

#[test]
fn a_change_of_level_waits_for_the_next_game() {
    let changed = format!("{OPENING} do:options do:next do:next do:left do:left do:accept");
    script(&[], &format!("{changed} {RESIGN}")).expect("Blanc (normal)").expect("Votre classement");
    script(&[], &format!("{changed} kp0 kp5 1")).expect("Blanc (facile)");
    script(&[], &format!("{changed} {RESIGN} tab")).expect("Noir (facile)");
}
