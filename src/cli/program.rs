//! The program with its screen: in a window, in a terminal, or under a script.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::declared::{self, Declared};
use super::failure::{Done, Failure};
use crate::app::App;
use crate::host::arguments::Arguments;
use crate::host::{FileSystem, Guests, RealWorld, console, entropy, script, terminal, window};
use crate::link::Invitation;
use crate::live::Outside;
use crate::pc::vga::{Phase, Raster};
use crate::rules::{Game, with_game};
use crate::store::{record_file, text_file};

type ProgramOptions = Declared<{ declared::ALL }>;

impl ProgramOptions {
    /// `folder` stands where the options name none.
    fn boot<W: Outside + 'static>(
        &self,
        folder: Option<PathBuf>,
        world: fn(Guests) -> W,
    ) -> Result<App, Failure> {
        let folder = self.folder(folder)?;
        // The commands' check has more advice to give. The settings' score to win is checked next.
        with_game!(self.kind(), G => self.start_with_win_or::<G>(G::MAX_WIN).map(drop))?;
        let Arguments { startup, index, specs, .. } = &self.arguments;
        let outside = world(Guests::named(specs).map_err(Failure::input)?);
        let mut app = App::new(startup, entropy(), folder, Box::new(outside)).map_err(Failure::input)?;
        if let Some(path) = &self.load {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let file = record_file::read(path, startup.default_start());
            let loaded = file.and_then(|file| app.load(file, &name, index.unwrap_or(1), startup));
            loaded.map_err(|error| Failure::input(format!("{}: {error}", record_file::name_of(path))))?;
        }
        app.meet(startup).map_err(Failure::input)?;
        Ok(app)
    }
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    program: ProgramOptions,
    /// The window's size, in units of 720 by 540 pixels [default: what fits the screen]
    #[arg(long, value_name = "N", value_parser = scale)]
    scale: Option<f64>,
    /// Plays in this terminal, which needs 80 columns and 25 rows
    #[arg(long)]
    terminal: bool,
}

fn scale(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|scale| (0.5..=8.0).contains(scale)).ok_or("a scale is a number from 0.5 to 8")
}

impl Play {
    pub fn run(self) -> Done {
        // SAFETY: the first thread starts with the program, which may think at once in a loaded game.
        unsafe { window::prepare() };
        let mut app = self.program.boot(FileSystem::usual_data_folder(), RealWorld)?;
        if !self.terminal {
            return window::run(app, self.scale, leave).map_err(Failure::input);
        }
        let ran = terminal::run(&mut app);
        leave(&mut app);
        ran.map_err(|error| Failure::input(format!("cannot play in this terminal: {error}")))
    }
}

/// Saves what can be saved, and prints what cannot.
fn leave(app: &mut App) {
    app.on_exit();
    let words = app.parting_words();
    if app.has_unsaved_games() {
        console::show_if_unseen(&words.join("\n"));
    }
    // After a hang-up there is nobody left to tell.
    let _ = words.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
}

#[derive(clap::Args)]
#[command(after_help = "\
Keys, separated by spaces:
  kp0 to kp9, kpenter, kp/, kp*, kp-, kp+, kp., numlock, enter, esc, tab, space, backspace,
  up, down, left, right, home, end, pgup, pgdn, f1 to f12, ctrl-c, ctrl-v, any single character,
  type:TEXT, hold:KEY, click:COLUMN,ROW (from 0), point:COLUMN,ROW, release:COLUMN,ROW, wait:3s,
  do:ACTION, which does an action of the screen by its name (--json lists them)
  The top row of a French keyboard gives digits, so - is a 6: for minus, write kp-

Examples:
  abalone script --keys \"1 kp2 kp2 enter enter kp9\"
  abalone script --keys \"do:play do:resign do:yes\"
  abalone script --game yinsh --keys \"6 type:@e enter\" --png tutor.png")]
pub struct Script {
    /// The keys to press, or - to read them from standard input
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    keys: String,
    #[command(flatten)]
    program: ProgramOptions,
    /// Writes the last screen as a picture of 720 by 400, or 640 by 400 with round pieces
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Writes what the speaker played
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Prints the screen, its attributes, its actions, the tones and the game as JSON
    #[arg(long)]
    json: bool,
}

impl Script {
    fn keys(&self) -> Result<String, Failure> {
        if self.keys != "-" {
            return Ok(self.keys.clone());
        }
        let mut bytes = Vec::new();
        match io::stdin().take(script::MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Ok(length) if length <= script::MAX_BYTES => Ok(text_file::decode(&bytes).into_owned()),
            Ok(_) => {
                Err(Failure::input(format!("a script may have {} MiB at most", script::MAX_BYTES >> 20)))
            }
            Err(error) => Err(Failure::input(format!("cannot read the keys: {error}"))),
        }
    }

    pub fn run(self, out: &mut dyn Write) -> Done {
        let steps = script::parse(&self.keys()?).map_err(Failure::input)?;
        let scratch = self.program.data_dir.is_none().then(tempfile::tempdir).transpose();
        let scratch =
            scratch.map_err(|error| Failure::input(format!("cannot make a temporary folder: {error}")))?;
        let mut app =
            self.program.boot(scratch.as_ref().map(|folder| folder.path().to_owned()), script::Frozen)?;
        if let Some(Invitation { address, code, .. }) = app.invitation() {
            // The screen that shows them is printed only at the end.
            let _ = writeln!(io::stderr(), "waiting for a friend, who gives --call {address} --code {code}");
        }
        let clock = script::run(&mut app, &steps).inspect_err(|_| app.on_exit()).map_err(Failure::input)?;
        let tones = app.take_tones();
        let write = |path: &Path, bytes: &[u8]| {
            std::fs::write(path, bytes).map_err(|error| Failure::cannot_write(path, error))
        };
        if let Some(path) = &self.png {
            write(path, &Raster::of(app.vga(), Phase::LIT).to_png())?;
        }
        if let Some(path) = &self.wav {
            write(path, &script::to_wav(&tones).map_err(Failure::input)?)?;
        }
        let text =
            if self.json { script::to_json(&app, &tones, clock) } else { app.vga().lines().join("\n") };
        app.on_exit();
        Ok(writeln!(out, "{text}")?)
    }
}
