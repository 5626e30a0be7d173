//! `backup` and `restore`.

use std::fs;
use std::io::Read;

use super::database::{snapshot, zip_of};
use super::*;
use crate::support::CLUB;

/// It was packed from `docs/formats.md`, not by the program.
const FORMAT_1: &[u8] = include_bytes!("../../data/backup-1.zip");
const OPENING: &str = "1 kp2 kp2 kp5 kp5 kp9";
const RESIGN: &str = "do:resign do:yes";

type Files = Vec<(String, Vec<u8>)>;

/// A data folder, and a place for a zip beside it.
struct Machine(tempfile::TempDir);

impl Machine {
    fn new() -> Machine {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("data")).unwrap();
        Machine(folder)
    }

    fn line(&self, command: &str) -> String {
        format!("{command} --data-dir {}", quoted(&self.0.path().join("data")))
    }

    fn play(&self, keys: &str) -> Value {
        json(&self.line(&format!("script --keys '{keys}'")), "")
    }

    fn back_up(&self) -> Vec<u8> {
        text(&self.line(&format!("backup {}", quoted(&self.0.path().join("out.zip")))), "");
        fs::read(self.0.path().join("out.zip")).unwrap()
    }

    fn try_to_restore(&self, zip: &[u8]) -> Output {
        let elsewhere = tempfile::tempdir().unwrap();
        fs::write(elsewhere.path().join("in.zip"), zip).unwrap();
        run(&self.line(&format!("restore {}", quoted(&elsewhere.path().join("in.zip")))), "")
    }

    /// Twice, since the second time must change nothing.
    #[track_caller]
    fn restore(&self, zip: &[u8]) {
        let output = self.try_to_restore(zip);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let once = snapshot(self.0.path());
        assert!(self.try_to_restore(zip).stdout.starts_with(
            b"Games added: 0. Games updated: 0. Collections added to: 0. Other files added: 0."
        ));
        assert!(snapshot(self.0.path()) == once);
    }

    /// Sorted, and each on one line.
    fn records(&self) -> Vec<String> {
        let all = text(&self.line("games --record"), "").replace('\n', " ");
        let mut records: Vec<String> = all.split("[Event").skip(1).map(str::to_owned).collect();
        records.sort();
        records
    }

    fn files(&self) -> Files {
        let data = self.0.path().join("data");
        let files = snapshot(&data).into_iter();
        files.map(|(path, bytes)| (path[data.as_os_str().len()..].to_owned(), bytes)).collect()
    }
}

#[test]
fn a_backup_of_format_1_is_restored_whole() {
    let machine = Machine::new();
    machine.restore(FORMAT_1);
    let file = |name: &str| fs::read(machine.0.path().join("data").join(name)).unwrap();
    assert_eq!(file("autosave.sav"), include_bytes!("../../data/format-3.sav"));
    assert_eq!(file("collection-001.col"), include_bytes!("../../data/collection-1.col"));
    assert!(String::from_utf8(file("settings.ini")).unwrap().contains("level = expert"));
    let alone = Machine::new();
    fs::write(alone.0.path().join("data/progress.a94"), include_bytes!("../../data/progress-3.a94")).unwrap();
    fs::write(alone.0.path().join("data/autosave.sav"), file("autosave.sav")).unwrap();
    fs::write(alone.0.path().join("data/settings.ini"), file("settings.ini")).unwrap();
    assert_eq!(machine.play("do:progress")["screen"], alone.play("do:progress")["screen"]);
}

#[test]
fn importing_a_backup_takes_its_games_and_says_what_it_leaves() {
    let machine = Machine::new();
    let output = run(&machine.line("import tests/data/backup-1.zip"), "");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "Collection backup-1: 3 new, 0 known already\n");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("only the games"));
}

#[test]
fn an_empty_folder_gets_every_file_as_it_was() {
    let (here, there) = (Machine::new(), Machine::new());
    fs::write(here.0.path().join("data/club.apgn"), CLUB).unwrap();
    fs::write(here.0.path().join("data/broken.sav"), b"ABAL94S\x1A?").unwrap();
    here.play(&format!(
        "9 2 {OPENING} f2 f12 {RESIGN} do:back {OPENING} f2 kp0 kp5 5 do:collect-all type:All enter"
    ));
    here.play("5 kp2 do:delete do:yes");
    there.restore(&here.back_up());
    assert!(there.files() == here.files() && here.files().len() > 9);
}

#[test]
fn two_libraries_add_up_in_both_directions_and_their_results_are_rated_together() {
    let (here, there, alone) = (Machine::new(), Machine::new(), Machine::new());
    let win = format!("{OPENING} {RESIGN}");
    for (machine, keys) in [(&here, "2 9 "), (&there, "2 2 do:pieces ")] {
        machine.play(&format!("{keys}{win}"));
        machine.play(OPENING);
    }
    alone.play(&format!("2 {win} do:back 2 {win}"));
    here.restore(&there.back_up());
    there.restore(&here.back_up());
    assert!(here.records().len() == 4 && here.records() == there.records());
    assert_eq!(here.play("")["rating"], alone.play("")["rating"]);
    let settings = fs::read_to_string(here.0.path().join("data/settings.ini")).unwrap();
    assert!(
        ["level = hard", "lang = en", "pieces = round"].iter().all(|line| settings.contains(line)),
        "{settings}"
    );
}

