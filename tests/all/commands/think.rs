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
    assert_bad_usage("think --level hard --nodes 5", "cannot be used with");
}

#[test]
fn a_finished_position_is_refused() {
    assert_bad_input(
        &format!("think --position '{BLACK_HAS_WON}'"),
        "",
        "the game is over in this position: black wins",
    );
}
