//! Saves, records and settings, with a disk and a process that cannot be trusted.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use abalone94::rules::Abalone;

use super::*;

pub const OPENING: &str = "1 kp2 kp2 kp5 kp5 kp9";
const FORMAT_1: &[u8] = include_bytes!("../../data/format-1.sav");

pub fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

pub fn in_folder(folder: &tempfile::TempDir, keys: &str) -> Run {
    script(&["--data-dir", text_of(folder.path())], keys)
}

pub fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "sav")).collect()
}

#[test]
fn menu_5_lists_the_autosave_first_with_date_and_score_and_loads_a_save() {
    let folder = folder_with(&[]);
    let saved = in_folder(&folder, &format!("{OPENING} f2")).moves;
    in_folder(&folder, "5 kp5 kp1 kp5 kp5 kp1 kp9 kp5 kp5 kp1");
    let list = in_folder(&folder, "5");
    assert!(list.screen[2].contains("Sauvegarde auto."), "{:#?}", list.screen);
    assert!(
        list.screen[3].contains("01/06/1994 ABA humain         PC normal      ...        2 abalone-001.sav")
    );
    in_folder(&folder, "5 kp2").expect("ABALONE 0-0, en cours   01/06/1994 12:00   abalone-001.sav");
    assert_eq!(in_folder(&folder, "5 kp2 kp5").moves, saved);
}

#[test]
fn a_loaded_game_goes_on_as_it_would_have() {
    let folder = folder_with(&[]);
    let whole = script(
        &["--data-dir", text_of(folder.path()), "--level", "easy", "--seed", "7"],
        "4 1 wait:2s f2 wait:1h",
    );
    let resumed = script(&["--load", text_of(&folder.path().join("abalone-001.sav"))], "");
    assert_eq!((resumed.moves, resumed.result), (whole.moves, whole.result));
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let run = in_folder(&folder_with(&[("old.sav", FORMAT_1)]), "5 kp5");
    assert_eq!(run.expect("Noir (humain)   Blanc (dur)").moves, ["a1b2", "i5h5", "c4c5d5", "i9h8"]);
}

#[test]
fn a_new_game_does_not_wipe_the_only_copy_of_an_unfinished_one() {
    let folder = folder_with(&[]);
    let first = in_folder(&folder, OPENING).moves;
    in_folder(&folder, "1 kp2 kp2 kp5 kp5 kp7").expect("unfinished-001.sav");
    assert_eq!(in_folder(&folder, "5 kp2 kp5").moves, first);
}

#[test]
fn menu_5_says_what_is_wrong_with_a_file_and_shows_its_name_as_text() {
    for (bytes, reason) in [
        (&FORMAT_1[..60], "endommagée"),
        (b"MZ\0\0\x01\x02\0\0\0".as_slice(), "ni une sauvegarde"),
        (b"1. a1b2 i5h5 2. e5e6", "partie 1, ligne 1, coup 2, e5e6 : Il n'y a pas de bille"),
    ] {
        let run = in_folder(&folder_with(&[("bad È^.sav", bytes)]), "5 kp5");
        assert_eq!((run.expect("bad E?.sav").expect(reason).beeps(), &run.position), (1, &None));
    }
}

#[test]
fn an_exported_record_opens_from_menu_5_and_by_load() {
    for (game, keys, name) in
        [("abalone", OPENING, "abalone-001.apgn"), ("yinsh", "1 kp2 kp5", "yinsh-001.txt")]
    {
        let folder = folder_with(&[]);
        let options = ["--game", game, "--data-dir", text_of(folder.path())];
        let played = script(&options, &format!("{keys} do:export"));
        assert_eq!(
            script(&["--load", text_of(&folder.path().join(name))], "").moves,
            played.expect(name).moves
        );
        assert_eq!(in_folder(&folder, "5 kp2 kp5").moves, played.moves);
    }
}

#[test]
fn a_file_of_several_games_opens_as_a_list() {
    let games = "[Black \"Zoé\"]\n[White \"Max\"]\n1. a1b2 i5h5 *\n\n[Black \"Léa\"]\n1. a2b3 i6h6 *\n";
    let folder = folder_with(&[("club.txt", games.as_bytes())]);
    in_folder(&folder, "5 do:files kp1").expect("club.txt                     2 parties");
    for way in ["5", "5 do:files kp1 kp5"] {
        in_folder(&folder, way).expect("Zoé            Max").expect("1/2");
        in_folder(&folder, &format!("{way} do:review")).expect("1. a1b2");
        assert_eq!(in_folder(&folder, &format!("{way} kp2 kp5")).moves, ["a2b3", "i6h6"]);
    }
}

