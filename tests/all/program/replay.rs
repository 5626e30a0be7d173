//! A stored game plays itself.

use std::fs;

use super::*;

const ENGINES: &str = r#"[Black "Hare"] [White "Tortoise"] [Result "1-0"]
[BlackProcessor "pentium100"] [WhiteProcessor "286"] [Termination "white crashed before bestmove"]
[BlackTimeControl "60+0"]
1. a1b2 {book} i5h5 {-0.25/2 1.000s} 2. a2b3 {[%clk 0:00:51] +21474836.47/9 9.000s} i6h6 {-M4/3 1.000s}
3. a3b4 {[%clk 0:00:42] +M3/11 9.000s} 1-0"#;
const PEOPLE: &str = r#"[Black "Ann"] [White "Bob"] [Result "0-1"] [Termination "resignation"]
1. a1b2! {The usual start.} i5h5 2. a2b3 0-1"#;

/// The screen after `keys`, which begin at the first position of the replay, while it still runs.
fn replay(record: &str, keys: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, record).unwrap();
    script(&["--load", text_of(&file), "--lang", "en"], &format!("do:replay {keys}"))
}

#[test]
fn a_move_comes_each_second_or_as_many_times_faster_as_is_asked() {
    assert_eq!(replay(ENGINES, "wait:2.5s").moves, ["a1b2", "i5h5"]);
    let faster = replay(ENGINES, "wait:0s do:faster wait:0s do:faster wait:1.1s");
    assert_eq!(faster.expect("x4").moves.len(), 4);
    replay(ENGINES, "wait:0s do:faster wait:0s do:slower wait:0s do:slower wait:0s").expect("x1 ");
}

#[test]
fn a_pause_holds_the_game_and_steps_go_both_ways() {
    let paused = "wait:1.5s do:pause wait:1min";
    assert_eq!(replay(ENGINES, paused).expect("Paused").expect("Go on").moves.len(), 1);
    for (keys, plies) in
        [("do:step do:step", 3), ("do:previous do:previous", 0), ("do:last do:step", 5), ("do:first", 0)]
    {
        assert_eq!(replay(ENGINES, &format!("{paused} {keys} wait:1min")).moves.len(), plies, "{keys}");
    }
    assert_eq!(replay(ENGINES, &format!("{paused} do:pause")).moves.len(), 5);
}

#[test]
fn the_end_gives_its_cause_and_enter_starts_again() {
    let end = replay(ENGINES, "");
    assert_eq!(end.expect("Black wins (white crashed before bestmove).").result.as_deref(), Some("black"));
    replay(PEOPLE, "").expect("White wins. Black resigns.");
    replay("1. a1b2 i5h5 *", "").expect("The game stops here, with no result.");
    let again = replay(ENGINES, "enter wait:1.5s");
    assert!(again.moves.len() == 1 && again.result.is_none() && !again.shows("wins"));
}

#[test]
fn each_engine_has_its_machine_its_last_figures_and_the_clock_of_that_move() {
    let run = replay(ENGINES, "do:previous");
    let row = |index: usize| run.screen[index].split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(row(22), "Black Hare Pentium 100 +21474836.47 depth 9 a2b3");
    assert_eq!(row(23), "White Tortoise 286 12 MHz -M4 depth 3 i6h6");
    assert!(run.expect("0:51").expect("White's chance").screen.iter().all(|line| !line.contains("486")));
}

#[test]
fn a_game_of_people_has_their_comments_and_no_graph() {
    let run = replay(PEOPLE, "wait:1.5s");
    assert!(!run.expect("1. a1b2!  The usual start.").expect("Black (Ann)").shows("chance"));
}

#[test]
fn names_and_comments_of_any_length_and_script_fit() {
    let long = "Ł李^ and so on ".repeat(60);
    for record in [ENGINES, PEOPLE] {
        let words = ["Hare", "Ann", "book", "The usual start.", "white crashed"];
        let record = words.iter().fold(record.to_owned(), |record, word| record.replace(word, &long));
        replay(&record, "do:first do:step").expect("L?? and so on");
    }
}

#[test]
fn a_game_that_the_player_has_yet_to_finish_shows_no_score_of_the_computer() {
    let record = r#"[Black "human"] [White "ABALONE 94 (normal)"] 1. a1b2 i5h5 {+0.77/2 1.000s} *"#;
    let unfinished = replay(record, "");
    assert!(!unfinished.shows("0.77") && !unfinished.shows("chance"));
    replay(&record.replace('*', "0-1"), "").expect("+0.77");
}

#[test]
fn a_replay_changes_nothing_and_goes_back_to_where_it_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["--data-dir", text_of(folder.path()), "--lang", "en"];
    let played = script(&options, "do:play type::a1b2 enter");
    let files = || {
        let paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (fs::read(&path).ok(), path)).collect::<std::collections::BTreeSet<_>>()
    };
    let before = files();
    let back = script(&options, "do:load do:accept do:replay do:first do:back");
    assert_eq!(back.moves, played.moves);
    assert_eq!(files(), before);
    let from_the_review = script(&options, "do:load do:review do:next do:replay wait:0s");
    assert_eq!(from_the_review.moves.len(), 1);
    script(&options, "do:play do:replay").expect("No move has been played yet.");
}
