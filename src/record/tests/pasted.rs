//! Games as people paste and type them. `tests/data/records/pasted.txt` says what each text must give.

use super::*;
use crate::rules::{NamedStart, Side};

/// The layout, the moves, and a declared result if there is one.
fn summary(Reading { sheet, .. }: &Reading) -> String {
    let start = sheet.history().start().to_string();
    let layout = NamedStart::of(sheet.game())
        .find(|layout| layout.text == start)
        .filter(|_| start != sheet.game().start());
    let mut words = Vec::from_iter(layout.map(|layout| layout.name.to_owned()));
    words.extend(sheet.history().move_texts());
    words.extend(sheet.declared().map(|outcome| format!("({outcome})")));
    words.extend(
        Side::BOTH.into_iter().filter_map(|side| Some(format!("{side}={}", sheet.seat(side).known_name()?))),
    );
    words.join(" ")
}

fn outcome(text: &str) -> String {
    let summaries = read(text).map(|games| games.iter().map(summary).collect());
    summaries.map_or_else(|error| format!("refused: {error}"), |games: Vec<String>| games.join(" | "))
}

#[test]
fn each_pasted_text_gives_its_games_or_names_the_cause_whatever_ends_its_lines() {
    let mut wrong = Vec::new();
    for case in include_str!("../../../tests/data/records/pasted.txt").split("\n=== ").skip(1) {
        let (expected, text) = case.split_once('\n').unwrap();
        for found in ["\n", "\r\n", "\r"].map(|end| outcome(&text.replace('\n', end))) {
            let is_right = match expected.strip_prefix("refused: ") {
                Some(cause) => found.starts_with("refused") && found.contains(cause),
                None => found == expected,
            };
            wrong.extend((!is_right).then(|| format!("{text}\n  gives {found}\n  and not {expected}")));
        }
    }
    wrong.dedup();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn what_is_skipped_or_assumed_is_told_with_its_line() {
    let remarks = only_game("Hello\nMarguerite belge\n1. a1d4 i5f5\n3. b1c1 h4g3\nBye now").remarks;
    let told: Vec<String> = remarks.iter().map(ToString::to_string).collect();
    let expected = [
        "line 1: skipped \"Hello\"",
        "line 2: the game starts from the layout belgian-daisy, which is named here",
        "line 3: the moves are read as Nacre notation",
        "line 4: the move number 3 is out of sequence",
        "line 5: skipped \"Bye now\"",
    ];
    assert_eq!(told, expected);
}
