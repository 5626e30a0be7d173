//! Options that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use crate::engine::Level;
use crate::host::FileSystem;
use crate::pc::cpu::{ClockSpeed, Cpu, Processor};
use crate::record::{game_of, parse_position};
use crate::rules::{Game, GameKind, NamedStart};
use crate::store::folder::DataFolder;

/// A parser for one of `names`, in any case, which `--help` and the completions list.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| named(&name).ok_or("unknown name"))
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(Level::name).into_iter().chain(["facile", "dur"]), Level::named)
}

pub fn layout_parser() -> impl TypedValueParser<Value = NamedStart> {
    one_of(NamedStart::all().map(|layout| layout.name), NamedStart::named)
}

pub fn cpu_parser() -> impl TypedValueParser<Value = Cpu> {
    one_of(Cpu::ALL.map(Cpu::name), Cpu::named)
}

/// It goes wherever `--cpu` does.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct SpeedOption {
    /// Runs --cpu at this clock speed instead of its own, such as 40 or 4.77
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub mhz: Option<ClockSpeed>,
}

impl SpeedOption {
    pub fn of(self, cpu: Cpu) -> Result<Processor, Failure> {
        Processor::new(cpu, self.mhz).map_err(|error| Failure::input(format!("--mhz: {error}")))
    }
}

#[derive(Clone, Default, clap::Args)]
pub struct DataDir {
    /// The folder of saves and settings
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl DataDir {
    /// `usual` stands where the option names none.
    pub fn folder(&self, usual: Option<PathBuf>) -> Result<DataFolder, Failure> {
        let path = self.data_dir.clone().or(usual);
        let path =
            path.ok_or(Failure::input("there is no home folder to keep saves in: name one with --data-dir"))?;
        Ok(DataFolder::on(FileSystem::with_data_folder(path)))
    }
}

/// Which game, and where it starts.
#[derive(Clone, Default, clap::Args)]
pub struct StartOptions {
    /// The game [default: abalone]
    #[arg(long, ignore_case = true, value_parser = one_of(GameKind::ALL.map(GameKind::name), GameKind::named))]
    pub game: Option<GameKind>,
    /// The position to start from, such as "wwwww/wwwwww/..www../... b 0 0"
    #[arg(long, value_name = "TEXT", conflicts_with = "layout")]
    pub position: Option<String>,
    /// The Abalone layout to start from, such as belgian-daisy; an unknown name lists them all [default: standard]
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = layout_parser())]
    pub layout: Option<NamedStart>,
    /// Marbles to eject, 1 to 6 [default: 5]; in YINSH, rings to remove, 1 to 3 [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    pub win: Option<u8>,
}

impl StartOptions {
    pub fn kind(&self) -> GameKind {
        self.game.unwrap_or_default()
    }

    /// The position that the options describe.
    pub fn start<G: Game>(&self) -> Result<G, Failure> {
        let text = match (&self.position, self.layout) {
            (Some(text), _) => text,
            (None, Some(layout)) if layout.game == G::KIND => layout.text,
            (None, Some(layout)) => {
                return Err(Failure::input(format!("--layout is for {}, not {}", layout.game, G::KIND)));
            }
            (None, None) => G::START,
        };
        parse_position(G::KIND, text, self.win.unwrap_or(G::DEFAULT_WIN)).map(|start| *start.typed()).map_err(
            |error| {
                let meant = game_of(text);
                let is_other_game = meant != G::KIND && parse_position(meant, text, meant.max_win()).is_ok();
                let advice = if is_other_game { format!("; it suits --game {meant}") } else { String::new() };
                Failure::input(format!("bad {} position: {error}{advice}", G::KIND))
            },
        )
    }
}
