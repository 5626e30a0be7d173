use tempfile::NamedTempFile;

use super::*;

const MATCH: &str = "match --a nodes=20 --b random --max-plies 30";
/// Its games end in every way that needs no outside engine: by the rules, at the limit, and on time.
const TOURNAMENT: &str = "tournament --layout belgian-daisy --win 1 --max-plies 14 --engine nodes=40 \
                          --engine name=é,random --engine level=easy,cpu=8088,tc=200ms";

/// The report and the games of a run that goes on from `written`.
fn resumed(line: &str, written: impl AsRef<[u8]>) -> (Value, String) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, written).unwrap();
    let report = json(&format!("{line} --resume --out {}", quoted(file.path())), "");
    (report, without_dates(&std::fs::read_to_string(file).unwrap()))
}

#[test]
fn a_file_cut_at_any_byte_is_resumed_to_the_result_of_an_unbroken_run() {
    let mut rng = fastrand::Rng::with_seed(1994);
    let decided_early = "match --game yinsh --win 1 --a nodes=30 --b random --games 500 --sprt 0,300";
    for line in [&format!("{MATCH} --games 5"), &format!("{TOURNAMENT} --games 5"), decided_early] {
        let (report, games) = study(line);
        let tags_end = games.find("\n\n").unwrap();
        let cuts = [0, 3, tags_end - 9, tags_end + 2, games.len() - 1, games.len()];
        for cut in cuts.into_iter().chain((0..5).map(|_| rng.usize(..games.len()))) {
            assert_eq!(
                resumed(line, &games.as_bytes()[..cut]),
                (report.clone(), games.clone()),
                "{line}: {cut}"
            );
        }
    }
}

#[test]
fn a_finished_study_can_be_given_more_games() {
    let longer = format!("{TOURNAMENT} --games 6");
    assert_eq!(resumed(&longer, study(&format!("{TOURNAMENT} --games 3")).1), study(&longer));
}

#[cfg(unix)]
#[test]
fn forfeits_are_read_back_with_their_reasons() {
    let line = "match --a random --b nodes=1,ugi=true --games 2";
    let (report, games) = study(line);
    assert_eq!(report["forfeits"][1]["reason"], "crashed or exited before ugiok");
    assert_eq!(resumed(line, &games).0, report);
}

#[cfg(unix)]
#[test]
fn a_running_study_keeps_its_file_to_itself_and_a_killed_one_is_resumed() {
    let file = NamedTempFile::new().unwrap();
    let endless = format!("{MATCH} --games 1000000 --resume --out {}", quoted(file.path()));
    let mut child = spawn(&endless);
    eventually("a game is written", || file.path().metadata().unwrap().len() > 0);
    let second = run(&endless.replace("1000000", "1"), "");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(String::from_utf8(second.stderr).unwrap().contains("being written by another run"));
    let written = std::fs::read_to_string(file).unwrap();
    let line = format!("{MATCH} --games {}", written.matches("[Event ").count() + 3);
    assert_eq!(resumed(&line, written), study(&line));
}

#[test]
fn a_file_from_other_settings_is_refused_and_left_as_it_is() {
    let games = study(&format!("{MATCH} --games 4")).1;
    let cut_short = &games[..games.len() - 20];
    let second_game = games.match_indices("[Event ").nth(1).unwrap().0;
    let file = NamedTempFile::new().unwrap();
    for (line, written, cause) in [
        (format!("{MATCH} --seed 1"), cut_short, "seed=0, where this run has seed=1"),
        (format!("{MATCH} --win 3"), cut_short, "win=5"),
        (format!("{MATCH} --game yinsh"), cut_short, "game=abalone"),
        (format!("{MATCH} --opening-plies 2"), cut_short, "opening-plies=4"),
        (format!("{MATCH} --layout belgian-daisy"), cut_short, "another start"),
        (format!("{MATCH} --sprt 0,5"), cut_short, "sprt=none"),
        (format!("{MATCH} --games 2"), cut_short, "more than the 2 games"),
        (MATCH.replace("nodes=20", "nodes=21"), cut_short, "other engines"),
        (TOURNAMENT.to_owned(), cut_short, "pairings=match"),
        (MATCH.to_owned(), &games[second_game..], "game 1 is not the one"),
        (MATCH.to_owned(), "precious", "something other than"),
        (MATCH.to_owned(), &format!("{games}precious"), "something other than"),
        (MATCH.to_owned(), "[Event \"Match with seed 0\"]\n\n1. a1b2 *\n", "something other than"),
    ] {
        std::fs::write(&file, written).unwrap();
        assert_bad_input(&format!("{line} --resume --out {}", quoted(file.path())), "", cause);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), written);
    }
    assert_bad_usage(&format!("{MATCH} --resume"), "--out");
}

