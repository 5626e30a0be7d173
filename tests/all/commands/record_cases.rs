//! A made-up file for each site and each way of pasting. `cases.tsv` has their last positions.

use super::*;

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/records/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn notes(options: &str, name: &str) -> String {
    String::from_utf8(run(&format!("replay - {options}"), case(name)).stderr).unwrap()
}

#[test]
fn each_case_reaches_its_position_and_reads_the_same_once_written() {
    let table = String::from_utf8(case("cases.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), 38);
    for row in table.lines().skip(1) {
        let [name, options, position] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let command = format!("replay - {options}");
        if let Some(cause) = position.strip_prefix("refused: ") {
            assert_bad_input(&command, case(name), cause);
            continue;
        }
        let game = json(&command, case(name));
        assert_eq!(game["position"], position, "{name}");
        let again = json("replay -", text(&format!("{command} --record"), case(name)));
        for field in ["game", "win", "start", "moves", "position"] {
            assert_eq!(again[field], game[field], "{name}");
        }
    }
}

#[test]
fn names_results_and_the_number_of_games_are_those_that_the_file_gives() {
    for (name, field, expected) in [
        ("playstrategy.pgn", "/tags/Black", Value::from("Noir")),
        ("playstrategy.pgn", "/tags/White", "Blanc".into()),
        ("playstrategy.pgn", "/declared_result", "black".into()),
        ("playstrategy.pgn", "/win", 6.into()),
        ("board-game-arena.txt", "/tags/White", "Blanc".into()),
        ("board-game-arena.txt", "/tags/Black", "Noir".into()),
        ("boardspace-win-on-time.sgf", "/declared_result", "black".into()),
        ("boardspace-colours-swapped.sgf", "/tags/White", "Joueur 2".into()),
        ("boardspace-colours-swapped.sgf", "/declared_result", "white".into()),
        ("boardspace-result-tag.sgf", "/declared_result", "black".into()),
        ("french-tags.txt", "/tags/Black", "Joueur 1".into()),
        ("french-tags.txt", "/declared_result", "black".into()),
        ("tags-with-colons.txt", "/tags/Black", "Joueur 1".into()),
        ("resigns.txt", "/declared_result", "white".into()),
        ("position-five-five.txt", "/win", 6.into()),
        ("note-in-brackets.txt", "/games", 1.into()),
        ("forum-code-tags.txt", "/games", 1.into()),
        ("two-games-with-titles.txt", "/games", 2.into()),
        ("numbering-restarts.txt", "/games", 2.into()),
        ("snakes-variant-tag.apgn", "/win", 6.into()),
        ("snakes-variante-title.txt", "/win", 6.into()),
        ("unknown-layout-title.txt", "/win", 6.into()),
        ("french-daisy-title.txt", "/win", 6.into()),
        ("windows-dashes.txt", "/declared_result", "draw".into()),
        ("windows-names.apgn", "/tags/Black", "Cœur noir".into()),
        ("windows-names.apgn", "/tags/White", "Šach blanc".into()),
    ] {
        assert_eq!(json("replay -", case(name)).pointer(field), Some(&expected), "{name}: {field}");
    }
}

#[test]
fn what_is_assumed_or_skipped_is_noted_and_a_clean_record_has_no_note() {
    assert!(notes("--layout belgian-daisy", "nacre-untagged.txt").contains("read as Nacre"));
    assert!(notes("--layout belgian-daisy", "plain-six-marbles.txt").contains("played to 6"));
    assert!(notes("", "forum-post.txt").contains("line 5: skipped \"What do you think?\""));
    assert!(notes("", "forum-post.txt").contains("line 1: no layout is named, so the standard one is taken"));
    assert!(notes("", "codingame-steal.txt").contains("the players change colours"));
    assert_eq!(notes("", "playstrategy.pgn"), "");
}

#[test]
fn a_refusal_names_the_option_that_would_help() {
    let moves = case("plain-six-marbles.txt");
    assert_bad_input("replay -", &moves, "legal with --layout belgian-daisy");
    assert_bad_input("replay - --layout belgian-daisy --win 5", &moves, "legal with --win 6");
}

#[test]
fn the_games_around_a_bad_one_are_still_listed() {
    let output = run("replay -", case("one-bad-game-of-three.apgn"));
    let listed = String::from_utf8(output.stdout).unwrap();
    let numbers: Vec<&str> = listed.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!((output.status.code(), numbers), (Some(1), vec!["1", "3"]));
}

#[test]
fn tags_comments_marks_and_side_lines_are_written_again() {
    let original = String::from_utf8(case("comments-and-side-lines.apgn")).unwrap();
    let written = text("replay - --record", &original).replace('\n', " ");
    let tags = original.lines().take_while(|line| !line.is_empty());
    for part in tags.chain(["a1b2 {vers le centre}", "(1... i9h8 {aussi bon} 2. a5b5)", "a2b3!?"]) {
        assert!(written.contains(part), "no {part} in {written}");
    }
    assert!(text("replay - --record", case("windows-dashes.txt")).contains("{calme—un peu lent—mais bon}"));
}
