//! `abalone puzzles`.

use crate::support;

const BUILT_IN: &str = include_str!("../../../src/engine/games/abalone/puzzles.tsv");

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(support::abalone(arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn puzzles_are_mined_from_the_same_games_as_the_table_that_is_built_in() {
    let mined = printed(&["puzzles", "--each", "1"]);
    assert_eq!(mined.lines().count(), 1 + 7);
    for row in mined.lines() {
        assert!(BUILT_IN.lines().any(|built_in| built_in == row), "{row}");
    }
}

#[test]
fn the_course_keeps_every_puzzle_that_is_built_in() {
    assert_eq!(printed(&["puzzles", "--course", "--each", "1"]), BUILT_IN);
}