/// The checksums are those that the release at 9eb66dd writes, which had only the small network.
#[test]
fn the_engines_of_an_older_study_are_the_same_unless_one_now_asks_the_large_network() {
    for (spec, checksum, is_the_same) in [
        ("nodes=20", "5faac014", true),
        ("cpu=286,tc=1min", "5356d216", true),
        ("time=1ms", "bdda7b3a", false),
        ("tc=1s", "4fc026c1", false),
        ("level=max", "78d7283e", false),
        ("nodes=20,time=1s", "37464254", false),
    ] {
        let games = study(&format!("match --a {spec} --b random --games 2 --max-plies 4")).1;
        assert_eq!(games.contains(&format!("engines={checksum} ")), is_the_same, "{spec}");
    }
}

/// Ways in which a file may be saved again that lose nothing.
const RESAVED: [fn(&str) -> String; 9] = [
    |games| games.replace('\n', "\r\n"),
    |games| games.replace('\n', "\r"),
    |games| format!("\u{feff}{games}"),
    |games| games.replace('\n', " \t\n"),
    |games| games.replace("\n\n", "\n\n\n"),
    |games| games.trim_end().to_owned(),
    |games| format!("{}\n", games.trim_end()),
    |games| format!("{}\r", games.trim_end().replace('\n', "\r\n")),
    |games| format!("\n{games}  "),
];

#[test]
fn a_file_that_an_editor_has_saved_again_keeps_its_games_and_goes_on() {
    // The comment shows that the last game is kept, and not played again.
    let games = study(&format!("{MATCH} --games 2")).1.replace("{book}", "{mine}");
    let line = format!("{MATCH} --games 4");
    let report = study(&line).0;
    let file = NamedTempFile::new().unwrap();
    for written in RESAVED.map(|resaved| resaved(&games)) {
        std::fs::write(&file, &written).unwrap();
        for _ in 0..2 {
            assert_eq!(
                json(&format!("{line} --resume --out {}", quoted(file.path())), ""),
                report,
                "{written:?}"
            );
        }
        assert!(std::fs::read_to_string(&file).unwrap().starts_with(&written), "{written:?}");
        assert_eq!(json(&format!("replay {}", quoted(file.path())), "")["games"], 4);
    }
}

#[test]
fn the_zeros_of_a_power_cut_are_cut_off() {
    let line = format!("{MATCH} --games 2");
    let (report, games) = study(&line);
    for lost in [0, 2, 30] {
        let written = format!("{}{}", &games[..games.len() - lost], "\0".repeat(500));
        assert_eq!(resumed(&line, written), (report.clone(), games.clone()));
    }
}

#[test]
fn whatever_is_not_provably_the_start_of_the_next_game_is_refused_and_left_as_it_is() {
    let games = study(&format!("{MATCH} --games 2")).1;
    let (first, second) = games.split_at(games.rfind("[Event ").unwrap());
    let until = |mark: &str| &games[..games.rfind(mark).unwrap() + mark.len()];
    let file = NamedTempFile::new().unwrap();
    for (written, cause) in [
        (games.replace("\n\n", "\n"), "the blank line between a game's tags and its moves is missing"),
        (games.replace("\n\n", "\r"), "is missing"),
        (first.replace("\n\n", "\n"), "is missing"),
        (format!("{first}{}", second.replace("\n\n", "\n")), "is missing"),
        (games.replace("\n\n[Event", "\n[Event"), "no result and blank line before it"),
        (format!("{}\n{second}", until("{book}")), "no result and blank line before it"),
        (format!("{} {}", first.trim_end(), second.replace('\n', " ")), "the start of game 1"),
        (games.replace('\n', " "), "the start of game 1"),
        (format!("{}\nprecious", games.trim_end()), "the start of game 2"),
        (format!("{} precious\n\n", games.trim_end()), "the start of game 2"),
        (format!("{games}[precious]"), "the start of game 3"),
        (format!("{games}[Event \"Match with seed 0\"]\n[Note \"precious\"]"), "the start of game 3"),
        (format!("{games}[Event \"Match with seed 0\"]\n[Black \"x\"] precious"), "the start of game 3"),
        (format!("{games}{}", &second[..second.len() - 20]), "the start of game 3"),
        (format!("{} bad", until("{book}")), "the start of game 2"),
        (format!("{}, precious", until("{book")), "the start of game 2"),
        (format!("{}\n\nprecious", until("{book}")), "the start of game 2"),
        (format!("{}\nprecious", until("[Round \"2\"]")), "something other than"),
        (
            format!("{first}{}", second[..second.len() - 20].replace("{book}", "{precious}")),
            "the start of game 2",
        ),
    ] {
        std::fs::write(&file, &written).unwrap();
        assert_bad_input(&format!("{MATCH} --games 4 --resume --out {}", quoted(file.path())), "", cause);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), written);
    }
}
