//! The program as a player meets it: by script, in the real window, and in a real terminal.

mod abalone;
mod accidents;
mod actions;
mod analysis;
mod database;
mod engines;
mod explorer;
mod extras;
mod files;
mod friend;
mod keypad;
mod learning;
mod lessons;
mod library;
mod looks;
mod menu;
mod opening;
mod options;
mod post;
mod rating;
mod replay;
mod screens;
mod table;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
mod yinsh;

use std::path::Path;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::support;

#[derive(Debug, Deserialize)]
struct Tone {
    at_ms: u64,
    hz: f64,
}

/// What `abalone script --json` prints.
#[derive(Debug, Deserialize)]
struct Run {
    screen: Vec<String>,
    attributes: Vec<String>,
    tones: Vec<Tone>,
    clock_ms: u64,
    exited: bool,
    position: Option<String>,
    moves: Vec<String>,
    result: Option<String>,
    cursor: Option<String>,
    hint: Option<String>,
    actions: Vec<Action>,
    rating: u16,
}

#[derive(Debug, Deserialize)]
struct Action {
    name: String,
    label: String,
    keys: Vec<String>,
}

fn script(options: &[&str], keys: &str) -> Run {
    let output = support::abalone(&["script", "--json", "--keys", keys]).args(options).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

impl Run {
    fn shows(&self, text: &str) -> bool {
        self.screen.iter().any(|line| line.contains(text))
    }

    #[track_caller]
    fn expect(&self, text: &str) -> &Run {
        assert!(self.shows(text), "no {text:?} in\n{}", self.screen.join("\n"));
        self
    }

    fn offers(&self, name: &str) -> bool {
        self.actions.iter().any(|action| action.name == name)
    }

    /// How often the BIOS's beep has sounded.
    fn beeps(&self) -> usize {
        self.tones.iter().filter(|tone| (tone.hz - 896.0).abs() < 1.0).count()
    }

    fn cell(&self, (column, row): (i32, i32)) -> (char, u8) {
        let (column, row) = (column as usize, row as usize);
        let attribute = u8::from_str_radix(&self.attributes[row][2 * column..][..2], 16).unwrap();
        (self.screen[row].chars().nth(column).unwrap(), attribute)
    }

    fn cursor(&self) -> &str {
        self.cursor.as_deref().unwrap()
    }
}

fn text_of(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// The moves in a save, if it opens.
fn saved_moves(path: &Path) -> Option<Vec<String>> {
    let output = support::abalone(&["replay", "--json", text_of(path)]).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    serde_json::from_value(report["moves"].clone()).ok()
}

#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
