//! The settings in the options.

use abalone94::rules::{Abalone, Game};

use super::files::{OPENING, folder_with, in_folder};
use super::*;

const NEXT_GAME: &str = "do:options do:next";
const OPPONENT: &str = "do:options do:next do:next";
const DISPLAY: &str = "do:options do:previous";

#[test]
fn the_settings_are_set_on_the_keypad_and_kept_between_runs_except_turbo() {
    let folder = folder_with(&[]);
    let next_game = "kp+ kp2 kp6 kp2 kp6";
    let opponent = "kp+ kp2 kp2 kp2 kp2 kp4";
    let display = "kp+ kp6 kp2 kp6 kp1 kp6";
    in_folder(&folder, &format!("kp. kp5 kp. {next_game} {opponent} {display} kp5")).expect("■ Turbo");
    let run = in_folder(&folder, "1 enter");
    run.expect("386DX 33 MHz").expect("· Turbo").expect("White (normal)");
    assert!(run.tones.is_empty() && run.position.unwrap().starts_with("ww.bb/"));
    in_folder(&folder, NEXT_GAME).expect("Marbles to win                      6");
    in_folder(&folder, DISPLAY).expect("CRT look                          yes");
}

#[test]
fn accept_changes_nothing_that_was_not_changed() {
    let folder = folder_with(&[]);
    for tab in [NEXT_GAME, OPPONENT, DISPLAY] {
        for line in 0..9 {
            let run = in_folder(&folder, &format!("{tab} {} enter", "do:down ".repeat(line)));
            assert!(run.offers("play") && !folder.path().join("settings.ini").exists(), "{tab}, line {line}");
        }
    }
}

#[test]
fn after_a_name_is_typed_enter_accepts_all_and_cancel_drops_all() {
    let changed = format!("{NEXT_GAME} do:down do:right do:last do:up do:right type:Zoé enter");
    let accepted = script(&[], &format!("{changed} enter 1"));
    assert!(accepted.shows("Noir (Zoé)") && accepted.position.unwrap().starts_with("ww.bb/"));
    let cancelled = script(&[], &format!("{changed} kp0 1"));
    assert!(cancelled.shows("Noir (humain)") && cancelled.position.unwrap() == Abalone::START);
}

#[test]
fn a_layout_is_picked_from_a_list_that_shows_each_by_keypad_or_by_mouse() {
    let start = |keys: &str| script(&[], &format!("{NEXT_GAME} {keys} do:accept do:play")).position.unwrap();
    script(&[], &format!("{NEXT_GAME} kp2 kp3 kp1")).expect("═ vraie marguerite ═").expect("62/62");
    script(&["--lang", "en"], &format!("{NEXT_GAME} kp2 kp3 kp1")).expect("═ windmill ═");
    assert!(start("kp2 kp3 kp2 kp2 kp5").starts_with("wwwww/.wwww./"));
    assert_eq!(start("kp2 kp3 kp2 kp2 kp0"), Abalone::START);
    script(&[], &format!("{NEXT_GAME} click:5,4 click:5,2")).expect("═ marguerite belge ═").expect("2/62");
    assert!(start("click:5,4 click:5,2 click:5,2").starts_with("ww.bb/"));
}

#[test]
fn a_setting_that_waits_for_the_next_game_says_so() {
    script(&[], OPPONENT).expect("◄ normal ►   dès la prochaine partie");
    let star = format!("{OPENING} {NEXT_GAME} do:down {}", "do:right ".repeat(11));
    script(&[], &star).expect("═ l'étoile ═");
    assert_eq!(script(&[], &format!("{star} do:accept")).expect("attend la prochaine partie").moves.len(), 2);
    assert!(
        script(&[], &format!("{star} do:accept do:back do:yes do:play"))
            .position
            .unwrap()
            .starts_with("b...w/")
    );
    assert!(!script(&[], &format!("{OPENING} {DISPLAY} do:right do:accept")).shows("next game"));
}

#[test]
fn the_skills_and_the_levels_are_one_ladder_with_two_ends() {
    let level_after = |keys: String| {
        let run = script(&["--lang", "en"], &format!("do:opponent {keys}"));
        run.screen[3].split(['◄', '►']).nth(1).unwrap().trim().to_owned()
    };
    let ladder: Vec<String> =
        (0..27).map(|rungs| level_after("kp4 ".repeat(30) + &"kp6 ".repeat(rungs))).collect();
    let (skills, levels): (Vec<_>, Vec<_>) =
        ladder.iter().cloned().partition(|name| name.starts_with("skill"));
    assert_eq!(skills, Vec::from_iter((1..=20).map(|skill| format!("skill {skill}"))));
    assert_eq!(levels, ["easy", "normal", "hard", "expert", "master", "max", "max"]);
    assert_eq!(ladder[5..9], ["skill 6", "easy", "skill 7", "normal"]);
}

#[test]
fn an_action_is_shown_only_with_a_key_that_does_it_there() {
    let key_of = |run: &Run, label: &str| {
        let line = run.screen.iter().find_map(|line| line.split_once(label)).unwrap().1;
        String::from_iter(line.chars().take(36 - label.chars().count())).trim().to_owned()
    };
    let run = script(&["--lang", "en"], &format!("{OPENING} do:options"));
    assert_eq!(["Save the game", "Take back"].map(|label| key_of(&run, label)), ["*", ""]);
    let on_title = script(&["--lang", "en"], "do:options");
    assert!(key_of(&on_title, "Load a game").is_empty() && !on_title.shows("8 Lessons"));
}
