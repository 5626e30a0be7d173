//! `games`, `explore` and `import`.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::*;
use crate::support::CLUB;

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Every file under a folder, with its bytes.
pub fn snapshot(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => snapshot(&path),
        false => vec![(path.display().to_string(), fs::read(&path).unwrap())],
    };
    let mut files: Vec<_> = paths.filter(|path| !path.ends_with(".lock")).flat_map(read).collect();
    files.sort();
    files
}

/// A folder with `club.apgn`, and that file's path.
fn club() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.apgn"), CLUB).unwrap();
    let path = quoted(&folder.path().join("club.apgn"));
    (folder, path)
}

fn games(line: &str) -> Vec<Value> {
    json(&format!("games {line}"), "")["games"].as_array().unwrap().clone()
}

#[test]
fn each_filter_and_each_order_gives_its_games() {
    let (_folder, club) = club();
    let after_a1b2 = json("replay -", "a1b2")["position"].to_string();
    for (options, wanted) in [
        ("", &[1, 2, 3, 4, 5][..]),
        ("--player HELENE", &[1, 2, 3, 4]),
        ("--player hélène --exact", &[1, 2, 4]),
        ("--player helene --result loss", &[2]),
        ("--player helene --result win", &[1, 3]),
        ("--player bob --side black", &[2, 5]),
        ("--player ann --exact --result draw", &[4]),
        ("--result white", &[3]),
        ("--result 1-0", &[1, 2]),
        ("--result none", &[5]),
        ("--search league", &[3, 4]),
        ("--since 2019-04 --until 2020", &[2, 3]),
        ("--layout standard", &[1, 2, 3, 4, 5]),
        ("--layout belgian-daisy", &[]),
        ("--game yinsh", &[]),
        ("--mine", &[]),
        (&format!("--position {after_a1b2}"), &[1, 3, 4, 5]),
        ("--sort newest", &[4, 3, 2, 1, 5]),
        ("--sort white", &[4, 5, 1, 2, 3]),
        ("--sort longest", &[3, 1, 2, 4, 5]),
    ] {
        let found: Vec<u64> =
            games(&format!("{club} {options}")).iter().map(|game| count(game, "index")).collect();
        assert_eq!(found, wanted, "{options}");
    }
    let first = &games(&club)[0];
    let fields = ["black", "white", "date", "result", "plies"].map(|field| first[field].clone());
    assert_eq!(json!(fields), json!(["Hélène", "Bob", "2019.03.02", "black", 4]));
    let records = text(&format!("games {club} --sort shortest --record --player ann"), "");
    let events: Vec<&str> = records.lines().filter(|line| line.starts_with("[Event")).collect();
    assert_eq!(events, ["[Event \"Friendly\"]", "[Event \"League\"]", "[Event \"League\"]"]);
    assert_eq!(count(&json("replay -", records), "games"), 3);
}

#[test]
fn in_yinsh_1_0_is_a_win_for_white() {
    let (folder, _) = club();
    fs::write(folder.path().join("rings.txt"), "[Game \"YINSH\"]\n1.f6 2.e5 1-0\n").unwrap();
    let found = games(&format!("{} --result 1-0", quoted(folder.path())));
    assert_eq!(Vec::from_iter(found.iter().map(|game| &game["result"])), ["black", "black", "white"]);
}

#[test]
fn the_explorer_counts_transpositions_and_mirrors_together_and_answers_as_the_board_stands() {
    let (_folder, club) = club();
    let explore = |options: &str| {
        let report = json(&format!("explore {club} {options}"), "");
        let row =
            |each: &Value| json!(["move", "games", "black", "white", "draws"].map(|field| &each[field]));
        json!([report["games"], Vec::from_iter(report["moves"].as_array().unwrap().iter().map(row))])
    };
    assert_eq!(explore(""), json!([5, [["a1b2", 4, 1, 1, 1], ["b6c7", 1, 1, 0, 0]]]));
    assert_eq!(explore("--moves a1b2"), json!([4, [["i5h5", 2, 1, 1, 0], ["i9h8", 1, 0, 0, 1]]]));
    assert_eq!(explore("--moves a5b5"), json!([4, [["i9h8", 2, 1, 1, 0], ["i5h5", 1, 0, 0, 1]]]));
    assert_eq!(explore("--moves 'b6c7 i5h5 a1b2'"), json!([3, [["h5g5", 2, 1, 1, 0], ["h4g3", 1, 1, 0, 0]]]));
    assert_eq!(explore("--player bob --side white"), json!([1, [["a1b2", 1, 1, 0, 0]]]));
    assert_eq!(explore("--layout belgian-daisy"), json!([0, []]));
}