#[test]
fn a_bad_line_in_the_settings_is_named_in_the_players_language_and_kept_with_the_others() {
    let folder = folder_with(&[("settings.ini", b"# mine\nvolume = 3\nlang = en\n")]);
    in_folder(&folder, "").expect("line 2 is ignored (volume = 3)").expect("Play a game");
    in_folder(&folder, "2");
    let kept = fs::read_to_string(folder.path().join("settings.ini")).unwrap();
    assert_eq!(kept, "# mine\nvolume = 3\nlang = en\nlevel = hard\n");
}

#[test]
fn a_folder_that_cannot_be_written_loses_no_game() {
    let folder = folder_with(&[("file", b"")]);
    let blocked = folder.path().join("file/data");
    let run = |keys| script(&["--data-dir", text_of(&blocked)], &format!("{OPENING} {keys}"));
    let played = run("f2");
    played.expect("Sauvegarde impossible : dossier inaccessible");
    run("esc").expect("Non sauvegardée");
    assert_eq!(run("esc enter 1 esc enter 5 enter").moves, played.moves);
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_autosave_whole() {
    let folder = folder_with(&[("autosave.sav", FORMAT_1)]);
    let full_disk = "trap '' XFSZ; ulimit -f 0; exec \"$0\" script --data-dir \"$1\" --keys '5 kp5 kp1 kp5 kp5 kp4 wait:0s'";
    let output = std::process::Command::new("sh")
        .args(["-c", full_disk, env!("CARGO_BIN_EXE_abalone"), text_of(folder.path())])
        .output();
    assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains("disque plein"));
    assert_eq!(fs::read(folder.path().join("autosave.sav")).unwrap(), FORMAT_1);
}

#[test]
fn after_each_of_200_kills_the_autosave_holds_the_last_finished_move() {
    let game = keypad::game_against_easy::<Abalone>();
    // F2 follows each move, so the numbered saves tell how many moves were finished.
    let (keys, moves) = (format!("3 1 {}", keypad::abalone_keys(&game).join("f2 ")), keypad::texts(&game));
    let (mut random, mut cut_short) = (fastrand::Rng::with_seed(200), 0);
    for _ in 0..200 {
        let folder = folder_with(&[]);
        let autosave = folder.path().join("autosave.sav");
        let mut child = support::abalone(&["script", "--data-dir", text_of(folder.path()), "--keys", &keys])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        eventually("a first autosave", || autosave.exists());
        std::thread::sleep(Duration::from_micros(random.u64(..20_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let (kept, finished) = (saved_moves(&autosave).unwrap(), saves_in(folder.path()).len() - 1);
        assert!(
            moves.starts_with(&kept) && (finished..=finished + 1).contains(&kept.len()),
            "{finished}: {kept:?}"
        );
        let newest = folder.path().join(format!("abalone-{finished:03}.sav"));
        assert!(finished == 0 || saved_moves(&newest).unwrap() == moves[..finished]);
        cut_short += usize::from(kept.len() < moves.len());
    }
    assert!(cut_short > 50, "only {cut_short} kills came during the game");
}

#[test]
fn two_copies_on_one_folder_damage_nothing_and_lose_neither_game() {
    let folder = folder_with(&[]);
    let play = |seed| {
        script(
            &["--data-dir", text_of(folder.path()), "--level", "easy", "--seed", seed],
            "4 1 wait:3s f2 wait:3s",
        )
    };
    let games = std::thread::scope(|scope| {
        ["1", "2"].map(|seed| scope.spawn(move || play(seed))).map(|copy| copy.join().unwrap().moves)
    });
    let kept: Vec<Vec<String>> =
        saves_in(folder.path()).iter().map(|path| saved_moves(path).unwrap()).collect();
    assert!(games.iter().all(|game| kept.contains(game)) && kept.len() <= 7, "{kept:?}");
    assert!(folder.path().join("abalone-002.sav").exists());
}

#[test]
fn menu_5_gives_the_result_of_a_record_that_was_resigned() {
    let folder = folder_with(&[("club.apgn", b"[Result \"0-1\"]\n1. a1b2 i5h5 0-1\n")]);
    in_folder(&folder, "5").expect("0-0, Blanc gagne");
}
