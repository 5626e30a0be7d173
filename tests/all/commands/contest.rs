use super::*;

fn played(options: &str) -> (Value, String) {
    study(&format!("match {options}"))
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
fn repeated_games_add_no_certainty_and_get_a_warning() {
    let line = "match --a nodes=60 --b nodes=30 --layout belgian-daisy --opening-plies 0 --max-plies 60";
    let once = json(&format!("{line} --games 2 --sprt 0,10"), "");
    let output = run(&format!("{line} --games 12 --sprt 0,10 --json"), "");
    let often: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([count(&once, "repeated_games"), count(&often, "repeated_games")], [0, 10]);
    for field in ["elo", "elo_error", "elo_interval", "distinct_pairs", "sprt"] {
        assert_eq!(once[field], often[field], "{field}");
    }
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("warning: games repeat").count(), 1);
}

#[test]
fn a_split_pair_has_a_wide_interval_and_a_sweep_a_bound_on_one_side() {
    let split = json("match --a random --b random --games 2 --max-plies 5", "");
    let [low, high] = [0, 1].map(|end| split["elo_interval"][end].as_f64().unwrap());
    assert!(low < -300.0 && high > 300.0 && split["elo_error"].as_f64().unwrap() > 300.0, "{split}");
    let line = "match --game yinsh --win 1 --a nodes=200 --b random --games 10";
    let sweep = json(line, "");
    assert!(sweep["wins"] == 10 && sweep["elo_interval"][0].as_f64().unwrap() > 0.0, "{sweep}");
    assert!(sweep["elo_interval"][1].is_null() && text(line, "").contains("Elo     at least +"));
}

#[test]
fn each_move_is_written_with_its_score_depth_and_time() {
    let (_, games) =
        played("--a name=slow,cpu=286,time=1s --b nodes=47 --games 1 --opening-plies 1 --max-plies 3");
    let comments: Vec<&str> = games.split(['{', '}']).skip(1).step_by(2).collect();
    let moves = json("replay -", &games)["moves"].clone();
    let thought = json(&format!("think --nodes 47 --moves {}", moves[0]), "");
    let score = thought["score"].as_f64().unwrap() / 100.0;
    assert_eq!(comments[..2], ["book", &format!("{score:+.2}/{} 0.100s", thought["depth"])]);
    // The 286 sees 77 whole positions in a second, at 77.99 a second.
    assert!(comments[2].ends_with("0.987s") && games.contains("[Black \"slow\"]"), "{games}");
}

#[test]
fn an_emulated_clock_repeats_exactly_and_lasts_400_plies() {
    // A lone marble can push nothing, so these games reach the limit however the engine plays.
    let lone_marbles = "b..../....../......./......../........./......../......./....../....w b 0 0";
    let options =
        format!("--a cpu=486sx25,tc=2s --b cpu=286,tc=10s+10ms --games 2 --position '{lone_marbles}'");
    let (report, games) = played(&format!("{options} --jobs 1"));
    assert_eq!((report.clone(), games.clone()), played(&format!("{options} --jobs 2")));
    assert_eq!([count(&report, "longest_plies"), count(&report, "time_losses")], [400, 0]);
    assert!(games.contains("[BlackTimeControl \"2+0\"]") && games.contains("[%clk 0:00:01."), "{games}");
    let mut clocks = games.split("[%clk").skip(1).map(|rest| rest.split(']').next().unwrap().trim());
    assert!(clocks.all(|clock| clock.len() <= "0:00:01.234".len()), "{games}");
}

#[test]
fn a_level_of_1994_searches_less_rather_than_lose_on_time() {
    for level in ["easy", "normal", "hard"] {
        let (report, _) = played(&format!("--a level={level},cpu=486sx25,tc=1min --b random --games 2"));
        assert_eq!([count(&report, "wins"), count(&report, "time_losses")], [2, 0], "{level}");
    }
}

#[test]
fn a_level_of_1994_with_time_enough_plays_as_it_does_with_no_clock() {
    for game in ["abalone", "yinsh"] {
        let moves = |clock: &str| {
            let players = format!("--a level=normal,cpu=486sx25{clock} --b level=hard,cpu=pentium100{clock}");
            let (_, games) = played(&format!("--game {game} {players} --games 1 --max-plies 40"));
            json("replay -", &games)["moves"].clone()
        };
        assert_eq!(moves(",tc=24h"), moves(""), "{game}");
    }
}

/// The start and the first two moves of each pair's first game.
fn openings_played(file: &str, options: &str) -> Vec<(Value, Vec<Value>)> {
    let book = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&book, file).unwrap();
    let (_, games) = played(&format!(
        "--a random --b random --games 6 --max-plies 9 --openings {} {options}",
        quoted(book.path())
    ));
    let games = [1, 3, 5].map(|index| json(&format!("replay - --index {index}"), &games));
    games
        .iter()
        .map(|game| (game["start"].clone(), game["moves"].as_array().unwrap()[..2].to_vec()))
        .collect()
}

#[test]
fn openings_come_in_turn_from_positions_lines_of_moves_or_records() {
    let [one, other] =
        ["a1b2", "a5b5"].map(|first| json("replay -", first)["position"].as_str().unwrap().to_owned());
    let starts = openings_played(&format!("\u{feff}# two\r\n{one}\r\n\r\n{other} # why not\r\n{one}"), "");
    assert_eq!(Vec::from_iter(starts.iter().map(|(start, _)| start.as_str().unwrap())), [&one, &other, &one]);
    for (file, options) in [
        ("a1b2 i5h5\n1. a5b5 i9h8\n", ""),
        ("[Event \"x\"]\n\n1. a1b2 i5h5 *\n\n[Event \"y\"]\n\n1. a5b5 i9h8 2. a1b2 *\n", "--book-plies 2"),
    ] {
        let moves = Vec::from_iter(openings_played(file, options).into_iter().map(|(_, moves)| moves));
        assert_eq!(moves, [["a1b2", "i5h5"], ["a5b5", "i9h8"], ["a1b2", "i5h5"]]);
    }
}

#[test]
fn a_bad_file_of_openings_is_refused_with_the_place_and_the_cause() {
    let book = tempfile::NamedTempFile::new().unwrap();
    for (file, cause) in [
        ("# nothing\n".to_owned(), "no opening"),
        (format!("{WIN_IN_ONE}\nw/w/w/w b 0 0"), "line 2: bad abalone position"),
        (format!("# one\r\n\r\n{WIN_IN_ONE} moves c3b2"), "line 3: the game is over"),
        ("a1b2 i5h5\na5b5 a1b2\n".to_owned(), "a1b2"),
        ("a1b2 i5h5\na5b5 i9h8\na2b3 i6i1\n".to_owned(), "line 3: illegal move \"i6i1\""),
        ("[Game \"YINSH\"]\n\n1.f6".to_owned(), "yinsh"),
    ] {
        std::fs::write(&book, file).unwrap();
        assert_bad_input(
            &format!("match --a random --b random --openings {}", quoted(book.path())),
            "",
            cause,
        );
    }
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
