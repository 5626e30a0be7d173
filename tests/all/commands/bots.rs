//! The bot and the commands of `docs/bots.md`, taken from the page itself.

use std::path::Path;
use std::process::Command;

use super::*;

const PAGE: &str = include_str!("../../../docs/bots.md");

fn blocks(language: &str) -> Vec<String> {
    let page = PAGE.replace("\\\n", "");
    let opening = format!("```{language}\n");
    page.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

fn folder_with(bot: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot.py"), bot).unwrap();
    folder
}

/// The standard output and error of a line that must succeed, with `abalone` on the path.
fn shell(folder: &Path, line: &str) -> [String; 2] {
    let binaries = Path::new(env!("CARGO_BIN_EXE_abalone")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let output =
        Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(folder).output().unwrap();
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{line}: {}", texts[1]);
    texts
}

#[test]
fn the_bot_beats_chance_in_both_games() {
    let folder = folder_with(&blocks("python")[0]);
    for (game, start) in [("abalone", "--layout belgian-daisy --win 2"), ("yinsh", "--win 1")] {
        let bot = format!("'time=1min,ugi=python3 bot.py --game {game}'");
        let line = format!("abalone match --game {game} {start} --a {bot} --b random --games 6 --json");
        let report: Value = serde_json::from_str(&shell(folder.path(), &line)[0]).unwrap();
        assert!(report["forfeits"][0].is_null() && count(&report, "wins") >= 4, "{report}");
    }
}

#[test]
fn each_study_on_the_page_runs_as_written_with_no_forfeit() {
    let folder = folder_with(&blocks("python")[0]);
    let script = blocks("sh").concat();
    let is_a_study = |line: &&str| {
        ["abalone match", "abalone tournament", "grep"].iter().any(|start| line.starts_with(start))
    };
    let studies = Vec::from_iter(script.lines().filter(is_a_study));
    assert!(studies.len() >= 5);
    for line in studies {
        let [result, notes] = shell(folder.path(), line);
        assert!(!result.is_empty() && !notes.contains("loses"), "{line}: {notes}");
    }
}

#[test]
fn a_bug_in_the_bot_is_shown_as_the_page_shows_it() {
    let folder = folder_with(&blocks("python")[0].replace(r#"best["move"]"#, r#"best["name"]"#));
    let [_, notes] =
        shell(folder.path(), "abalone match --a 'time=1min,ugi=python3 bot.py' --b random --games 2");
    // Python gives the script's folder too.
    for line in blocks("text")[0].lines().map(|line| line.trim_start_matches("  |   File \"")) {
        assert_eq!(notes.matches(line).count(), 1, "{line}: {notes}");
    }
}
