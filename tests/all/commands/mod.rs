//! The commands that need no screen, run as a user runs them.

mod analyse;
mod backup;
#[cfg(unix)]
mod bots;
mod contest;
mod database;
mod gif;
mod lines;
mod options;
#[cfg(unix)]
mod outside_engines;
mod puzzles;
mod record_cases;
mod record_limits;
mod records;
mod resume;
mod think;
mod tournament;
#[cfg(unix)]
mod train;
mod ugi;

use std::io::Write;
use std::process::{Child, Output, Stdio};

use serde_json::Value;

use crate::support::abalone;

/// Black has ejected four marbles, and of all its moves only `c3b2` ejects the fifth.
const WIN_IN_ONE: &str = "wwwww/....../......./......../........./......../..b..../.b..../w.... b 0 4";
const BLACK_HAS_WON: &str = "wwwww/....../......./......../........./......../......./.b..../b.... w 0 5";

/// Starts `abalone` with a command line as a shell would split it, and all three streams piped.
fn spawn(line: &str) -> Child {
    let words = shlex::split(line).unwrap();
    let mut command = abalone(&words.iter().map(String::as_str).collect::<Vec<_>>());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(line: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = spawn(line);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// The standard output of a command that must succeed.
fn text(line: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(line, input);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn json(line: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"), input)).unwrap()
}

fn count(report: &Value, field: &str) -> u64 {
    report[field].as_u64().unwrap()
}

/// The report of a match or a tournament, and the games that it wrote.
fn study(line: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let report = json(&format!("{line} --out {}", quoted(&file)), "");
    (report, without_dates(&std::fs::read_to_string(file).unwrap()))
}

fn without_dates(games: &str) -> String {
    games.lines().filter(|line| !line.starts_with("[Date")).flat_map(|line| [line, "\n"]).collect()
}

/// Checks that a command refuses its input with one line that names `cause`.
fn assert_bad_input(line: &str, input: impl AsRef<[u8]>, cause: &str) {
    let output = run(line, input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{line}: {message}");
    assert!(message.contains(cause), "{line}: {message}");
}

fn assert_bad_usage(line: &str, cause: &str) {
    let output = run(line, "");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && message.contains(cause), "{line}: {message}");
}

/// A path that a command line can hold.
fn quoted(path: &std::path::Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}

/// Waits for something that another process does, for longer than any loaded host needs.
#[cfg(unix)]
fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    let happened = (0..3_000).inspect(|_| pause()).any(|_| has_happened());
    assert!(happened, "never happened: {what}");
}

#[cfg(unix)]
fn press_ctrl_c(child: &Child) {
    // SAFETY: a plain system call, aimed at our own child, which is not reaped yet.
    assert_eq!(unsafe { libc::kill(child.id().cast_signed(), libc::SIGINT) }, 0);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for (line, input) in [
        ("moves", ""),
        ("perft 2", ""),
        ("think --json", ""),
        ("match --a random --b random --games 2", ""),
        ("tournament --engine random --engine depth=1 --games 1", ""),
        ("engine", "ugi\ngo infinite\n"),
        ("replay -", "a1b2"),
        ("analyse -", "a1b2"),
        ("bench --game yinsh", ""),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = abalone(&line.split(' ').collect::<Vec<_>>());
        let mut child = command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr)),
            (Some(0), "".into()),
            "{line}"
        );
    }
}

#[test]
fn the_help_of_every_command_gives_examples() {
    for command in ["moves", "perft", "think", "match", "tournament", "engine", "replay", "analyse", "bench"]
    {
        let help = text(&format!("{command} --help"), "");
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("abalone {command}")), "{command}");
    }
}

/// A change to the search or the weights changes these, and calls for new figures in `docs/figures.md`.
#[test]
fn the_bench_has_its_signature_on_every_host() {
    let report = json("bench", "");
    assert_eq!([0, 1].map(|game| &report["games"][game]["nodes"]), [155_386, 192_472]);
    assert_eq!(report["signature"], 347_858);
    assert_eq!(json("bench --network large", "")["signature"], 189_358);
}
