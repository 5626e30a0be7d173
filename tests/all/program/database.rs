//! Menu 5 as a database: searches, filters, collections, imports and backups.

use std::fs;

use super::files::{OPENING, folder_with, in_folder};
use super::*;
use crate::support::CLUB;

const FIRST_COLLECTION: &str = "5 do:collections kp2 kp5";

pub fn club() -> tempfile::TempDir {
    folder_with(&[("club.apgn", CLUB.as_bytes())])
}

/// A data folder into which the club's games have been imported.
fn imported() -> tempfile::TempDir {
    let (source, data) = (club(), folder_with(&[]));
    let file = source.path().join("club.apgn");
    assert!(
        support::abalone(&["import", text_of(&file), "--data-dir", text_of(data.path())])
            .output()
            .unwrap()
            .status
            .success()
    );
    data
}

/// Black and White of each line.
pub fn pairings(run: &Run) -> Vec<String> {
    let lines = run.screen.iter().filter(|line| line.contains(" ABA "));
    let name = |line: &str, column| String::from_iter(line.chars().skip(column).take(14)).trim().to_owned();
    lines.map(|line| format!("{}-{}", name(line, 17), name(line, 32))).collect()
}

#[test]
fn the_list_narrows_with_each_letter_on_the_keyboard_and_on_the_keypad() {
    let folder = club();
    for (keys, count) in [
        ("a", 3),
        ("a n n", 3),
        ("type:ANNA", 1),
        ("type:anna backspace", 3),
        ("type:anna esc", 5),
        ("type:cup", 2),
    ] {
        assert_eq!(pairings(&in_folder(&folder, &format!("5 {keys}"))).len(), count, "{keys}");
    }
    in_folder(&folder, "5 do:search kp6 kp5 kp2 kp2 kp4 kp5").expect("Recherche : bo").expect("1/3");
    in_folder(&folder, "5 do:search kp6 kp5 kp0").expect("1/5");
    assert!(!in_folder(&folder, "5 b backspace backspace").shows("Supprimer"));
    in_folder(&folder, "5 type:zz").expect("Aucune partie ne convient");
}

#[test]
fn the_filters_add_up_and_are_cleared_together() {
    let folder = club();
    for (keys, wanted) in [
        ("type:helene do:filter-result kp2 kp2 kp5", &["Bob-Hélène"][..]),
        ("do:filter-player kp2 kp2 kp5 do:filter-side kp2 kp2 kp5", &["Hélène-Bob"]),
        ("do:filter-date kp2 kp2 kp5", &["Ann-Helene Roy"]),
        (
            "do:filter-date kp1 kp5 type:2019-11 enter type:x enter backspace type:2020 enter",
            &["Bob-Hélène", "Ann-Helene Roy"],
        ),
        ("do:filter-game kp1 kp5", &[]),
        ("type:league do:filter-layout kp2 kp5 do:sort kp2 kp5", &["Hélène-Ann", "Ann-Helene Roy"]),
    ] {
        assert_eq!(pairings(&in_folder(&folder, &format!("5 {keys}"))), wanted, "{keys}");
        in_folder(&folder, &format!("5 {keys} do:clear-filters")).expect("1/5");
    }
}

#[test]
fn my_losses_are_those_of_the_person_who_has_played_here() {
    let folder = club();
    let lost = format!("2 {OPENING} do:resign do:yes do:back 5");
    assert_eq!(
        pairings(&in_folder(&folder, &format!("{lost} do:filter-result kp2 kp2 kp5"))),
        ["humain-PC dur"]
    );
    assert_eq!(pairings(&in_folder(&folder, "5 type:dur")), ["humain-PC dur"]);
}

#[test]
fn a_note_on_an_imported_game_stays_with_that_game_in_its_collection_and_in_its_export() {
    for (folder, list) in [(imported(), FIRST_COLLECTION), (club(), "5")] {
        in_folder(&folder, &format!("{list} kp2 do:analyse kp+ ; type:hm enter kp0")).expect("/5");
        in_folder(&folder, OPENING);
        in_folder(&folder, &format!("{list} type:bob do:filter-date kp2 kp5 do:sort kp2 kp5 do:analyse kp+"))
            .expect("hm");
        in_folder(&folder, &format!("{list} do:filter-date kp2 kp2 kp2 kp5 do:export"))
            .expect("2 parties, dans exported-001.apgn");
        assert_eq!(
            fs::read_to_string(folder.path().join("exported-001.apgn")).unwrap().matches("{hm}").count(),
            1
        );
        in_folder(&folder, "5").expect("1/6");
    }
}

#[test]
fn a_note_on_a_game_of_a_file_elsewhere_is_there_when_it_is_opened_again_and_the_file_is_not_written() {
    let root = club();
    let run = |keys| {
        script(&["--data-dir", text_of(&root.path().join("data"))], &format!("5 kp4 kp1 kp5 kp2 {keys}"))
    };
    run("do:analyse kp+ ; type:hm enter");
    run("do:analyse kp+ ; type:mm enter").expect("hmmm");
    assert_eq!(fs::read_to_string(root.path().join("club.apgn")).unwrap(), CLUB);
    assert_eq!(super::files::saves_in(&root.path().join("data")).len(), 1);
}

