//! Matches against shell scripts that misbehave, and against our own engine.

use tempfile::TempDir;

use super::*;

/// An engine that starts well and then does `on_go`. It and a child of its own leave their ids in `ids`.
fn mock(on_go: &str) -> (TempDir, String) {
    mock_within("time=1ms", on_go)
}

/// It also leaves the lines that it was sent in `heard`.
fn mock_within(limits: &str, on_go: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"cd "$(dirname "$0")"
        while read -r word rest; do echo $word $rest >>heard; case $word in
            ugi) echo option name Win type spin default 6; echo ugiok;;
            stop) echo bestmove;;
            isready) echo readyok;;
            go) sleep 100 >/dev/null & echo $$ $! >>ids; {on_go};;
        esac; done"#
    );
    let path = folder.path().join("engine.sh");
    std::fs::write(&path, script).unwrap();
    (folder, format!("\"{limits},ugi=sh {}\"", quoted(&path)))
}

fn ids(folder: &TempDir) -> Vec<String> {
    let written = std::fs::read_to_string(folder.path().join("ids")).unwrap_or_default();
    written.split_whitespace().map(str::to_owned).collect()
}

/// A dead process stays listed as a zombie until somebody reaps it.
fn is_running(id: &str) -> bool {
    match std::fs::read_to_string(format!("/proc/{id}/stat")) {
        Ok(status) => !status.contains(") Z "),
        // SAFETY: signal 0 sends nothing.
        Err(_) => unsafe { libc::kill(id.parse().unwrap(), 0) == 0 },
    }
}

fn assert_none_is_left(folder: &TempDir) {
    assert!(!ids(folder).is_empty());
    eventually("the engine and its child end", || !ids(folder).iter().any(|id| is_running(id)));
}

#[test]
fn an_engine_that_misbehaves_loses_each_game_with_the_reason_and_leaves_no_process() {
    for (on_go, timeout, reason) in [
        ("exit 3", "20s", "crashed"),
        ("sleep 100", "1s", "hung"),
        ("yes info string flood", "20s", "flooded"),
        ("cat /dev/zero", "20s", "flooded"),
        ("echo bestmove a1i9", "20s", "illegal move \"a1i9\": the cells are not in line"),
        ("echo bestmove", "20s", "illegal move \"\""),
        (r"printf 'bestmove \033[2J\377\n'", "20s", r"illegal move "),
    ] {
        let (folder, spec) = mock(on_go);
        let report = json(&format!("match --a random --b {spec} --games 2 --jobs 2 --timeout {timeout}"), "");
        assert_eq!((&report["wins"], &report["forfeits"][1]["loser"]), (&2.into(), &"b".into()), "{on_go}");
        let given = report["forfeits"][1]["reason"].as_str().unwrap();
        assert!(given.contains(reason) && !given.contains(char::is_control), "{on_go}: {given}");
        assert_none_is_left(&folder);
    }
}

/// What an engine that moves first is sent, up to its first answer, and the match's report.
fn dialogue(limits: &str, on_go: &str) -> (Vec<String>, Value) {
    let (folder, spec) = mock_within(limits, on_go);
    let report =
        json(&format!("match --a {spec} --b tc=7s+2s --games 1 --opening-plies 0 --timeout 30s"), "");
    let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
    (heard.lines().filter(|&line| line != "quit").map(str::to_owned).collect(), report)
}

#[test]
fn an_engine_is_asked_if_it_is_ready_after_each_step_and_gets_one_kind_of_limit() {
    let before_go = [
        "ugi",
        "setoption name Win value 5",
        "isready",
        "uginewgame",
        "isready",
        "position startpos",
        "isready",
    ];
    for (limits, go) in [
        ("time=1h", "go movetime 3600000"),
        ("time=1h,depth=3", "go depth 3"),
        ("time=1h,depth=3,nodes=50", "go nodes 50"),
        ("tc=1min+100ms", "go p1time 60000 p2time 7000 p1inc 100 p2inc 2000"),
        ("cpu=486sx25,time=7s", "go nodes 3290"),
    ] {
        assert_eq!(dialogue(limits, "echo bestmove").0, [&before_go[..], &[go]].concat());
    }
}

#[test]
fn the_limits_that_go_leaves_out_are_kept_with_stop() {
    for (limits, on_go) in [("nodes=50,time=5ms", "true"), ("nodes=50,depth=3", "echo info depth 3")] {
        assert_eq!(dialogue(limits, on_go).0[7..], ["go nodes 50", "stop"]);
    }
}

#[test]
fn an_engine_that_outstays_its_clock_loses_on_time() {
    let (_, report) = dialogue("tc=20ms", "true");
    assert_eq!((&report["losses"], &report["time_losses"]), (&1.into(), &1.into()));
    assert_eq!(report["forfeits"][0]["reason"], "ran out of time");
}

#[test]
fn ctrl_c_ends_an_engine_that_hangs_and_counts_no_game_against_it() {
    let (folder, spec) = mock("sleep 100");
    let child = spawn(&format!("match --a random --b {spec} --timeout 90s --json"));
    eventually("the engine is asked for a move", || !ids(&folder).is_empty());
    press_ctrl_c(&child);
    let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(report["games"], 0);
    assert_none_is_left(&folder);
}

#[test]
fn our_engine_plays_the_same_games_over_ugi_as_inside_the_match() {
    let program = quoted(env!("CARGO_BIN_EXE_abalone").as_ref());
    for (game, start) in [("abalone", "--layout belgian-daisy --win 2"), ("yinsh", "--win 2")] {
        let play = |spec: &str| {
            let mut report =
                json(&format!("match --game {game} {start} --games 2 --a level=easy --b \"{spec}\""), "");
            report["b"].take();
            report
        };
        for limit in ["nodes=100", "cpu=286,tc=1min+500ms"] {
            assert_eq!(play(&format!("{limit},ugi={program} engine --game {game}")), play(limit));
        }
    }
}
