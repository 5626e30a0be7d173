//! A desktop for the real window: Xvfb, and xdotool for the hands.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use super::super::{eventually, saved_moves, text_of};
use crate::support;

/// The key codes of the keypad.
const PLACES: [(&str, u8); 15] = [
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
    ("kp-", 82),
    ("kp+", 86),
    ("kp.", 91),
];

pub struct Desktop {
    server: Child,
    display: String,
    size: [i32; 2],
    folder: tempfile::TempDir,
    manager: Option<Child>,
    program: Option<Child>,
    pub window: String,
}

impl Desktop {
    pub fn start() -> Desktop {
        Desktop::of_size(1280, 1024)
    }

    pub fn of_size(width: i32, height: i32) -> Desktop {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", text_of(folder.path())]);
        xvfb.args(["-screen", "0", &format!("{width}x{height}x24")]);
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        fs::write(folder.path().join("alsa.conf"), "").unwrap();
        Desktop {
            server,
            display: format!(":{number}"),
            size: [width, height],
            folder,
            manager: None,
            program: None,
            window: String::new(),
        }
    }

    pub fn start_window_manager(&mut self) {
        // With no bindings. Its keys would hide Alt+F4 from the program, and while it holds a click back
        // the pointer moves on, so that the click becomes a drag.
        let settings = self.path("openbox.xml");
        fs::write(&settings, "<openbox_config><keyboard/><mouse/></openbox_config>").unwrap();
        // It runs that command once it is ready for windows.
        let ready = self.path("ready");
        let mut openbox = self.command("openbox");
        openbox.args(["--config-file", text_of(&settings)]);
        openbox.args(["--sm-disable", "--startup", &format!("touch {}", text_of(&ready))]);
        self.manager = Some(openbox.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("openbox"));
        eventually("the window manager runs", || ready.exists());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A tool, set to run on this desktop.
    pub fn command(&self, tool: impl AsRef<Path>) -> Command {
        let mut command = Command::new(tool.as_ref());
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path()).env("LC_ALL", "C.UTF-8");
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    pub fn run(&self, tool: &str, arguments: &[&str]) -> String {
        String::from_utf8(self.command(tool).args(arguments).output().expect(tool).stdout).unwrap()
    }

    /// Opens the program at the top left, at a size that the tests know.
    pub fn launch(&mut self, options: &[&str]) {
        self.open(options);
        self.resize(1080, 810);
    }

    pub fn open(&mut self, options: &[&str]) {
        let mut command = self.command(support::abalone(&[]).get_program());
        // An input method that is not running crashes minifb, unless the program guards against it.
        command.env("XMODIFIERS", "@im=ibus");
        self.open_with(command, options);
    }

    pub fn open_with(&mut self, mut program: Command, options: &[&str]) {
        program.args(["--seed", "0", "--data-dir", text_of(&self.path("data"))]).args(options);
        self.open_as_it_is(program);
    }

    pub fn open_as_it_is(&mut self, mut program: Command) {
        self.program = Some(program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        eventually("the window opens", || {
            self.window =
                self.run("xdotool", &["search", "--onlyvisible", "--name", "^ABALONE$"]).trim().to_owned();
            !self.window.is_empty()
        });
        self.expect_window("its first picture", |_| true);
        self.run("xdotool", &["windowfocus", "--sync", &self.window]);
    }

    pub fn process_id(&self) -> String {
        self.program.as_ref().unwrap().id().to_string()
    }

    pub fn resize(&self, width: i32, height: i32) {
        let (window, size) = (&self.window, [width, height].map(|length| length.to_string()));
        self.run("xdotool", &["windowmove", window, "0", "0", "windowsize", window, &size[0], &size[1]]);
        self.expect_window("the new size", |area| area[2..] == [width, height]);
    }

    /// The window's left, top, width and height on the screen, without its frame.
    pub fn area(&self) -> [i32; 4] {
        let report = self.run("xwininfo", &["-id", &self.window]);
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            let number = report.split(name).nth(1).and_then(|rest| rest.split_whitespace().next());
            number.map_or(0, |number| number.parse().unwrap())
        })
    }

    /// Waits until the window's area is as wanted, and the status line spans a picture of 4:3 in it.
    #[track_caller]
    pub fn expect_window(&self, what: &str, is_wanted: impl Fn([i32; 4]) -> bool) {
        let has_status_line = || [0, 79].map(|column| self.colour((column, 24))) == [0xAAAAAA; 2];
        eventually(what, || is_wanted(self.area()) && has_status_line());
    }

    /// The picture's area. It is asked for each time, as Wine and a window manager move a window in turn.
    fn picture(&self) -> [i32; 4] {
        let [left, top, width, height] = self.area();
        let (across, down) = (width.min(height * 4 / 3), height.min(width * 3 / 4));
        [left + (width - across) / 2, top + (height - down) / 2, across, down]
    }