#[test]
fn an_imported_game_keeps_its_moves_and_its_result_whatever_is_played_in_it() {
    let answers = |folder: &tempfile::TempDir| {
        let ask = |command| {
            support::abalone(&[command, "--data-dir", text_of(folder.path()), "--player", "anna"])
                .output()
                .unwrap()
        };
        ["games", "explore"].map(|command| String::from_utf8(ask(command).stdout).unwrap())
    };
    let [listed, explored] = answers(&club());
    for (folder, keys, lines) in [
        (imported(), "kp5 kp- kp+ : type:i5h5 enter", 1),
        (imported(), "tab kp+ backspace do:yes", 2),
        (club(), "kp5 kp-", 2),
        (club(), "kp5 do:resign do:yes", 2),
    ] {
        in_folder(&folder, &format!("5 kp1 {keys}"));
        let [games, moves] = answers(&folder);
        assert!(
            games.contains(&listed) && games.lines().count() == lines && moves == explored,
            "{keys}: {games}{moves}"
        );
    }
}

#[test]
fn an_export_changes_no_count_even_when_its_game_goes_on_or_is_deleted() {
    let folder = imported();
    in_folder(&folder, &format!("{OPENING} do:export kp0 kp5 5 do:export kp5 do:resign do:yes"));
    in_folder(&folder, "a do:explore").expect(" 6 parties ");
    in_folder(&folder, "5 type:anna do:delete do:yes").expect("0/0");
    fs::write(folder.path().join("club.apgn"), CLUB).unwrap();
    in_folder(&folder, "5 type:roy do:delete do:yes").expect("club.apgn l'a aussi").expect("1/1");
}

#[test]
fn a_game_of_mine_in_a_collection_is_that_game_as_it_goes_on() {
    let folder = imported();
    in_folder(&folder, &format!("{OPENING} kp0 kp5 5 do:collect kp5")).expect("Ajouté à club : 1 partie");
    in_folder(&folder, "5 type:humain do:collect kp5").expect("Déjà là : 1 partie");
    let moves = in_folder(&folder, &format!("{FIRST_COLLECTION} kp1 kp5 : type:a1b2 enter")).moves;
    assert_eq!(
        (in_folder(&folder, &format!("{FIRST_COLLECTION} kp1 kp5")).moves, moves.len()),
        (moves.clone(), 4)
    );
    in_folder(&folder, &format!("{FIRST_COLLECTION} kp1 do:delete do:yes"))
        .expect("reste au menu 5")
        .expect("5/5");
    in_folder(&folder, "5").expect("1/6");
}

#[test]
fn a_collection_is_renamed_and_it_or_a_game_of_it_is_deleted_and_brought_back() {
    let folder = imported();
    in_folder(&folder, &format!("{FIRST_COLLECTION} do:rename type:s enter")).expect(" clubs ").expect("1/5");
    in_folder(&folder, &format!("{FIRST_COLLECTION} do:delete-collection enter")).expect("1/5");
    in_folder(&folder, &format!("{FIRST_COLLECTION} do:delete-collection do:yes")).expect("0/0");
    in_folder(&folder, "5 do:trash").expect("clubs : 5 parties");
    in_folder(&folder, "5 do:undo").expect("1/5");
    for list in ["5", FIRST_COLLECTION] {
        let before = pairings(&in_folder(&folder, list));
        assert_eq!(pairings(&in_folder(&folder, &format!("{list} do:delete do:yes"))), before[1..]);
        in_folder(&folder, "5 do:undo").expect("/5");
        assert_eq!(pairings(&in_folder(&folder, FIRST_COLLECTION)).pop().as_ref(), before.first());
    }
}

#[test]
fn the_keypad_imports_a_folder_and_takes_a_backup_to_another_data_folder() {
    let root = folder_with(&[]);
    fs::create_dir(root.path().join("club")).unwrap();
    fs::write(root.path().join("club/2019.apgn"), CLUB.replace("h4g3", "a1a2")).unwrap();
    let run = |data: &str, keys: &str| script(&["--data-dir", text_of(&root.path().join(data))], keys);
    let report = run("here", "5 do:import kp2 do:import enter");
    report.expect("Parties nouvelles : 4").expect("2019.apgn : ").expect("a1a2");
    run("here", "5 do:import kp7 kp2 do:import enter kp5").expect(" club ").expect("1/4");
    run("here", "9 5 do:backup").expect("backup-001.zip");
    run("there", "5 kp4 kp1 kp5 kp7 kp2 kp5 kp5").expect("Restored: 4 games").expect("1/4");
}

#[test]
fn the_list_of_a_file_is_imported_by_the_key_that_keeps_and_my_games_stay_above_it() {
    let root = club();
    let run = |keys: &str| script(&["--data-dir", text_of(&root.path().join("data"))], keys);
    for _ in 0..2 {
        run(OPENING);
    }
    run("5 kp4 kp1 kp5 kp* enter").expect("Ajouté à club : 5 parties");
    assert_eq!(
        pairings(&run("5 kp1 do:delete do:yes"))[..3],
        ["humain-PC normal", "humain-PC normal", "Hélène-Bob"]
    );
}

#[test]
fn every_refusal_of_an_import_and_every_player_of_a_long_choice_can_be_paged_to() {
    let games: String = (10..40).map(|number| format!("[Black \"P{number}\"]\n\n1. a1b2 *\n\n")).collect();
    in_folder(&folder_with(&[("club.txt", games.as_bytes())]), "5 do:filter-player kp+")
        .expect(" 19/32 ")
        .expect("P26");
    let bad = folder_with(&[("club.txt", games.replace("a1b2", "i5h5").as_bytes())]);
    in_folder(&bad, "5 do:files kp1 do:import enter kp+ kp+ kp+").expect("partie 30,").expect("4/4");
}

#[test]
fn a_file_that_cannot_be_read_has_a_line_after_the_games() {
    let folder = folder_with(&[("club.apgn", CLUB.replace("h4g3", "a1a2").as_bytes())]);
    in_folder(&folder, "5 kp1").expect("1 de ses 5 parties").expect("a1a2").expect("5/5");
    in_folder(&folder, "5 do:delete").expect("Supprimer tout le fichier ?");
}
