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
        let program = pane.program();
        let shell = format!(
            "before=$(stty -g); {program}; [ \"$before\" = \"$(stty -g)\" ] && echo restored; sleep 60"
        );
        pane.tmux(&["new-session", "-d", "-x", columns, "-y", rows, &shell]);
        pane
    }

    fn at_a_prompt() -> Pane {
        let pane = Pane { folder: tempfile::tempdir().unwrap() };
        pane.tmux(&["new-session", "-d", "-x", "80", "-y", "25", "HISTFILE= PS1=ready: bash --norc"]);
        pane.expect("ready:");
        pane
    }

    /// A terminal has only blocks, whatever look is asked for.
    fn program(&self) -> String {
        let (binary, folder) = (env!("CARGO_BIN_EXE_abalone"), text_of(self.folder.path()));
        let options = format!("--terminal --mute --white human --pieces round --data-dir {folder}");
        format!("sh -c 'echo $$ >{folder}/pid; exec {binary} {options}'")
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.folder.path().join("socket")).args(arguments);
        // Without a display, the clipboard of whoever runs the tests is left alone.
        tmux.env("SHELL", "/bin/sh").env("LC_ALL", "C.UTF-8").env_remove("DISPLAY");
        String::from_utf8(tmux.output().expect("tmux is installed").stdout).unwrap()
    }

    /// Sends these bytes as they are, as a terminal of another make would.
    fn send(&self, text: &str) {
        let bytes: Vec<String> = text.bytes().map(|byte| format!("{byte:02x}")).collect();
        let words = ["send-keys", "-H"].into_iter().chain(bytes.iter().map(String::as_str));
        self.tmux(&words.collect::<Vec<_>>());
    }

    #[track_caller]
    fn expect_moves(&self, moves: &[&str]) {
        let autosave = self.folder.path().join("autosave.sav");
        eventually(&format!("{moves:?}"), || saved_moves(&autosave).is_some_and(|saved| saved == moves));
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
    pane.tmux(&["send-keys", "-", "0", "5", "7"]);
    pane.expect_restored();
    pane.expect("shareware");
}

#[test]
fn ctrl_c_and_a_signal_restore_the_terminal() {
    for signal in [None, Some("-TERM"), Some("-HUP"), Some("-QUIT")] {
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

#[test]
fn a_move_is_played_on_the_application_keypad_and_by_the_kitty_protocol() {
    let application = "\x1bOq\x1bOr\x1bOr\x1b[E\x1bOu\x1bOy";
    let kitty = "\x1b[57400;129;49u\x1b[57420u\x1b[57401u\x1b[57427~\x1b[57414u\x1b[57421u";
    for keys in [application, kitty] {
        let pane = Pane::start("80", "25");
        pane.expect("Jouer une partie");
        pane.send(keys);
        pane.expect_moves(&["c4d5"]);
    }
}

#[test]
fn a_pasted_game_opens_and_a_copy_reaches_the_terminals_clipboard() {
    let pane = Pane::start("80", "25");
    pane.expect("Jouer une partie");
    pane.tmux(&["set", "-s", "set-clipboard", "on"]);
    pane.tmux(&["set-buffer", "1. c4d5 g6f5\n"]);
    pane.tmux(&["paste-buffer", "-p", "-d"]);
    pane.expect("Éjectées");
    pane.tmux(&["send-keys", "."]);
    pane.expect("Copier la partie");
    let above = pane.tmux(&["capture-pane", "-p"]).lines().position(|line| line.contains("Copier la partie"));
    pane.send(&format!("\x1b[<0;50;{}M", above.unwrap() + 1));
    eventually("the copy", || pane.tmux(&["show-buffer"]).contains("c4d5 g6f5"));
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_goes_on() {
    let pane = Pane::at_a_prompt();
    let modes = || pane.tmux(&["display", "-p", "#{alternate_on} #{mouse_any_flag}"]);
    pane.tmux(&["send-keys", &pane.program(), "Enter"]);
    pane.expect("Jouer une partie");
    pane.tmux(&["send-keys", "C-z"]);
    pane.expect("Stopped");
    assert_eq!(modes(), "0 0\n");
    pane.tmux(&["send-keys", "fg", "Enter"]);
    pane.expect("Jouer une partie");
    assert_eq!(modes(), "1 1\n");
    pane.tmux(&["send-keys", "1", "2", "2", "5", "5", "9"]);
    pane.expect_moves(&["c4d5"]);
}

#[test]
fn a_dumb_terminal_and_a_locale_without_utf_8_are_named() {
    for (setting, advice) in [("TERM=dumb", "TERM=xterm-256color"), ("LC_ALL=C", "LC_ALL=C.UTF-8")] {
        let pane = Pane::at_a_prompt();
        pane.tmux(&["send-keys", &format!("{setting} {}; echo status $?", pane.program()), "Enter"]);
        pane.expect("status 1");
        assert!(pane.tmux(&["capture-pane", "-p", "-J"]).contains(advice));
    }
}