    fn pixel_of(&self, (column, row): (i32, i32)) -> (i32, i32) {
        let [left, top, width, height] = self.picture();
        (left + (2 * column + 1) * width / 160, top + (2 * row + 1) * height / 50)
    }

    /// The server's own frame buffer, and where its pixels start: blue, green, red and a spare byte.
    fn frame_buffer(&self) -> (File, u64) {
        let dump = File::open(self.path("Xvfb_screen0")).unwrap();
        let start = dump.metadata().unwrap().len() - (self.size[0] * self.size[1] * 4) as u64;
        (dump, start)
    }

    /// The colour of a text cell, near its top left corner where no character reaches. Off the screen it is black.
    pub fn colour(&self, (column, row): (i32, i32)) -> u32 {
        let ([left, top, across, down], [width, height]) = (self.picture(), self.size);
        let (x, y) = (left + (4 * column + 1) * across / 320, top + (16 * row + 1) * down / 400);
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            return 0;
        }
        let mut pixel = [0; 4];
        let (dump, start) = self.frame_buffer();
        dump.read_exact_at(&mut pixel, start + (y * width + x) as u64 * 4).unwrap();
        u32::from_le_bytes(pixel) & 0xFF_FFFF
    }

    pub fn save_screenshot(&self, path: &Path) {
        let (dump, start) = self.frame_buffer();
        let mut pixels = vec![0; (self.size[0] * self.size[1] * 4) as usize];
        dump.read_exact_at(&mut pixels, start).unwrap();
        let samples: Vec<u8> = pixels.chunks(4).flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect();
        let [width, height] = self.size.map(|length| length as u32);
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    }

    /// Presses the keys of a script by their places, 12 ms apart. Its clicks take no time at all.
    /// `press:COLUMN,ROW` and `release:COLUMN,ROW` are the halves of a click.
    pub fn play(&self, script: &str) {
        let commands = script.split_whitespace().map(|word| {
            let Some((action, cell)) = word.split_once(':') else {
                let place = PLACES.iter().find(|place| place.0 == word);
                return format!(
                    "key --delay 12 {}",
                    place.map_or(word.to_owned(), |place| place.1.to_string())
                );
            };
            let (column, row) = cell.split_once(',').unwrap();
            let (x, y) = self.pixel_of((column.parse().unwrap(), row.parse().unwrap()));
            let buttons = match action {
                "press" => "mousedown 1",
                "release" => "mouseup 1",
                _ => "mousedown 1 mouseup 1",
            };
            format!("mousemove {x} {y} {buttons}")
        });
        self.run("xdotool", &commands.collect::<Vec<_>>().join(" ").split(' ').collect::<Vec<_>>());
    }

    pub fn clipboard(&self) -> String {
        self.run("xclip", &["-selection", "clipboard", "-out"])
    }

    pub fn set_clipboard(&self, text: &str) {
        fs::write(self.path("clipboard"), text).unwrap();
        let mut xclip = self.command("xclip");
        xclip.args(["-selection", "clipboard", "-in", text_of(&self.path("clipboard"))]);
        // It stays behind to serve the text, until the server stops.
        xclip.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("xclip");
        eventually("the clipboard holds the text", || self.clipboard() == text);
    }

    #[track_caller]
    pub fn expect_moves(&self, moves: &[String]) {
        let autosave = self.path("data/autosave.sav");
        eventually(&format!("the autosave holds {moves:?}"), || {
            saved_moves(&autosave).is_some_and(|saved| saved.starts_with(moves))
        });
    }

    #[track_caller]
    pub fn expect_setting(&self, line: &str) {
        eventually(line, || {
            fs::read_to_string(self.path("data/settings.ini")).is_ok_and(|kept| kept.contains(line))
        });
    }

    /// Waits for the program to end, whichever way.
    pub fn expect_end(&mut self) -> Output {
        eventually("the program leaves", || self.program.as_mut().unwrap().try_wait().unwrap().is_some());
        self.program.take().unwrap().wait_with_output().unwrap()
    }

    /// Waits for the program to leave, and returns what it wrote to standard output and error.
    pub fn expect_exit(&mut self) -> (String, String) {
        let output = self.expect_end();
        assert!(output.status.success(), "{output:?}");
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    /// Asked to stop, Xvfb removes its socket.
    pub fn stop_server(&mut self) {
        if self.server.try_wait().is_ok_and(|status| status.is_none()) {
            self.run("sh", &["-c", &format!("kill {}", self.server.id())]);
            let _ = self.server.wait();
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for child in [&mut self.program, &mut self.manager].into_iter().flatten() {
            let _ = (child.kill(), child.wait());
        }
        self.stop_server();
    }
}