#[test]
fn a_game_that_has_gone_on_in_one_place_stays_one_and_in_both_becomes_two() {
    let (here, there) = (Machine::new(), Machine::new());
    here.play(OPENING);
    let old = here.back_up();
    there.restore(&old);
    assert_eq!(there.play("5 kp5 : type:a1b2 enter")["moves"][2], "a1b2");
    here.restore(&there.back_up());
    here.restore(&old);
    assert!(here.records().len() == 1 && here.records() == there.records());

    assert_eq!(here.play("5 kp5 : type:b1c1 enter")["moves"][4], "b1c1");
    here.play("5 do:analyse ; type:hm enter");
    assert_eq!(there.play("5 kp5 : type:b6c7 enter")["moves"][4], "b6c7");
    here.restore(&there.back_up());
    there.restore(&here.back_up());
    here.restore(&there.back_up());
    assert!(here.records().len() == 2 && here.records() == there.records());
}

#[test]
fn notes_that_were_written_on_one_imported_game_in_two_places_are_both_in_its_collection() {
    let (here, there) = (Machine::new(), Machine::new());
    for (machine, note) in [(&here, "home"), (&there, "club")] {
        fs::write(machine.0.path().join("club.apgn"), CLUB).unwrap();
        text(&machine.line(&format!("import {}", quoted(&machine.0.path().join("club.apgn")))), "");
        machine.play(&format!("5 tab kp+ ; type:{note} enter"));
    }
    let report = here.try_to_restore(&there.back_up()).stdout;
    assert!(report.starts_with(b"Games added: 1. Games updated: 0."));
    let records = text(&here.line("games --collection club --record"), "");
    assert!(records.contains("{home}") && records.contains("{club}"), "{records}");
    assert_eq!(count(&json(&here.line("explore --collection club"), ""), "games"), 5);
}

#[test]
fn an_old_backup_does_not_bring_back_a_result_that_was_taken_back() {
    let machine = Machine::new();
    let first_rating = machine.play("")["rating"].clone();
    assert_ne!(machine.play(&format!("2 2 {OPENING} {RESIGN}"))["rating"], first_rating);
    let old = machine.back_up();
    machine.play("5 kp5 do:undo");
    machine.restore(&old);
    assert_eq!(machine.play("")["rating"], first_rating);
}

#[test]
fn a_damaged_or_hostile_zip_changes_nothing() {
    let mut sample = zip::ZipArchive::new(std::io::Cursor::new(FORMAT_1)).unwrap();
    let entry = |index| {
        let (mut file, mut bytes) = (sample.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().to_owned(), bytes)
    };
    let files: Files = (0..5).map(entry).collect();
    let changed = |change: &dyn Fn(&mut Files)| {
        let mut files = files.clone();
        change(&mut files);
        zip_of(&Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))))
    };
    let edited =
        |bytes: &[u8], from: &str, to: &str| String::from_utf8_lossy(bytes).replace(from, to).into_bytes();
    let renamed = |name: &str| {
        changed(&|files| {
            files[3].0 = name.to_owned();
            files[4].1 = edited(&files[4].1, "autosave.sav", name);
        })
    };
    let mut flipped = FORMAT_1.to_vec();
    flipped[FORMAT_1.len() / 2] ^= 1;
    let machine = Machine::new();
    machine.play(OPENING);
    let before = snapshot(machine.0.path());
    for (zip, cause) in [
        (FORMAT_1[..FORMAT_1.len() - 30].to_vec(), "damaged"),
        (flipped, "damaged"),
        (b"1. a1b2".to_vec(), "damaged"),
        (zip_of(&[("club.apgn", CLUB.as_bytes())]), "no backup"),
        (changed(&|files| files[3].1[20] ^= 1), "at autosave.sav"),
        (changed(&|files| _ = files.remove(2)), "at progress.a94"),
        (changed(&|files| files.push(("more.txt".to_owned(), Vec::new()))), "at more.txt"),
        (changed(&|files| files.push(("bomb.txt".to_owned(), vec![0; 65 << 20]))), "at most"),
        (changed(&|files| files[4].1 = edited(&files[4].1, "format 1", "format 2")), "newer"),
        (renamed("../up.sav"), "at ../up.sav"),
        (renamed("..\\up.sav"), "up.sav"),
        (renamed(machine.0.path().join("root.sav").to_str().unwrap()), "root.sav"),
        (renamed(".lock"), "at .lock"),
        (renamed("nul.sav"), "at nul.sav"),
    ] {
        let output = machine.try_to_restore(&zip);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains(cause), "{cause}: {error}");
        assert!(snapshot(machine.0.path()) == before, "{cause}");
    }
}

#[test]
fn a_backup_replaces_an_earlier_one_and_no_other_file() {
    let machine = Machine::new();
    machine.play(OPENING);
    assert_eq!(machine.back_up(), machine.back_up());
    let other = machine.0.path().join("photos.zip");
    fs::write(&other, zip_of(&[("a.jpg", b"?")])).unwrap();
    let before = snapshot(machine.0.path());
    assert_eq!(run(&machine.line(&format!("backup {}", quoted(&other))), "").status.code(), Some(1));
    assert!(snapshot(machine.0.path()) == before);
}
