//! Options that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::declared::{self, Declared};
use super::failure::Failure;
use crate::engine::{Level, Network};
use crate::host::FileSystem;
use crate::host::arguments::level_names;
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
    one_of(level_names(), Level::named)
}

pub fn network_parser() -> impl TypedValueParser<Value = Network> {
    one_of(Network::BOTH.map(Network::name), Network::named)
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

pub type DataDir = Declared<{ declared::DATA_DIR }>;
/// Which game, and where it starts.
pub type StartOptions = Declared<{ declared::START }>;

impl<const GROUP: u8> Declared<GROUP> {
    /// `usual` stands where the option names none.
    pub fn folder(&self, usual: Option<PathBuf>) -> Result<DataFolder, Failure> {
        let path = self.data_dir.clone().or(usual);
        let path =
            path.ok_or(Failure::input("there is no home folder to keep saves in: name one with --data-dir"))?;
        Ok(DataFolder::on(FileSystem::with_data_folder(path)))
    }

    pub fn kind(&self) -> GameKind {
        self.arguments.startup.game.unwrap_or_default()
    }

    /// The position that the options describe.
    pub fn start<G: Game>(&self) -> Result<G, Failure> {
        self.start_with_win_or(G::DEFAULT_WIN)
    }

    /// `usual_win` stands where the options give no score to win.
    pub fn start_with_win_or<G: Game>(&self, usual_win: u8) -> Result<G, Failure> {
        let startup = &self.arguments.startup;
        let text = match (&startup.position, startup.layout) {
            (Some(text), _) => text,
            (None, Some(layout)) if layout.game == G::KIND => layout.text,
            (None, Some(layout)) => {
                return Err(Failure::input(format!("--layout is for {}, not {}", layout.game, G::KIND)));
            }
            (None, None) => G::START,
        };
        parse_position(G::KIND, text, startup.win.unwrap_or(usual_win)).map(|start| *start.typed()).map_err(
            |error| {
                let meant = game_of(text);
                let is_other_game = meant != G::KIND && parse_position(meant, text, meant.max_win()).is_ok();
                let advice = if is_other_game { format!("; it suits --game {meant}") } else { String::new() };
                Failure::input(format!("bad {} position: {error}{advice}", G::KIND))
            },
        )
    }
}
