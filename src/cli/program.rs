//! The program with its screen: in a window, in a terminal, or under a script.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::failure::{Done, Failure};
use super::options::{StartOptions, cpu_parser, level_parser, one_of};
use crate::app::{App, Outside, Setup};
use crate::engine::Level;
use crate::host::{RealWorld, script, terminal, window};
use crate::pc::cpu::Cpu;
use crate::pc::vga::{Phase, Raster};
use crate::record::DefaultStart;
use crate::rules::{GameKind, with_game};
use crate::store::folder::DataFolder;
use crate::store::record_file::{self, FileError, GameFile};
use crate::store::save::{Player, Save};
use crate::store::settings::{Language, Settings};
use crate::store::text_file;

/// How the program starts. What these options set holds for one run, and is not kept in the settings.
#[derive(clap::Args)]
struct ProgramOptions {
    #[command(flatten)]
    start: StartOptions,
    /// The computer's level [default: normal]
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Who plays Black [default: human]
    #[arg(long, value_name = "PLAYER", ignore_case = true, value_parser = one_of(Player::ALL.map(Player::name), Player::named))]
    black: Option<Player>,
    /// Who plays White [default: computer]
    #[arg(long, value_name = "PLAYER", ignore_case = true, value_parser = one_of(Player::ALL.map(Player::name), Player::named))]
    white: Option<Player>,
    /// The processor that the computer thinks on; `host` never waits [default: 486sx25]
    #[arg(long, ignore_case = true, value_parser = cpu_parser())]
    cpu: Option<Cpu>,
    /// Fixes every random choice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language on screen [default: fr]
    #[arg(long, ignore_case = true, value_parser = one_of(Language::ALL.map(Language::name), Language::named))]
    lang: Option<Language>,
    /// The folder of saves and settings
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Makes no sound
    #[arg(long)]
    mute: bool,
    /// Goes on with a save or a text record
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Which game of the loaded file, from 1
    #[arg(long, value_name = "N", requires = "load", default_value_t = 1)]
    index: usize,
}

impl ProgramOptions {
    fn settings(&self, kept: Settings) -> Settings {
        let win = |game: GameKind| self.start.win.filter(|_| self.start.kind() == game);
        Settings {
            cpu: self.cpu.unwrap_or(kept.cpu),
            level: self.level.unwrap_or(kept.level),
            layout: self.start.layout.unwrap_or(kept.layout),
            marbles: win(GameKind::Abalone).unwrap_or(kept.marbles),
            rings: win(GameKind::Yinsh).unwrap_or(kept.rings),
            language: self.lang.unwrap_or(kept.language),
            sound: kept.sound && !self.mute,
            crt: kept.crt,
        }
    }

    fn players(&self, [black, white]: [Player; 2]) -> [Player; 2] {
        [self.black.unwrap_or(black), self.white.unwrap_or(white)]
    }

    /// `folder` and `seed` stand where the options name none.
    fn boot(
        &self,
        folder: Option<PathBuf>,
        seed: u64,
        outside: impl Outside + 'static,
    ) -> Result<App, Failure> {
        let folder = self.data_dir.clone().or(folder).map(DataFolder::at);
        let folder = folder.ok_or_else(|| {
            Failure::input("there is no home folder to keep saves in: name one with --data-dir")
        })?;
        let kept = folder.settings();
        let (settings_damaged, settings) = (kept.is_err(), self.settings(kept.unwrap_or_default()));
        let game = self.start.kind();
        let win = if game == GameKind::Abalone { settings.marbles } else { settings.rings };
        let start = StartOptions { win: Some(win), ..self.start.clone() };
        let position = with_game!(game, G => start.start::<G>()?.to_string());
        let setup = Setup {
            folder,
            settings,
            settings_damaged,
            game,
            position: self.start.position.as_ref().map(|_| position.clone()),
            players: self.players([Player::Human, Player::Computer]),
            seed: self.seed.unwrap_or(seed),
        };
        let loaded = self.load.as_deref().map(|path| (path, self.read_game(path, position, &setup)));
        let mut app = App::new(setup, Box::new(outside));
        if let Some((path, save)) = loaded {
            let resumed = save.and_then(|save| Ok(app.resume(save)?));
            resumed.map_err(|error| Failure::input(format!("{}: {error}", path.display())))?;
        }
        Ok(app)
    }

    /// The game in a file, with what the options say in place of what the file says.
    fn read_game(&self, path: &Path, position: String, setup: &Setup) -> Result<Save, FileError> {
        let has_start = self.start.position.is_some() || self.start.layout.is_some();
        let default = DefaultStart {
            game: self.start.game,
            position: has_start.then_some(position),
            win: self.start.win,
        };
        Ok(match record_file::read(path, default)? {
            GameFile::Save(save) => Save {
                players: self.players(save.players),
                level: self.level.unwrap_or(save.level),
                seed: self.seed.unwrap_or(save.seed),
                ..save
            },
            GameFile::Records(records) => {
                Save::of_record(&records.get(self.index)?, setup.players, setup.settings.level, setup.seed)?
            }
        })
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
    pub fn run(self, out: &mut dyn Write) -> Done {
        let mut app = self.program.boot(DataFolder::usual_path(), fastrand::u64(..), RealWorld)?;
        let ran = match self.terminal {
            true => terminal::run(&mut app)
                .map_err(|error| Failure::input(format!("cannot play in this terminal: {error}"))),
            false => window::run(&mut app, self.scale).map_err(Failure::input),
        };
        app.parting_words().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        ran
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Keys, separated by spaces:
  kp0 to kp9, kpenter, kp/, kp*, kp-, kp+, kp., numlock, enter, esc, tab, space, backspace,
  up, down, left, right, home, end, pgup, pgdn, f1 to f12, any single character,
  type:TEXT, click:COLUMN,ROW (from 0), wait:3s

Examples:
  abalone script --keys \"1 kp2 kp2 enter enter kp9\"
  abalone script --game yinsh --keys \"6 type:@e enter\" --png tutor.png")]
pub struct Script {
    /// The keys to press, or - to read them from standard input
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    keys: String,
    #[command(flatten)]
    program: ProgramOptions,
    /// Writes the last screen as a picture of 720 by 400
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Writes what the speaker played
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Prints the screen, its attributes, the tones and the game as JSON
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
            Ok(length) if length <= script::MAX_BYTES => Ok(text_file::decode(&bytes)),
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
            self.program.boot(scratch.as_ref().map(|folder| folder.path().to_owned()), 0, script::Frozen)?;
        let clock = script::run(&mut app, &steps);
        let tones = app.take_tones();
        let write = |path: &Path, bytes: &[u8]| {
            std::fs::write(path, bytes)
                .map_err(|error| Failure::input(format!("cannot write {}: {error}", path.display())))
        };
        if let Some(path) = &self.png {
            write(path, &Raster::of(app.vga(), Phase::LIT).to_png())?;
        }
        if let Some(path) = &self.wav {
            write(path, &script::to_wav(&tones).map_err(Failure::input)?)?;
        }
        let text =
            if self.json { script::to_json(&app, &tones, clock) } else { app.vga().lines().join("\n") };
        Ok(writeln!(out, "{text}")?)
    }
}
