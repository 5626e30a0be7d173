use std::time::{Duration, Instant};

use super::*;

#[test]
fn every_level_and_limit_takes_a_win_in_one() {
    for how in [
        "",
        "--level facile",
        "--level expert",
        "--nodes 500",
        "--depth 2",
        "--cpu host --time 20ms --threads 2",
    ] {
        assert_eq!(text(&format!("think {how} --position '{WIN_IN_ONE}'"), ""), "c3b2\n", "{how}");
    }
}

#[test]
fn time_on_an_emulated_processor_is_a_budget_of_nodes() {
    // 470 positions a second, times the 386's 6,075 cycles over the 486SX's 9,100.
    let nodes = 7 * 470 * 6_075 / 9_100;
    for game in ["abalone", "yinsh"] {
        let timed = json(&format!("think --game {game} --cpu 386dx33 --time 7s"), "");
        let counted = json(&format!("think --game {game} --nodes {nodes}"), "");
        for field in ["move", "score", "depth", "nodes", "pv"] {
            assert_eq!(timed[field], counted[field], "{game} {field}");
        }
        assert_eq!(timed["pv"][0], timed["move"]);
        assert!((1..=7_000).contains(&timed["emulated_ms"].as_u64().unwrap()));
    }
}

#[test]
fn the_processor_changes_a_levels_time_but_never_its_move() {
    let [slow, fast] =
        ["8088", "pentium100"].map(|cpu| json(&format!("think --level normal --seed 5 --cpu {cpu}"), ""));
    assert_eq!(slow["move"], fast["move"]);
    let ratio = slow["emulated_ms"].as_f64().unwrap() / fast["emulated_ms"].as_f64().unwrap();
    assert!((ratio / (53_430.0 / 240.0) - 1.0).abs() < 0.01, "{ratio}");
}

#[test]
fn a_paced_think_never_answers_before_its_processor_would() {
    let started = Instant::now();
    let emulated = json("think --paced --time 400ms", "")["emulated_ms"].as_u64().unwrap();
    assert!(emulated > 300 && started.elapsed() >= Duration::from_millis(emulated));
}

#[test]
fn zero_negative_huge_and_malformed_limits_are_refused() {
    for option in ["--nodes", "--depth", "--threads", "--hash"] {
        for value in ["0", "-5", "99999999999999999999", "1000000000000", "ten", "''"] {
            assert_bad_usage(&format!("think {option} {value}"), "a whole number from 1 to");
        }
    }
    for value in ["0s", "-7s", "999h", "7", "soon"] {
        assert_bad_usage(&format!("think --time {value}"), "a time from 1 ms to 24 hours");
    }
    for option in ["--nodes 5", "--threads 2", "--hash 8", "--network small"] {
        assert_bad_usage(&format!("think --level hard {option}"), "cannot be used with");
    }
    assert_bad_usage("think --network small", "--nodes");
}

#[test]
fn a_time_is_announced_with_the_processor_that_it_is_counted_on() {
    for (line, said) in [
        ("think --time 1s --json", "1s is emulated time, on the 486sx25"),
        ("think --time 1s --cpu 286 --mhz 20", "1s is emulated time, on the 286 at 20 MHz"),
        ("think --time 2ms --cpu host", "2ms is real time"),
        ("match --a time=2ms --b random --games 1 --max-plies 5", "A: 2ms a move is real time"),
        ("match --a random --b cpu=286,tc=10s+1s --games 1 --max-plies 5", "B: 10s+1s a game is emulated"),
    ] {
        let notes = String::from_utf8(run(line, "").stderr).unwrap();
        assert!(notes.starts_with(said), "{line}: {notes}");
    }
}

#[test]
fn a_clock_speed_scales_the_budget_but_the_host_has_none() {
    assert_eq!(json("think --mhz 50 --time 7s", "")["nodes"], 2 * 7 * 470);
    assert!(text("engine --cpu 486sx25 --mhz 12.5", "go movetime 2000\n").contains(" nodes 470 "));
    assert_bad_input("think --cpu host --mhz 50", "", "the host has no clock speed");
    assert_bad_usage("think --mhz -3", "from 0.1 to 10000");
}

#[test]
fn a_skill_plays_the_same_move_in_think_over_ugi_and_in_the_library() {
    use abalone94::engine::{Control, Skill};
    use abalone94::rules::{Abalone, Game, History};

    let start = History::new(Abalone::start());
    for (number, seed) in [(1, 0), (1, 5), (3, 9), (8, 2)] {
        let thought = Skill::new(number).unwrap().think(&start, seed, &Control::default());
        let expected = format!("{}\n", thought.unwrap().best);
        assert_eq!(text(&format!("think --skill {number} --seed {seed}"), ""), expected);
        let lines = format!("setoption name Skill value {number}\ngo movetime 600000\n");
        assert!(text(&format!("engine --seed {seed}"), lines).ends_with(&format!("bestmove {expected}")));
    }
    let at_full_strength = text("engine --skill 1", "setoption name Skill value 0\ngo depth 3\n");
    assert!(at_full_strength.contains("info depth 3 "));
    assert_bad_usage("think --skill 21", "from 1 to 20");
    assert_bad_usage("think --skill 2 --nodes 5", "cannot be used with");
}

