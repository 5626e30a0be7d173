use super::*;
use crate::rules::Side;
use crate::store::save::tests::sample;

fn folder() -> (tempfile::TempDir, DataFolder) {
    let root = tempfile::tempdir().unwrap();
    let folder = DataFolder::at(root.path().join("data"));
    (root, folder)
}

fn games_in(folder: &DataFolder) -> Vec<String> {
    let read = |path| save::decode(&fs::read(path).unwrap()).unwrap().moves.join(" ");
    let mut games: Vec<String> = folder.game_files().into_iter().map(read).collect();
    games[1..].sort();
    games
}

#[test]
fn a_new_game_sets_the_only_copy_of_an_unfinished_one_aside() {
    let (_root, folder) = folder();
    folder.autosave(&sample("a1b2"), None).unwrap();
    folder.autosave(&sample("a1b2 i5h5"), Some(&sample("a1b2"))).unwrap();
    assert_eq!(folder.autosave(&sample("a2b3"), None).unwrap().as_deref(), Some("unfinished-001.sav"));
    assert_eq!(games_in(&folder), ["a2b3", "a1b2 i5h5"]);
}

#[test]
fn a_finished_or_already_saved_game_is_not_set_aside() {
    let (_root, folder) = folder();
    folder.autosave(&Save { resigned: Some(Side::White), ..sample("a1b2") }, None).unwrap();
    assert_eq!(folder.autosave(&sample("a2b3"), None).unwrap(), None);
    folder.write_numbered("abalone", "sav", &sample("a2b3").encode()).unwrap();
    assert_eq!(folder.autosave(&sample("a3b4"), None).unwrap(), None);
}

#[test]
fn an_autosave_that_we_cannot_read_is_kept() {
    let (_root, folder) = folder();
    fs::create_dir(folder.path()).unwrap();
    fs::write(folder.path().join(AUTOSAVE), "from the future").unwrap();
    let name = folder.autosave(&sample("a1b2"), None).unwrap().unwrap();
    assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"from the future");
}

#[test]
fn two_games_that_take_turns_keep_one_copy_each() {
    let (_root, folder) = folder();
    let mut previous = [None, None];
    for plies in 1..=3 {
        for (index, opening) in ["a1b2", "a2b3"].into_iter().enumerate() {
            let save = sample(&[opening, "i5h5", "a5b5"][..plies].join(" "));
            folder.autosave(&save, previous[index].as_ref()).unwrap();
            previous[index] = Some(save);
        }
    }
    assert_eq!(games_in(&folder), ["a2b3 i5h5 a5b5", "a1b2 i5h5 a5b5", "a2b3 i5h5"]);
}

#[test]
fn only_what_the_player_changes_is_kept_in_the_settings() {
    let (_root, folder) = folder();
    let muted_for_one_run = Settings { sound: false, ..Settings::default() };
    folder.keep_settings(&muted_for_one_run, &Settings { marbles: 6, ..muted_for_one_run }).unwrap();
    assert_eq!(folder.settings(), Ok(Settings { marbles: 6, ..Settings::default() }));
}