#[test]
fn an_import_keeps_each_game_once_however_it_is_written_and_never_writes_its_sources() {
    let (sources, club) = club();
    let rewritten = text(&format!("replay {club} --record"), "").replace('\n', "\r\n");
    let zip = zip_of(&[
        ("../../up.apgn", rewritten.as_bytes()),
        ("in/new.txt", b"1. a2b3"),
        ("notes.txt", b"Bring tea."),
        ("positions.tsv", WIN_IN_ONE.as_bytes()),
    ]);
    fs::create_dir(sources.path().join("old")).unwrap();
    fs::write(sources.path().join("old/2019.zip"), zip).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sources.path().join("old/round")).unwrap();
    let (data, before) = (tempfile::tempdir().unwrap(), fs::read(sources.path().join("club.apgn")).unwrap());
    let in_data = format!("--data-dir {}", quoted(data.path()));
    let import = format!("import {} --collection Mine {in_data}", quoted(sources.path()));
    assert_eq!(text(&import, ""), "Collection Mine: 6 new, 5 known already\n");
    let once = snapshot(data.path());
    assert_eq!(text(&import, ""), "Collection Mine: 0 new, 11 known already\n");
    assert!(snapshot(data.path()) == once && once.len() == 1);
    assert_eq!(text(&format!("import {club} {in_data}"), ""), "Collection club: 0 new, 5 known already\n");
    assert_eq!(
        [in_data.clone(), format!("{in_data} --collection club")].map(|line| games(&line).len()),
        [6, 5]
    );
    assert_eq!(
        text(&format!("games {in_data} --collection club --record"), "").replace('\n', "\r\n"),
        rewritten
    );
    assert_eq!(fs::read(sources.path().join("club.apgn")).unwrap(), before);
}

#[test]
fn another_data_folder_gives_the_latest_version_of_each_game_and_none_of_them_is_mine() {
    let [theirs, mine] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let keys = "1 kp2 kp2 kp5 kp5 kp9 f2 : type:a1b2 enter do:export";
    text(&format!("script --keys '{keys}' --data-dir {}", quoted(theirs.path())), "");
    let in_data = format!("--data-dir {}", quoted(mine.path()));
    text(&format!("import {} {in_data}", quoted(theirs.path())), "");
    for source in [&quoted(theirs.path()), &in_data] {
        assert_eq!(Vec::from_iter(games(source).iter().map(|game| count(game, "plies"))), [4]);
    }
    assert!(games(&format!("{in_data} --mine")).is_empty());
}

#[test]
fn notes_are_never_lost_to_a_twin_and_the_explorer_counts_the_game_once() {
    let data = tempfile::tempdir().unwrap();
    let in_data = format!("--data-dir {}", quoted(data.path()));
    let (folder, _) = club();
    for (comment, listed) in [("", 1), ("{one}", 1), ("", 1), ("{two}", 2), ("{one}", 2)] {
        fs::write(folder.path().join("game.txt"), format!("[Black \"Ann\"]\n1. a1b2 {comment} i5h5 *"))
            .unwrap();
        text(&format!("import {} {in_data}", quoted(&folder.path().join("game.txt"))), "");
        assert_eq!(
            (games(&in_data).len(), count(&json(&format!("explore {in_data}"), ""), "games")),
            (listed, 1)
        );
    }
    let records = text(&format!("games {in_data} --record"), "");
    assert!(records.contains("{one}") && records.contains("{two}"), "{records}");
}

#[test]
fn a_bad_game_is_named_and_the_others_are_imported_but_a_damaged_zip_gives_none() {
    let (folder, _) = club();
    let data = folder.path().join("data");
    let import = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        let output =
            run(&format!("import {} --data-dir {}", quoted(&folder.path().join(name)), quoted(&data)), "");
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let mut zip = zip_of(&[("first.txt", b"1. a2b3"), ("club.apgn", CLUB.as_bytes())]);
    zip[150] ^= 1;
    assert!(import("club.zip", &zip).contains("the zip is damaged") && !data.exists());
    assert!(import("bad.apgn", CLUB.replace("h4g3", "a1a2").as_bytes()).contains("bad.apgn: game 2: move 2"));
    assert_eq!(games(&format!("--data-dir {}", quoted(&data))).len(), 4);
}