#[test]
fn moves_are_played_from_the_position_first() {
    let position = json("replay -", "a1b2 i5h5 b2c3")["position"].clone();
    let expected = json(&format!("think --depth 1 --position {position}"), "");
    for moves in ["a1b2 i5h5 b2c3", "1. A1B2, i5h5  2.b2c3", "1) a1-b2! {solid} i5 h5 2) b2c3"] {
        assert_eq!(json(&format!("think --depth 1 --moves '{moves}'"), "")["pv"], expected["pv"]);
    }
    for moves in ["oops", "a1b2 and so on", "a1b2 1-0 i5h5", "[Variant \"belgian\"] a1b2"] {
        assert_bad_input(&format!("think --moves '{moves}'"), "", "--moves: ");
    }
    assert_bad_input("think --moves 'a1b2 a5b5'", "", "illegal move \"a5b5\" at ply 2");
    assert_bad_input(&format!("think --position '{WIN_IN_ONE}' --moves c3b2"), "", "black wins");
}

#[test]
fn lines_are_different_moves_best_first_and_no_more_than_are_legal() {
    let report = json(&format!("think --position '{WIN_IN_ONE}' --depth 2 --lines 500"), "");
    let lines = report["lines"].as_array().unwrap();
    assert_eq!(
        (&lines[0]["move"], &lines[0]["mate"], &report["move"]),
        (&"c3b2".into(), &1.into(), &"c3b2".into())
    );
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()));
    assert!(lines.iter().all(|line| line["pv"][0] == line["move"]));
    let legal = text(&format!("moves --position '{WIN_IN_ONE}'"), "");
    let (mut legal, mut given) = (
        Vec::from_iter(legal.lines()),
        Vec::from_iter(lines.iter().map(|line| line["move"].as_str().unwrap())),
    );
    legal.sort();
    given.sort();
    assert_eq!(given, legal);
    assert_eq!(text("think --game yinsh --nodes 900 --lines 3", "").lines().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hash_table_that_memory_cannot_hold_is_made_smaller_with_a_word() {
    for line in [
        "think --depth 2 --hash 4096",
        "engine --hash 4096",
        "match --a depth=1,hash=4096 --b random --games 2 --max-plies 9",
    ] {
        let script = format!("ulimit -v 1000000; echo go depth 1 | \"$0\" {line} 2>&1");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_abalone")]).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{line}: {said}");
        assert_eq!(
            said.matches("cannot hold a hash table of 4096 MiB, so it takes").count(),
            1,
            "{line}: {said}"
        );
    }
}

#[test]
fn a_finished_position_is_refused() {
    assert_bad_input(
        &format!("think --position '{BLACK_HAS_WON}'"),
        "",
        "the game is over in this position: black wins",
    );
}

#[test]
fn real_time_asks_the_large_network_and_a_counted_search_the_small_unless_told_otherwise() {
    let nodes =
        |options: &str| json(&format!("think --game yinsh --depth 5 {options}"), "")["nodes"].to_string();
    let [small, large] = ["--network small --cpu host --time 60min", "--network LARGE"].map(nodes);
    let (small, large) = (small.as_str(), large.as_str());
    assert_ne!(small, large);
    assert_eq!(
        ["", "--cpu host", "--time 60min", "--cpu host --time 60min"].map(nodes),
        [small, small, small, large]
    );

    for (options, lines, expected) in [
        ("", "go depth 5", small),
        ("", "go depth 5 movetime 3600000", large),
        ("--cpu 486sx25", "go depth 5 movetime 3600000", small),
        ("--network large", "go depth 5", large),
        ("", "setoption name Network value large\ngo depth 5", large),
        ("--network large", "setoption name Network value auto\ngo depth 5", small),
    ] {
        let answer = text(format!("engine --game yinsh {options}").trim(), format!("{lines}\n"));
        assert!(answer.contains(&format!(" nodes {expected} ")), "{options} {lines}: {answer}");
    }

    let ending = |settings: &str| {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("games.ypgn").display().to_string();
        text(
            &format!("match --game yinsh --games 2 --a nodes=300{settings} --b level=easy --out '{file}'"),
            "",
        );
        json(&format!("replay '{file}' --index 1"), "")["position"].clone()
    };
    assert_eq!(ending(""), ending(",time=60min,network=small"));
    assert_eq!(ending(",time=60min"), ending(",network=large"));
    assert_ne!(ending(""), ending(",network=large"));
}
