//! `--terminal`, in a real terminal: a pane of tmux.

use std::process::Command;

use super::*;

struct Pane {
    folder: tempfile::TempDir,
}

impl Pane {
    /// The shell compares the terminal's modes before and after, and then stays.
    fn start(columns: &str, rows: &str) -> Pane {
        let pane = Pane { folder: tempfile::tempdir().unwrap() };
        let (binary, folder) = (env!("CARGO_BIN_EXE_abalone"), text_of(pane.folder.path()));
        let program = format!(
            "sh -c 'echo $$ >{folder}/pid; exec {binary} --terminal --mute --white human --data-dir {folder}'"
        );
        let shell = format!(
            "before=$(stty -g); {program}; [ \"$before\" = \"$(stty -g)\" ] && echo restored; sleep 60"
        );
        pane.tmux(&["new-session", "-d", "-x", columns, "-y", rows, &shell]);
        pane
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.folder.path().join("socket")).args(arguments);
        String::from_utf8(
            tmux.env("SHELL", "/bin/sh").env("LC_ALL", "C.UTF-8").output().expect("tmux is installed").stdout,
        )
        .unwrap()
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        eventually(text, || self.tmux(&["capture-pane", "-p", "-e"]).contains(text));
    }

    #[track_caller]
    fn expect_restored(&self) {
        self.expect("restored");
        assert_eq!(
            self.tmux(&["display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}"])
                .trim(),
            "0 0 1 1"
        );
    }
}

impl Drop for Pane {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn the_terminal_shows_the_scripts_screen_in_colour_and_takes_the_keypad() {
    let pane = Pane::start("80", "25");
    pane.expect("Jouer une partie");
    pane.tmux(&["send-keys", "1", "2", "Down", "5", "Enter", "9"]);
    let expected = script(&["--white", "human"], "1 kp2 kp2 kp5 kp5 kp9").screen;
    eventually("the same screen", || {
        pane.tmux(&["capture-pane", "-p"]).lines().eq(expected.iter().map(|line| line.trim_end()))
    });
    pane.expect("\x1b[48;");
    pane.tmux(&["send-keys", "-", "0", "5", "7", "Space"]);
    pane.expect_restored();
    pane.expect("shareware");
}

#[test]
fn ctrl_c_and_a_signal_restore_the_terminal() {
    for signal in [None, Some("-TERM"), Some("-HUP")] {
        let pane = Pane::start("100", "30");
        pane.expect("Jouer une partie");
        let pid = std::fs::read_to_string(pane.folder.path().join("pid")).unwrap();
        match signal {
            Some(signal) => assert!(
                Command::new("sh").args(["-c", &format!("kill {signal} {pid}")]).status().unwrap().success()
            ),
            None => _ = pane.tmux(&["send-keys", "C-c"]),
        }
        pane.expect_restored();
    }
}

#[test]
fn a_small_terminal_is_told_so_until_it_is_enlarged() {
    let pane = Pane::start("80", "24");
    pane.expect("trop petit : 80x24");
    pane.tmux(&["resize-window", "-x", "80", "-y", "25"]);
    pane.expect("Jouer une partie");
}
