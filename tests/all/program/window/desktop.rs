//! A desktop for the real window: Xvfb, xdotool for the hands, and a pipe for a sound card.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::super::{eventually, saved_moves, text_of};
use crate::support;

pub struct Desktop {
    server: Child,
    display: String,
    folder: tempfile::TempDir,
    program: Option<Child>,
    window: String,
    /// The picture's left, top, width and height on the screen.
    picture: [i32; 4],
}

impl Desktop {
    pub fn start() -> Desktop {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x1024x24",
            "-nolisten",
            "tcp",
            "-noreset",
            "-fbdir",
            text_of(folder.path()),
        ]);
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        fs::write(folder.path().join("alsa.conf"), "").unwrap();
        Desktop {
            server,
            display: format!(":{number}"),
            folder,
            program: None,
            window: String::new(),
            picture: [0; 4],
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn run(&self, tool: &str, arguments: &[&str]) -> String {
        let output = Command::new(tool).args(arguments).env("DISPLAY", &self.display).output().expect(tool);
        String::from_utf8(output.stdout).unwrap()
    }

    /// Gives the machine a sound card, and returns the left channel of all that it will play.
    pub fn plug_in_sound(&self) -> Arc<Mutex<Vec<f32>>> {
        let pipe = self.path("sound");
        self.run("mkfifo", &[text_of(&pipe)]);
        let card =
            format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format \"raw\" }}");
        fs::write(self.path("alsa.conf"), card).unwrap();
        let heard = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&heard);
        // Opened for writing too, so that it outlasts each of ALSA's probes.
        let mut stream = File::options().read(true).write(true).open(pipe).unwrap();
        std::thread::spawn(move || {
            let mut ten_ms = [0; 480 * 8];
            while stream.read_exact(&mut ten_ms).is_ok() {
                shared
                    .lock()
                    .unwrap()
                    .extend(ten_ms.chunks(8).map(|frame| f32::from_le_bytes(frame[..4].try_into().unwrap())));
                std::thread::sleep(Duration::from_millis(10));
            }
        });
        heard
    }

    pub fn launch(&mut self, options: &[&str]) {
        let mut command = support::abalone(&["--seed", "0", "--data-dir", text_of(&self.path("data"))]);
        // An input method that is not running crashes minifb, unless the program guards against it.
        command
            .args(options)
            .env("DISPLAY", &self.display)
            .env("XMODIFIERS", "@im=ibus")
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        self.program = Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        eventually("the window opens", || {
            self.window =
                self.run("xdotool", &["search", "--onlyvisible", "--name", "^ABALONE$"]).trim().to_owned();
            !self.window.is_empty()
        });
        self.run("xdotool", &["windowfocus", "--sync", &self.window]);
        self.resize(1080, 810);
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.run(
            "xdotool",
            &[
                "windowmove",
                &self.window,
                "0",
                "0",
                "windowsize",
                &self.window,
                &width.to_string(),
                &height.to_string(),
            ],
        );
        let (shown_width, shown_height) = (width.min(height * 4 / 3), height.min(width * 3 / 4));
        self.picture = [(width - shown_width) / 2, (height - shown_height) / 2, shown_width, shown_height];
        eventually("the status line spans the picture", || {
            [0, 79].map(|column| self.colour((column, 24))) == [0xAAAAAA; 2]
        });
    }

    fn pixel_of(&self, (column, row): (i32, i32)) -> (i32, i32) {
        let [left, top, width, height] = self.picture;
        (left + (2 * column + 1) * width / 160, top + (2 * row + 1) * height / 50)
    }

    /// The colour in the middle of a text cell, from the server's own frame buffer.
    pub fn colour(&self, cell: (i32, i32)) -> u32 {
        let (dump, (x, y)) = (fs::read(self.path("Xvfb_screen0")).unwrap(), self.pixel_of(cell));
        let at = dump.len() - 1280 * 1024 * 4 + (y * 1280 + x) as usize * 4;
        u32::from_le_bytes(dump[at..at + 4].try_into().unwrap()) & 0xFF_FFFF
    }

    /// Presses the keys of a script by their places, 12 ms apart. Its clicks take no time at all.
    pub fn play(&self, script: &str) {
        let places = [
            ("kp0", 90),
            ("kp1", 87),
            ("kp2", 88),
            ("kp3", 89),
            ("kp4", 83),
            ("kp5", 84),
            ("kp6", 85),
            ("kp7", 79),
            ("kp8", 80),
            ("kp9", 81),
            ("kpenter", 104),
            ("kp*", 63),
            ("kp+", 86),
            ("kp.", 91),
        ];
        let commands = script.split_whitespace().map(|word| {
            match word.strip_prefix("click:").and_then(|cell| cell.split_once(',')) {
                Some((column, row)) => {
                    let (x, y) = self.pixel_of((column.parse().unwrap(), row.parse().unwrap()));
                    format!("mousemove {x} {y} mousedown 1 mouseup 1")
                }
                None => format!(
                    "key --delay 12 {}",
                    places
                        .iter()
                        .find(|place| place.0 == word)
                        .map_or(word.to_owned(), |place| place.1.to_string())
                ),
            }
        });
        self.run("xdotool", &commands.collect::<Vec<_>>().join(" ").split(' ').collect::<Vec<_>>());
    }

    #[track_caller]
    pub fn expect_moves(&self, moves: &[String]) {
        let autosave = self.path("data/autosave.sav");
        eventually(&format!("the autosave holds {moves:?}"), || {
            saved_moves(&autosave).is_some_and(|saved| saved.starts_with(moves))
        });
    }

    /// Waits for the program to leave, and returns what it wrote to standard output and error.
    pub fn expect_exit(&mut self) -> (String, String) {
        eventually("the program leaves", || self.program.as_mut().unwrap().try_wait().unwrap().is_some());
        let output = self.program.take().unwrap().wait_with_output().unwrap();
        assert!(output.status.success());
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(program) = &mut self.program {
            let _ = (program.kill(), program.wait());
        }
        // Asked to stop, Xvfb removes its socket.
        self.run("sh", &["-c", &format!("kill {}", self.server.id())]);
        let _ = self.server.wait();
    }
}
