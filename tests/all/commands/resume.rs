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
