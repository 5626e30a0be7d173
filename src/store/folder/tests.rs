use super::*;
use crate::rules::{Abalone, Side};
use crate::sheet::{Cause, Ending};
use crate::store::memory_disk::MemoryDisk;
use crate::store::save::Save;
use crate::store::save::tests::sheet;

fn folder() -> DataFolder {
    DataFolder::on(MemoryDisk::default())
}

fn sample(moves: &str) -> Save {
    Save::of(&sheet(moves))
}

fn resigned(moves: &str) -> Save {
    let mut game = sheet(moves);
    game.stopped = Some(Ending::lost_by(Side::White, Cause::Resignation));
    Save::of(&game)
}

/// Each file's name and moves, as menu 5 orders them.
fn games_in(folder: &DataFolder) -> Vec<String> {
    let describe = |file: Listed| {
        let save = Save::decode(&folder.disk.read(&file.place, MAX_FILE_BYTES).unwrap()).unwrap();
        format!("{}: {}", file.name, save.sheet::<Abalone>().unwrap().history().move_texts().join(" "))
    };
    folder.browse(&Place::DATA_FOLDER).unwrap().1.into_iter().map(describe).collect()
}

#[test]
fn a_new_game_shelves_the_one_before_whether_it_was_finished_or_not() {
    let folder = folder();
    folder.autosave(&sample("a1b2"), None).unwrap();
    folder.autosave(&sample("a1b2 i5h5"), Some(&sample("a1b2"))).unwrap();
    assert_eq!(folder.autosave(&resigned("a2b3"), None).unwrap().as_deref(), Some("unfinished-001.sav"));
    folder.autosave(&sample("a2b3 i5h5"), None).unwrap();
    let expected = ["autosave.sav: a2b3 i5h5", "finished-001.sav: a2b3", "unfinished-001.sav: a1b2 i5h5"];
    assert_eq!(games_in(&folder), expected);
}

#[test]
fn a_game_whose_moves_were_all_undone_is_shelved_and_one_that_has_a_copy_is_not() {
    let (folder, mut undone) = (folder(), sheet("a1b2"));
    undone.undo();
    folder.autosave(&Save::of(&undone), None).unwrap();
    assert!(folder.autosave(&sample("a2b3"), None).unwrap().is_some());
    folder.write_copy(&sample("a2b3")).unwrap();
    assert_eq!(folder.autosave(&sample("a3b4"), None).unwrap(), None);
}

#[test]
fn an_autosave_that_we_cannot_read_is_kept() {
    let folder = folder();
    folder.disk.write(AUTOSAVE, b"from the future").unwrap();
    let name = folder.autosave(&sample("a1b2"), None).unwrap().unwrap();
    assert_eq!(folder.read(&name, 100).unwrap().unwrap(), b"from the future");
}

#[test]
fn two_games_that_take_turns_keep_one_shelved_copy_each() {
    let folder = folder();
    let mut previous = [None, None];
    for plies in 1..=3 {
        for (index, opening) in ["a1b2", "a2b3"].into_iter().enumerate() {
            let save = sample(&[opening, "i5h5", "b1c1"][..plies].join(" "));
            folder.autosave(&save, previous[index].as_ref()).unwrap();
            previous[index] = Some(save);
        }
    }
    let expected = [
        "autosave.sav: a2b3 i5h5 b1c1",
        "unfinished-001.sav: a1b2 i5h5 b1c1",
        "unfinished-002.sav: a2b3 i5h5",
    ];
    assert_eq!(games_in(&folder), expected);
}

#[test]
fn a_game_that_ends_takes_the_place_of_its_unfinished_copy_but_never_of_the_players_own() {
    let folder = folder();
    folder.shelve(&sample("a1b2")).unwrap();
    folder.write_copy(&sample("a1b2")).unwrap();
    folder.shelve(&resigned("a1b2 i5h5")).unwrap();
    folder.unshelve("abalone-001.sav", &resigned("a1b2 i5h5"));
    assert_eq!(games_in(&folder), ["finished-001.sav: a1b2 i5h5", "abalone-001.sav: a1b2"]);
}

#[test]
fn on_a_dos_disk_names_have_eight_letters_and_three() {
    let folder = DataFolder::on(MemoryDisk { has_short_names: true, ..MemoryDisk::default() });
    assert_eq!(folder.write_numbered("abalone", "apgn", b"").unwrap(), "aba001.apg");
    assert_eq!(folder.write_copy(&sample("a1b2")).unwrap(), "aba002.sav");
}

#[test]
fn only_what_the_player_changes_is_kept_in_the_settings() {
    let folder = folder();
    let muted_for_one_run = Settings { sound: false, ..Settings::default() };
    folder.keep_settings(&muted_for_one_run, &Settings { crt: true, ..muted_for_one_run }).unwrap();
    assert_eq!(folder.settings(), Ok((Settings { crt: true, ..Settings::default() }, Vec::new())));
}
