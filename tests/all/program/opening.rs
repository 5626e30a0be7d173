//! Opening a game is not playing it, and what is written on a game stays with it.

use std::fs;

use super::analysis::typed;
use super::files::{OPENING, folder_with, in_folder, saves_in};
use super::learning::{PROGRESS, RESIGN};
use super::*;

const WON_BY_BLACK: &[u8] = include_bytes!("../../data/records/cases/playstrategy.pgn");
const FORMAT_1: &[u8] = include_bytes!("../../data/format-1.sav");
const UNFINISHED: &[u8] = b"[Black \"Ann\"]\n[White \"Bob\"]\n[TimeControl \"300\"]\n\n1. a1b2 *\n";
const RESIGNED: &[u8] =
    b"[Event \"Cup\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n[Termination \"resignation\"]\n\n\
    1. a1b2 i5h5 (1... i9h8) 0-1\n";
const ANOTHER_GAME: &str = "1 kp2 kp2 kp5 kp5 kp7";

fn files_in(folder: &tempfile::TempDir) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| (text_of(&path).to_owned(), fs::read(&path).unwrap())).collect();
    files.sort();
    files
}

/// The record of a save, on one line.
fn record_in(folder: &tempfile::TempDir, name: &str) -> String {
    let output =
        support::abalone(&["replay", "--record", text_of(&folder.path().join(name))]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().replace('\n', " ")
}

#[test]
fn a_finished_record_opens_finished_and_an_hour_of_looking_changes_nothing() {
    let folder = folder_with(&[("game.pgn", WON_BY_BLACK)]);
    let before = files_in(&folder);
    let looked_at = in_folder(&folder, "5 kp5 wait:1h kp+ f6 kp0 a kp0 wait:1h");
    looked_at
        .expect("Noir gagne. C'est le résultat que donne le fichier.")
        .expect("Noir (Noir)   Blanc (Blanc)");
    assert_eq!((looked_at.moves.len(), looked_at.result.as_deref()), (25, Some("black")));
    assert!(files_in(&folder) == before && looked_at.tones.is_empty());
    in_folder(&folder, "5 kp5 wait:1h do:export");
    let exported = fs::read_to_string(folder.path().join("abalone-001.apgn")).unwrap();
    assert!(
        exported.contains("[Result \"1-0\"]") && exported.contains("[Date \"2026.06.01\"]"),
        "{exported}"
    );
}

#[test]
fn only_a_win_of_a_person_here_is_a_victory() {
    script(&["--white", "human"], &format!("{OPENING} {RESIGN}")).expect("VICTOIRE");
    in_folder(&folder_with(&[("game.pgn", WON_BY_BLACK)]), "5 kp5").expect(" FIN ");
    script(&["--level", "easy", "--win", "1"], "4 1").expect(" FIN ");
}

#[test]
fn two_named_people_keep_their_seats_and_their_clocks_wait_for_a_move() {
    let folder = folder_with(&[("game.apgn", UNFINISHED)]);
    let looked_at = in_folder(&folder, "5 kp5 kp2 kp9 wait:1h");
    assert_eq!(looked_at.expect("Noir (Ann)   Blanc (Bob)").expect("5:00").moves, ["a1b2"]);
    assert!(looked_at.result.is_none() && saves_in(folder.path()).is_empty());
    let gone_on = in_folder(&folder, "5 kp5 : type:i5h5 enter wait:1min");
    assert_eq!(gone_on.expect("4:00").moves, ["a1b2", "i5h5"]);
    let undone = in_folder(&folder, "5 kp5 f3 wait:1h kp8");
    assert_eq!(undone.expect("Les pendules partent").result, None);
}

#[test]
fn the_computer_takes_a_seat_that_has_no_name_only_when_it_is_told_to_and_the_record_says_so() {
    let folder = folder_with(&[("moves.txt", b"1. a1b2")]);
    assert_eq!(in_folder(&folder, "5 kp5 wait:1h").expect("arrêtée").moves.len(), 1);
    assert_eq!(in_folder(&folder, "5 kp5 kp5").moves.len(), 2);
    assert!(record_in(&folder, "autosave.sav").contains("[White \"ABALONE 94 (normal)\"]"));
}

#[test]
fn a_seat_that_the_command_line_gives_to_the_computer_makes_a_new_game() {
    let folder = folder_with(&[("game.apgn", UNFINISHED)]);
    let file = folder.path().join("game.apgn");
    let options = ["--data-dir", text_of(folder.path()), "--load", text_of(&file), "--white", "computer"];
    assert_eq!(script(&options, "").expect("Noir (Ann)   Blanc (normal)").moves.len(), 2);
    assert!(!record_in(&folder, "autosave.sav").contains("Bob"));
}

#[test]
fn opening_a_game_leaves_the_menus_level_and_saving_it_leaves_its_date() {
    let folder = folder_with(&[("old.sav", FORMAT_1)]);
    in_folder(&folder, "5 kp5").expect("Blanc (dur)");
    in_folder(&folder, "5 kp5 kp0 kp5 1").expect("Blanc (normal)");
    let dated = 1_000_000_000_i64.to_le_bytes();
    let at = FORMAT_1.windows(8).position(|bytes| bytes == 770_472_000_i64.to_le_bytes()).unwrap();
    let mut save = [&FORMAT_1[..at], &dated, &FORMAT_1[at + 8..FORMAT_1.len() - 4]].concat();
    save.extend(crc32fast::hash(&save).to_le_bytes());
    let folder = folder_with(&[("old.sav", &save)]);
    in_folder(&folder, "5 kp5 f2 a ; type:hm enter");
    let list = in_folder(&folder, "5");
    assert_eq!(list.expect("1/3").screen.iter().filter(|line| line.contains("║ 09/09/2001")).count(), 3);
}

#[test]
#[cfg(unix)]
fn a_records_date_is_that_of_the_players_zone() {
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1.sav");
    // It was played at noon, UTC.
    for (zone, date) in [("UTC0", "1994.06.01"), ("<+14>-14", "1994.06.02")] {
        let output = support::abalone(&["replay", "--record", save]).env("TZ", zone).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(date), "{zone}");
    }
}

