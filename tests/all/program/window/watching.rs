//! `match --watch` and `tournament --watch`.

use std::fs;

use serde_json::Value;

use super::*;

const MATCH: &str = "match --a depth=1 --b cpu=286,tc=1min --max-plies 30 --json";
const TOURNAMENT: &str =
    "tournament --game yinsh --engine random --engine depth=1 --engine level=easy --games 2 --jobs 2 --json";

fn command(desktop: &Desktop, line: &str) -> std::process::Command {
    let mut command = desktop.command(support::abalone(&[]).get_program());
    command.args(line.split(' ')).current_dir(desktop.path("")).env("XDG_DATA_HOME", desktop.path("data"));
    command
}

fn games(desktop: &Desktop, name: &str) -> Vec<String> {
    let text = fs::read_to_string(desktop.path(name)).unwrap();
    text.lines().filter(|line| !line.starts_with("[Date")).map(str::to_owned).collect()
}

/// Watches a study while `keys` are pressed, and holds it to the same one unseen. Returns its notes.
fn watch(desktop: &mut Desktop, line: &str, keys: &str) -> String {
    desktop.open_as_it_is(command(desktop, &format!("{line} --watch --out seen")));
    desktop.play(keys);
    let (report, notes) = desktop.expect_exit();
    let unseen = command(desktop, &format!("{line} --out unseen")).output().unwrap();
    assert_eq!(report, String::from_utf8(unseen.stdout).unwrap());
    assert_eq!(games(desktop, "seen"), games(desktop, "unseen"));
    assert!(!desktop.path("data").exists());
    notes
}

#[test]
fn a_watched_tournament_has_the_same_results_and_closes_its_window_even_when_no_game_is_left() {
    let mut desktop = Desktop::start();
    let notes = watch(&mut desktop, TOURNAMENT, "kp5 kp6 kp1 F9 kp8 kp8 kp8 kp8 kp5");
    assert!(!notes.contains("unseen"), "{notes}");
    let resumed = command(&desktop, &format!("{TOURNAMENT} --watch --out seen --resume")).output().unwrap();
    assert!(resumed.status.success());
    assert_eq!(games(&desktop, "seen"), games(&desktop, "unseen"));
}

#[test]
fn going_back_lets_the_match_finish_unseen() {
    let notes = watch(&mut Desktop::start(), &format!("{MATCH} --games 20"), "kp5 kp0");
    assert!(notes.contains("the games go on unseen"), "{notes}");
}

#[test]
fn ctrl_c_interrupts_a_match_that_is_paused() {
    let mut desktop = Desktop::start();
    desktop.open_as_it_is(command(&desktop, &format!("{MATCH} --watch")));
    desktop.play("kp5");
    eventually("the board is shown", || desktop.colour(keypad::cell("e1")) == BROWN);
    desktop.run("sh", &["-c", &format!("kill -INT {}", desktop.process_id())]);
    let (report, notes) = desktop.expect_exit();
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["interrupted"], true);
    assert!(!notes.contains("unseen"), "{notes}");
}

#[test]
fn a_study_that_cannot_start_says_why_and_makes_no_file() {
    let desktop = Desktop::start();
    let line = "match --a random --watch --out games --b";
    let mut without_a_display = command(&desktop, &format!("{line} random --log log"));
    without_a_display.env_remove("DISPLAY");
    let without_an_engine = command(&desktop, &format!("{line} depth=1,ugi=./missing"));
    for (mut command, cause) in
        [(without_a_display, "--watch cannot open a window"), (without_an_engine, "cannot start ./missing")]
    {
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.lines().count() == 1, "{message}");
        assert!(message.contains(cause), "{message}");
        assert!(!desktop.path("games").exists() && !desktop.path("log").exists());
    }
}
