//! Every game is kept, whole and once, and menu 5 finds it.

use std::fs;

use super::files::{OPENING, folder_with, in_folder, saves_in};
use super::*;

const RESIGN: &str = "do:resign do:yes";
const OTHER_OPENING: &str = "1 kp2 kp2 kp5 kp5 kp7";
const ANNOTATED: &str = "[Event \"Club night\"]\n[Site \"Dijon\"]\n[Date \"2019.03.02\"]\n[Black \"Hélène\"]\n\
    [White \"Łukasz\"]\n[Result \"0-1\"]\n\n1. a1b2 {solid} i5h5!? (1... i9h8 {also played} 2. a5b5) 2. a5b5 0-1\n";

fn games_in(folder: &tempfile::TempDir) -> Vec<Vec<String>> {
    let mut games: Vec<_> = saves_in(folder.path()).iter().map(|path| saved_moves(path).unwrap()).collect();
    games.sort();
    games
}

#[test]
fn a_finished_game_is_kept_when_another_begins_or_goes_on_from_its_review() {
    for next in [format!("do:back {OTHER_OPENING}"), "f6 kp7 do:play-on kp2 kp2 kp5 kp5 kp7".to_owned()] {
        let folder = folder_with(&[]);
        let finished = script(&[], OPENING).moves;
        let going_on = in_folder(&folder, &format!("{OPENING} {RESIGN} {next}")).moves;
        assert_ne!(going_on, finished);
        in_folder(&folder, "5 kp2").expect("finished-001.sav").expect("Blanc gagne").expect("2/2");
        let reopened = in_folder(&folder, "5 kp2 kp5");
        assert_eq!((reopened.moves, reopened.result.as_deref()), (finished, Some("white")));
    }
}

#[test]
fn going_back_and_forth_between_two_games_leaves_one_file_each() {
    let folder = folder_with(&[]);
    in_folder(&folder, OPENING);
    in_folder(&folder, OTHER_OPENING);
    for keys in ["kp- kp+", "kp- kp+", "kp1 kp5 kp5 kp7", "kp- kp+"] {
        in_folder(&folder, &format!("5 kp2 kp5 {keys}"));
        assert_eq!(games_in(&folder).len(), 2);
    }
}

#[test]
fn undone_moves_are_kept_and_can_be_redone_after_a_restart() {
    let folder = folder_with(&[]);
    let played = script(&[], &format!("{OPENING} kp9 kp5 kp5 kp1")).moves;
    assert_eq!(in_folder(&folder, &format!("{OPENING} kp9 kp5 kp5 kp1 f3 f3 f3 esc enter")).moves.len(), 0);
    assert_eq!((played.len(), in_folder(&folder, "5 kp5 f4 f4").moves), (4, played));
}

#[test]
fn all_of_a_record_survives_loading_saving_and_exporting() {
    let folder = folder_with(&[("club.apgn", ANNOTATED.as_bytes())]);
    in_folder(&folder, "5 kp5 wait:0s f2").expect("Hélène").expect("ukasz");
    let save = folder.path().join("abalone-001.sav");
    let options = ["--data-dir", text_of(folder.path()), "--load", text_of(&save), "--white", "human"];
    script(&options, "do:export").expect("abalone-002.apgn");
    let exported = fs::read_to_string(folder.path().join("abalone-002.apgn")).unwrap().replace('\n', " ");
    let tags = ANNOTATED.lines().take_while(|line| !line.is_empty());
    for part in tags.chain(["{solid}", "i5h5!?", "(1... i9h8 {also played} 2. a5b5)", "a5b5 0-1"]) {
        assert!(exported.contains(part), "no {part} in {exported}");
    }
}

#[test]
fn deleting_asks_first_and_the_game_can_be_brought_back_in_a_later_run() {
    let folder = folder_with(&[]);
    in_folder(&folder, &format!("{OPENING} f2"));
    let copy = fs::read(folder.path().join("abalone-001.sav")).unwrap();
    in_folder(&folder, "5 kp2 do:delete").expect("Supprimer ?");
    in_folder(&folder, "5 kp2 do:delete do:no");
    assert_eq!(saves_in(folder.path()).len(), 2);
    for way_back in ["do:undo", "do:trash do:restore do:back"] {
        in_folder(&folder, "5 kp2 do:delete do:yes").expect("1/1");
        assert_eq!(saves_in(folder.path()), [folder.path().join("autosave.sav")]);
        in_folder(&folder, "5 do:trash").expect("abalone-001.sav");
        in_folder(&folder, &format!("5 {way_back}")).expect("abalone-001.sav").expect("/2");
        assert_eq!(fs::read(folder.path().join("abalone-001.sav")).unwrap(), copy);
    }
    in_folder(&folder, "5 do:undo").expect("aucune partie supprimée");
}