#[test]
fn an_edit_stays_when_another_game_starts_whatever_copies_there_are() {
    let (side_line, comment) = (format!("< {}", typed("a5b5")), "; type:hm enter");
    for (first, then, has, lacks) in [
        (side_line.as_str(), "do:promote".to_owned(), "1. a5b5 (1. ", "1. c4"),
        (&side_line, "backspace kp5".to_owned(), "1. c4d5", "a5b5"),
        (comment, "; backspace backspace enter".to_owned(), "1. c4d5", "hm"),
    ] {
        let folder = folder_with(&[]);
        in_folder(&folder, &format!("{OPENING} a {first} f2 {then}"));
        in_folder(&folder, ANOTHER_GAME);
        let kept = record_in(&folder, "unfinished-001.sav");
        assert!(kept.contains(has) && !kept.replace("(1. ", "").contains(lacks), "{kept}");
    }
}

#[test]
fn promoting_in_a_finished_game_that_was_pasted_keeps_that_game() {
    let folder = folder_with(&[("game.apgn", RESIGNED)]);
    in_folder(&folder, "5 do:copy do:paste a tab do:promote").expect("nouvelle partie");
    assert!(record_in(&folder, "finished-001.sav").contains("i5h5 (1... i9h8) 0-1"));
    let promoted = record_in(&folder, "autosave.sav");
    assert!(promoted.contains("1. a1b2 i9h8") && !promoted.contains("Termination"), "{promoted}");
}

#[test]
fn a_game_that_is_pasted_twice_stands_once() {
    let folder = folder_with(&[("game.apgn", RESIGNED)]);
    in_folder(&folder, "5 do:copy do:paste do:back do:paste");
    in_folder(&folder, ANOTHER_GAME);
    in_folder(&folder, "5 kp1 do:copy do:paste");
    assert_eq!(saves_in(folder.path()).len(), 2);
}

#[test]
fn a_comment_on_a_timed_game_leaves_it_in_one_file() {
    let folder = folder_with(&[]);
    script(&["--data-dir", text_of(folder.path()), "--clock", "5min"], &format!("{OPENING} wait:9s"));
    in_folder(&folder, ANOTHER_GAME);
    in_folder(&folder, "5 kp2 do:analyse kp+ ; type:hm enter");
    assert!(saves_in(folder.path()).len() == 2 && record_in(&folder, "autosave.sav").contains("hm}"));
}

#[test]
fn playing_on_starts_a_new_game_that_says_who_plays_and_has_nothing_of_the_old_end() {
    let folder = folder_with(&[("game.apgn", RESIGNED)]);
    in_folder(&folder, "5 kp5").expect("Noir abandonne").expect("Tab Jouer d'ici");
    in_folder(&folder, "5 kp5 tab")
        .expect("Nouvelle partie d'ici, non classée : Noir (humain)   Blanc (normal)");
    assert_eq!(in_folder(&folder, "5 kp5 tab : type:a5b5 enter").moves.len(), 4);
    let record = record_in(&folder, "autosave.sav");
    assert!(["Termination", "Ann", "Bob", "Cup", "0-1"].iter().all(|old| !record.contains(old)), "{record}");
    in_folder(&folder, PROGRESS).expect("Finissez une partie");
}
