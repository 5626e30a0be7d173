//! `abalone puzzles`.

use crate::support;

#[test]
fn the_course_is_mined_from_the_same_games_as_the_table_that_is_built_in() {
    let output = support::abalone(&["puzzles", "--course", "--each", "1"]).output().unwrap();
    let (mined, table) = (
        String::from_utf8(output.stdout).unwrap(),
        include_str!("../../../src/engine/games/abalone/puzzles.tsv"),
    );
    assert_eq!(mined.lines().count(), 1 + 24 + 7);
    for row in mined.lines() {
        assert!(table.lines().any(|built_in| built_in == row), "{row}");
    }
}
