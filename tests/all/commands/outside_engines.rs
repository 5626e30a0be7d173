//! Matches against shell scripts that misbehave, and against our own engine.

use std::io::{BufRead, BufReader};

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
            ugi) printf 'id name Mock\033 1\n'; echo option name Win type spin default 6
                echo option name Own Book type check default true
                echo option name Level type spin default 1 min 1 max 9
                echo option name Style type combo default Calm var Calm var Very Wild; echo ugiok;;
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

/// The report of a match against an engine that does `on_go`, and what the user is told meanwhile.
fn report_and_notes(on_go: &str, options: &str) -> (Value, String) {
    let (_folder, spec) = mock(on_go);
    let output = run(&format!("match --a random --b {spec} --timeout 60s --json {options}"), "");
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_forfeit_comes_with_the_end_of_standard_error_and_how_the_engine_ended() {
    let crashed = |how: &str| format!("crashed or exited before bestmove{how}");
    for (on_go, reason, last_line) in [
        ("echo '  oops' >&2; exit 3", crashed(" (exit status: 3)"), "  oops"),
        ("printf 'no end' >&2; exit 0", crashed(""), "no end"),
        ("echo bye >&2; kill -9 $$", crashed(" (signal: 9 (SIGKILL))"), "bye"),
        ("exec >&-; echo late >&2; exit 1", crashed(" (exit status: 1)"), "late"),
        ("sleep 100 & echo held open >&2; exit 1", crashed(" (exit status: 1)"), "held open"),
        ("seq 300000 >&2; exit 1", crashed(" (exit status: 1)"), "300000"),
        (r"printf '\033[2J\342\200\256\377\r\n' >&2; exit 0", crashed(""), r"\u{1b}[2J\u{202e}�"),
        ("echo why >&2; echo bestmove", "played the illegal move \"\"".to_owned(), "why"),
    ] {
        let (report, notes) = report_and_notes(on_go, "--games 1");
        let forfeit = &report["forfeits"][0];
        let given = forfeit["reason"].as_str().unwrap();
        assert!(given == reason || given.starts_with(&format!("{reason}:")), "{on_go}: {given}");
        let stderr = forfeit["stderr"].as_array().unwrap();
        assert!(stderr.len() <= 20 && stderr.last().unwrap() == last_line, "{on_go}: {stderr:?}");
        assert!(notes.contains(&format!("  | {last_line}\n")), "{on_go}: {notes}");
    }
}

#[test]
fn the_same_error_is_shown_once_and_no_engine_shows_more_than_three() {
    for (on_go, shown) in [("echo oops >&2; exit 1", 1), ("echo oops $$ >&2; exit 1", 3)] {
        let (report, notes) = report_and_notes(on_go, "--games 6");
        assert_eq!(
            (notes.matches("| oops").count(), notes.matches("B loses").count()),
            (shown, 6),
            "{notes}"
        );
        assert!(report["forfeits"][5]["stderr"][0].as_str().unwrap().starts_with("oops"));
    }
}

#[test]
fn records_have_the_id_name_and_the_spec_but_no_standard_error() {
    for (limits, name) in [("time=1ms", "Mock 1"), ("name=mine,time=1ms", "mine")] {
        let (_folder, spec) = mock_within(limits, "echo secret >&2; exit 3");
        let (report, games) = study(&format!("match --a {spec} --b random --games 1"));
        let tags = &json("replay -", &games)["tags"];
        let spec = spec.trim_matches('"');
        assert_eq!([&tags["Black"], &tags["BlackEngine"]], [name, spec]);
        assert_eq!(tags["Termination"], "black crashed or exited before bestmove (exit status: 3)");
        assert_eq!(report["a"], if name == "mine" { name } else { spec });
        assert!(!games.contains("secret"));
    }
}

#[test]
fn options_are_sent_as_the_engine_spells_them_and_win_over_ours() {
    let heard =
        dialogue("depth=1,option.own  book=false,option.Win=2,option.Style=Very Wild", "echo bestmove").0;
    assert_eq!(
        Vec::from_iter(heard.iter().filter(|line| line.starts_with("setoption"))),
        [
            "setoption name Own Book value false",
            "setoption name Win value 2",
            "setoption name Style value Very Wild"
        ]
    );
}

#[test]
fn an_option_that_the_engine_would_not_take_is_refused_before_play() {
    for (option, cause) in [
        ("Bok=1", "has no option Bok; it offers Win, Own Book, Level, Style"),
        ("Level=10", "takes a whole number from 1 to 9 for Level, not 10"),
        ("Own Book=yes", "takes true or false for Own Book"),
        ("Style=Wild", "takes one of Calm, Very Wild for Style"),
    ] {
        let (_folder, spec) = mock_within(&format!("depth=1,option.{option}"), "exit");
        assert_bad_input(&format!("match --a random --b {spec}"), "", cause);
    }
}

#[test]
fn the_log_has_each_line_with_its_game_engine_and_direction_and_a_later_run_adds_to_it() {
    let (folder, spec) = mock(r"printf 'thinking\033\n' >&2; echo bestmove x");
    let log = folder.path().join("log");
    for runs in 1..=2 {
        json(&format!("match --a random --b {spec} --games 4 --jobs 4 --log {}", quoted(&log)), "");
        let written = std::fs::read_to_string(&log).unwrap();
        let (times, lines): (Vec<&str>, Vec<&str>) = written.lines().map(|line| line.split_at(23)).unzip();
        assert!(times.iter().all(|time| time.parse::<jiff::civil::DateTime>().is_ok()));
        for game in 1..=4 {
            for rest in
                ["to B: ugi", "to B: go movetime 1", r"stderr of B: thinking\u{1b}", "from B: bestmove x"]
            {
                let line = format!(" game {game} {rest}");
                assert_eq!(lines.iter().filter(|&&each| each == line).count(), runs, "{line}: {written}");
            }
        }
    }
}

#[test]
fn the_log_is_written_while_the_engine_still_thinks() {
    let (folder, spec) = mock("echo stuck >&2; sleep 100");
    let log = folder.path().join("log");
    let child = spawn(&format!("match --a random --b {spec} --games 1 --timeout 90s --log {}", quoted(&log)));
    eventually("it is logged", || {
        std::fs::read_to_string(&log).unwrap_or_default().ends_with("of B: stuck\n")
    });
    press_ctrl_c(&child);
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn the_log_spoils_no_other_file() {
    let (folder, spec) = mock("exit");
    let script = std::fs::read(folder.path().join("engine.sh")).unwrap();
    std::os::unix::fs::symlink("games", folder.path().join("link")).unwrap();
    let here = quoted(folder.path());
    for (options, cause) in [
        (format!("--log {here}/engine.sh"), "is no log"),
        (format!("--log {here}/./games --out {here}/games --resume"), "a file each"),
        (format!("--log {here}/link --out {here}/games"), "a file each"),
        (format!("--log {here}/plot.svg --plot {here}/plot.svg"), "a file each"),
        (format!("--log {here}/no/folder"), "cannot write"),
        (format!("--log {here}"), "cannot write"),
        #[cfg(target_os = "linux")]
        ("--log /dev/full".to_owned(), "cannot write /dev/full"),
    ] {
        assert_bad_input(&format!("tournament --engine random --engine {spec} {options}"), "", cause);
    }
    assert_eq!(std::fs::read(folder.path().join("engine.sh")).unwrap(), script);
}

#[test]
fn an_emulated_time_is_waited_for_beyond_the_timeout_and_the_user_is_told() {
    let outcome = |limits: &str| {
        let (folder, spec) =
            mock_within(limits, "until [ -e answer ]; do sleep 0.05; done; echo bestmove a1b2");
        let options = "--games 1 --opening-plies 0 --max-plies 1 --timeout 1s --json";
        let mut child = spawn(&format!("match --a {spec} --b random {options}"));
        let mut notes = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let note = notes.find(|line| line.starts_with("game 1")).unwrap();
        std::fs::write(folder.path().join("answer"), "").unwrap();
        let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        (note, count(&report, "losses"))
    };
    let waiting = "game 1: still waiting for a move from A, which counts as hung after 421s";
    std::thread::scope(|scope| {
        for limits in ["cpu=486sx25,time=7min", "cpu=286,tc=7min", "level=master", "level=hard"] {
            scope.spawn(move || assert_eq!(outcome(limits), (waiting.to_owned(), 0), "{limits}"));
        }
        assert_eq!(outcome("depth=30"), ("game 1: A loses, as it hung: no bestmove within 1s".to_owned(), 1));
    });
}
