//! Matches against shell scripts that misbehave, and against our own engine.

use tempfile::TempDir;

use super::*;

/// An engine that starts well and then does `on_go`. It and a child of its own leave their ids in `ids`.
fn mock(on_go: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"cd "$(dirname "$0")"
        while read -r word rest; do case $word in
            ugi) echo ugiok;;
            isready) echo readyok;;
            go) sleep 100 >/dev/null & echo $$ $! >>ids; {on_go};;
        esac; done"#
    );
    let path = folder.path().join("engine.sh");
    std::fs::write(&path, script).unwrap();
    (folder, format!("\"time=1ms,ugi=sh {}\"", quoted(&path)))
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
        assert_eq!(play(&format!("nodes=300,ugi={program} engine --game {game}")), play("nodes=300"));
    }
}