#[test]
fn a_game_that_is_brought_back_is_still_the_players_own_and_replaces_nothing() {
    let folder = folder_with(&[]);
    in_folder(&folder, &format!("{OPENING} kp0 kp5 5 do:delete do:yes"));
    in_folder(&folder, OTHER_OPENING);
    in_folder(&folder, &format!("5 do:undo kp5 {RESIGN}")).expect("Votre classement");
    assert_eq!(games_in(&folder).len(), 2);

    let folder = folder_with(&[("club.txt", b"1. a1b2")]);
    in_folder(&folder, "5 do:delete do:yes");
    fs::write(folder.path().join("club.txt"), "1. a2b3").unwrap();
    in_folder(&folder, "5 do:undo").expect("restored-001.txt");
    assert_eq!(fs::read(folder.path().join("club.txt")).unwrap(), b"1. a2b3");
}

#[test]
fn only_a_deliberate_yes_erases_a_game_for_good() {
    let folder = folder_with(&[("club.txt", b"1. a1b2")]);
    in_folder(&folder, "5 do:delete do:yes do:trash do:erase enter").expect("club.txt");
    in_folder(&folder, "5 do:trash do:erase kp4 kp5").expect("effacé pour de bon");
    let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(names.into_iter().all(|name| name.to_string_lossy().starts_with('.')));
}

#[test]
fn moves_that_are_deleted_on_the_analysis_board_can_be_brought_back() {
    let folder = folder_with(&[]);
    let played = script(&[], OPENING).moves;
    in_folder(&folder, &format!("{OPENING} a kp- do:delete do:yes"));
    assert_eq!(saved_moves(&folder.path().join("autosave.sav")).unwrap().len(), 0);
    assert_eq!(in_folder(&folder, "5 do:undo kp5").moves, played);
}

fn forty_games() -> tempfile::TempDir {
    let games: String =
        (1..=40).map(|number| format!("[Black \"P{number}\"]\n1. a1b2 i5h5 1-0\n\n")).collect();
    folder_with(&[("club.apgn", games.as_bytes())])
}

#[test]
fn paging_a_list_shows_each_game_once() {
    let folder = forty_games();
    for (keys, first) in [("", 1), ("kp+", 20), ("pgdn", 20), ("kp+ kp-", 1)] {
        let page = in_folder(&folder, &format!("5 {keys}"));
        let shown: Vec<usize> = (1..=40).filter(|number| page.shows(&format!(" P{number} "))).collect();
        assert_eq!(shown, Vec::from_iter(first..first + 19), "{keys}");
    }
}

#[test]
fn going_back_from_a_game_of_a_list_leads_to_the_same_place_in_that_list() {
    let folder = forty_games();
    let list = in_folder(&folder, "5 kp+ kp2").screen;
    for there_and_back in ["do:analyse kp0", "do:review kp0", "do:review do:analyse kp0 kp0", "kp5 kp0"] {
        assert_eq!(
            in_folder(&folder, &format!("5 kp+ kp2 {there_and_back}")).screen,
            list,
            "{there_and_back}"
        );
    }
}

#[test]
fn the_keypad_walks_to_a_game_in_another_folder() {
    let root = folder_with(&[]);
    fs::create_dir_all(root.path().join("club/2019")).unwrap();
    fs::write(root.path().join("club/2019/final.txt"), "1. a1b2 i5h5").unwrap();
    let data = root.path().join("data");
    let walk = |keys| script(&["--data-dir", text_of(&data)], &format!("5 kp4 kp2 kp6 kp2 kp5 kp2 {keys}"));
    assert_eq!(walk("kp5").moves, ["a1b2", "i5h5"]);
    assert!(!walk("").expect("final.txt").offers("delete"));
    walk("kp4 kp4").expect("[club]");
}

#[test]
fn a_copied_game_or_position_can_be_pasted() {
    let played = script(&[], OPENING);
    let pasted = |copy| script(&[], &format!("{OPENING} {copy} kp0 kp5 5 do:paste"));
    assert_eq!(pasted("do:copy").moves, played.moves);
    let position = pasted("do:copy-position");
    assert_eq!((position.moves.len(), position.position), (0, played.position));
    script(&[], "5 ctrl-v").expect("Le presse-papiers est vide");
}
