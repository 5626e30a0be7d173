//! The options that `match` and `tournament` share.

use std::fs::File;
use std::io::Read;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::arena::contest::{Contest, Pairings};
use crate::arena::spec::Spec;
use crate::arena::{book, limits};
use crate::cli::commands::unfinished;
use crate::cli::failure::Failure;
use crate::cli::options::{DataDir, StartOptions, one_of};
use crate::engine::Playable;
use crate::rules::History;
use crate::sheet::ENGINE_GAME_PLIES;
use crate::store::settings::Language;
use crate::store::text_file;

const MAX_GAMES: u32 = 1_000_000;
const MAX_OPENINGS_MIB: u64 = 64;
const USUAL_OPENING_PLIES: u8 = 4;

#[derive(clap::Args)]
pub struct ContestOptions {
    /// The number of games for each pairing; each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = |text: &str| limits::up_to(MAX_GAMES, text))]
    games: u32,
    /// Games played at a time [default: as many as the cores can serve]
    #[arg(long, value_name = "N", value_parser = limits::threads)]
    jobs: Option<usize>,
    /// Fixes the openings and every other random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Starts the pairs of games from these in turn: a position or a list of moves on each line, or records
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Takes only the first plies of each of --openings
    #[arg(long, value_name = "N", requires = "openings", value_parser = limits::plies)]
    book_plies: Option<usize>,
    /// Random plies that open each pair of games [default: 4, or none after --openings]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=100))]
    opening_plies: Option<u8>,
    /// A game is stopped at this length, and won on score or drawn
    #[arg(long, value_name = "N", default_value_t = ENGINE_GAME_PLIES, value_parser = limits::plies)]
    max_plies: usize,
    /// How much longer than its time an outside engine may take over an answer [default: 10s, and more for a
    /// deep depth= or large nodes=]
    #[arg(long, value_name = "TIME", allow_hyphen_values = true, value_parser = limits::time)]
    timeout: Option<Duration>,
    /// Adds to this file the lines to and from each outside engine, and its standard error
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Writes the games to this new file, as text records
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Goes on from the games that --out already holds
    #[arg(long, requires = "out")]
    pub resume: bool,
    /// Shows the games in a window as they are played, with the standings
    #[arg(long)]
    pub watch: bool,
    /// The language of that window [default: that of the settings]
    #[arg(long, requires = "watch", ignore_case = true,
        value_parser = one_of(Language::ALL.map(Language::name), Language::named))]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub data_dir: DataDir,
    #[command(flatten)]
    pub start: StartOptions,
}

impl ContestOptions {
    pub fn contest<G: Playable>(&self, specs: Vec<Spec>, pairings: Pairings) -> Result<Contest<G>, Failure> {
        let pairings = pairings.among(specs.len());
        if self.games as usize * pairings.len() > MAX_GAMES as usize {
            let asked = format!("{} pairings of {} games", pairings.len(), self.games);
            return Err(Failure::input(format!("{asked} are too many: {MAX_GAMES} games at most in all")));
        }
        let start = unfinished(self.start.start::<G>()?)?;
        let (book, usual_plies) = match &self.openings {
            Some(path) => {
                let refusal = |cause| Failure::input(format!("{}: {cause}", path.display()));
                (self.book(path, start).map_err(refusal)?, 0)
            }
            None => (vec![History::new(start)], USUAL_OPENING_PLIES),
        };
        Ok(Contest {
            specs,
            pairings,
            games: self.games,
            book,
            opening_plies: self.opening_plies.unwrap_or(usual_plies).into(),
            seed: self.seed,
            max_plies: self.max_plies,
            timeout: self.timeout,
            is_annotated: self.out.is_some(),
        })
    }

    fn book<G: Playable>(&self, path: &Path, start: G) -> Result<Vec<History<G>>, String> {
        let (mut bytes, most_bytes) = (Vec::new(), MAX_OPENINGS_MIB << 20);
        let read = File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes));
        if read.map_err(|error| format!("it cannot be read: {error}"))? as u64 > most_bytes {
            return Err(format!("a file may have {MAX_OPENINGS_MIB} MiB at most"));
        }
        book::read(&text_file::decode(&bytes), start, self.book_plies, self.max_plies)
    }

    pub fn jobs(&self, specs: &[Spec]) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let cores_a_game = specs.iter().map(|spec| spec.cores_used(cores)).max().unwrap_or(1);
        self.jobs.unwrap_or((cores / cores_a_game).max(1))
    }
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
    };
    place(one).is_some_and(|found| Some(found) == place(other))
}
