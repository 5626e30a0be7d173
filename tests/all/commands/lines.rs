use abalone94::rules::{Game, Yinsh};

use super::*;
use crate::support::table;

#[test]
fn perft_prints_the_counts_of_the_table() {
    let rows: Vec<_> = table("perft.tsv").into_iter().filter(|row| row[3] == "3").collect();
    assert!(!rows.is_empty());
    for row in rows {
        let line = format!("perft 3 --game {} --win {} --position '{}'", row[0], row[1], row[2]);
        assert_eq!(text(&line, ""), format!("{}\n", row[4]));
        assert_eq!(text(&format!("{line} --divide"), "").lines().last(), Some(row[4].as_str()));
    }
}

#[test]
fn moves_lists_each_opening_move() {
    assert_eq!(text("moves", "").lines().count(), 44);
    assert_eq!(text("moves --game yinsh", "").lines().count(), 85);
}

#[test]
fn a_finished_game_has_no_moves_and_no_lines() {
    assert_eq!(text(&format!("moves --position '{BLACK_HAS_WON}'"), ""), "");
    assert_eq!(text(&format!("perft 3 --position '{BLACK_HAS_WON}'"), ""), "0\n");
}

#[test]
fn perft_refuses_a_depth_that_it_could_never_count() {
    assert_bad_usage("perft 99", "0..=12");
    assert_bad_usage("perft -1", "0..=12");
    assert_eq!(text("perft 0", ""), "1\n");
}

#[test]
fn a_position_of_the_other_game_is_refused_with_the_option_that_it_needs() {
    assert_bad_input(&format!("moves --position '{}'", Yinsh::START), "", "--game yinsh");
    assert_bad_input(&format!("moves --game yinsh --position '{WIN_IN_ONE}'"), "", "--game abalone");
}

#[test]
fn moves_are_listed_after_those_that_are_given() {
    let listed = text("moves --game yinsh --moves 'f6 e5'", "");
    assert_eq!(listed.lines().count(), 83);
    assert!(!listed.lines().any(|each| each == "f6" || each == "e5"));
    assert_eq!(text(&format!("moves --position '{WIN_IN_ONE}' --moves c3b2"), ""), "");
    assert_bad_input("moves --moves 'a1b2 a1b2'", "", "at ply 2");
}

#[test]
fn moves_as_json_gives_what_each_move_leads_to() {
    let report = json(&format!("moves --position '{WIN_IN_ONE}'"), "");
    assert_eq!([&report["position"], &report["side"]], [WIN_IN_ONE, "black"]);
    let moves = report["moves"].as_array().unwrap();
    let wins = Vec::from_iter(moves.iter().filter(|each| each["scores"]["black"] == 5));
    let scores = serde_json::json!({ "black": 5, "white": 0 });
    assert_eq!(wins, [&serde_json::json!({ "move": "c3b2", "position": BLACK_HAS_WON, "scores": scores })]);
}
