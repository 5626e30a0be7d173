use super::*;

fn count(report: &Value, field: &str) -> u64 {
    report[field].as_u64().unwrap()
}

/// The report of a match, and the games that it wrote.
fn played(options: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let report = json(&format!("match {options} --out {}", quoted(&file)), "");
    let games = std::fs::read_to_string(file).unwrap();
    (report, games.lines().filter(|line| !line.starts_with("[Date")).flat_map(|line| [line, "\n"]).collect())
}

#[test]
fn a_seed_gives_the_same_games_with_any_number_of_jobs() {
    for game in ["abalone", "yinsh"] {
        let options = format!("--game {game} --a nodes=200 --b level=easy --games 6 --max-plies 80");
        let alone = played(&format!("{options} --seed 7 --jobs 1"));
        assert_eq!(alone, played(&format!("{options} --seed 7 --jobs 5")));
        assert_ne!(alone.0["games"], 0);
        let moves = |games: &str| json("replay -", games)["moves"].clone();
        assert_ne!(moves(&alone.1), moves(&played(&format!("{options} --seed 8")).1));
    }
}

#[test]
fn a_pair_shares_its_opening_and_swaps_the_colours() {
    let (_, games) =
        played("--a random --b level=easy --games 4 --max-plies 10 --layout german-daisy --win 3");
    let [first, second, third] = [1, 2, 3].map(|index| json(&format!("replay - --index {index}"), &games));
    let opening = |game: &Value| game["moves"].as_array().unwrap()[..4].to_vec();
    assert_eq!(opening(&first), opening(&second));
    assert_ne!(opening(&first), opening(&third));
    assert_eq!([&first["tags"]["Black"], &second["tags"]["White"]], ["random", "random"]);
    assert!(first["win"] == 3 && first["start"].as_str().unwrap().starts_with("...../ww..bb/"));
}

#[test]
fn the_report_agrees_with_the_games_written() {
    let (report, games) = played("--game yinsh --a random --b random --games 21");
    let mut half_points = Vec::new();
    for index in 1..=21 {
        let side_of_a = if index % 2 == 1 { "white" } else { "black" };
        let result = json(&format!("replay - --index {index}"), &games)["result"].clone();
        half_points.push(if result == "draw" { 1 } else { 2 * u64::from(result == side_of_a) });
    }
    let games_worth = |points| half_points.iter().filter(|&&each| each == points).count() as u64;
    assert_eq!(["losses", "draws", "wins"].map(|field| count(&report, field)), [0, 1, 2].map(games_worth));
    // The odd game has no twin, so it stays out of the Elo.
    let score = half_points[..20].iter().sum::<u64>() as f64 / 40.0;
    assert!((report["elo"].as_f64().unwrap() + 400.0 * (1.0 / score - 1.0).log10()).abs() < 1e-9);
}

#[test]
fn at_the_ply_limit_the_higher_score_wins_and_a_level_one_draws() {
    let level = json("match --a random --b random --games 2 --max-plies 3", "");
    assert_eq!(["draws", "at_ply_limit", "longest_plies"].map(|field| count(&level, field)), [2, 2, 3]);
    let ahead = "wwwww/wwwwww/......./......../........./......../..bbb../bbbbbb/bbbbb b 0 3";
    let (_, games) = played(&format!("--a random --b random --games 1 --max-plies 2 --position '{ahead}'"));
    assert_eq!(json("replay -", games)["declared_result"], "black");
}

#[test]
fn the_sprt_stops_a_match_once_it_is_decided() {
    let options = "--game yinsh --games 2000 --sprt 0,200";
    let better = json(&format!("match --a level=normal --b random {options} --win 1 --jobs 3"), "");
    assert!(
        better["sprt"]["accepted"] == "H1" && count(&better, "games") < 100 && better["interrupted"] == false
    );
    assert_eq!(better, json(&format!("match --a level=normal --b random {options} --win 1 --jobs 1"), ""));
    assert_eq!(json(&format!("match --a random --b random {options}"), "")["sprt"]["accepted"], "H0");
}

#[test]
fn a_file_that_holds_something_is_never_written_over() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "precious").unwrap();
    assert_bad_input(
        &format!("match --a random --b random --out {}", quoted(file.path())),
        "",
        "already exists",
    );
    assert_eq!(std::fs::read_to_string(file).unwrap(), "precious");
}

#[test]
fn a_match_that_cannot_be_played_is_refused() {
    assert_bad_usage("match --a random --b random --games 0", "from 1 to 1000000");
    assert_bad_usage("match --a random --b nodes=-1", "nodes: give a whole number");
    assert_bad_usage("match --a random --b random --sprt 5,0", "the lower first");
    assert_bad_input(
        &format!("match --a random --b random --position '{BLACK_HAS_WON}'"),
        "",
        "the game is over",
    );
    assert_bad_input(
        "match --a random --b nodes=1,ugi=./no-such-engine",
        "",
        "cannot start ./no-such-engine",
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_result_so_far_and_keeps_the_games() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let child = spawn(&format!(
        "match --a level=easy --b random --games 1000000 --json --out {}",
        quoted(file.path())
    ));
    eventually("a game is written", || file.path().metadata().unwrap().len() > 0);
    press_ctrl_c(&child);
    let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(report["interrupted"], true);
    assert_eq!(report["games"], json(&format!("replay {}", quoted(file.path())), "")["games"]);
}
