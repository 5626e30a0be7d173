//! `abalone puzzles`, which `tools/puzzles` runs to make the tables that are built in.

use std::io::Write;

use indicatif::ProgressBar;

use super::terminal::progress_bar;
use crate::arena::{course, limits};
use crate::cli::failure::{Done, Failure};
use crate::cli::options::one_of;
use crate::engine::Playable;
use crate::engine::puzzle::{GRADES, HEADING, Puzzle};
use crate::rules::{GameKind, with_game};

const MAX_OF_EACH_SERIES: usize = 1_000;
/// A series that gets no puzzle from this many games will hardly get one later.
const GAMES_FOR_ONE_PUZZLE: usize = 500;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  abalone puzzles --game yinsh --each 1")]
pub struct Puzzles {
    /// The game
    #[arg(long, default_value = "abalone", ignore_case = true, value_parser = one_of(GameKind::ALL.map(GameKind::name), GameKind::named))]
    game: GameKind,
    /// How many to mine for each series
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = |text: &str| limits::up_to(MAX_OF_EACH_SERIES, text))]
    each: usize,
    /// Fixes the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Prints the whole course: also the puzzles that are built in, to which players' ticks point
    #[arg(long)]
    course: bool,
}

impl Puzzles {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.game, G => self.print::<G>(out))
    }

    fn print<G: Playable>(&self, out: &mut dyn Write) -> Done {
        let bar = progress_bar(GRADES.len() * self.each, "puzzles");
        let mut table = Vec::new();
        for series in 1..=GRADES.len() {
            let puzzles = if self.course { course::built_in::<G>(series) } else { Some(Vec::new()) };
            let mut puzzles =
                puzzles.ok_or_else(|| Failure::input(format!("the table cannot hold series {series}")))?;
            for mined in self.mine::<G>(series, &bar)? {
                if puzzles.iter().all(|known| known.position != mined.position) {
                    puzzles.push(mined);
                }
            }
            puzzles.sort_by_key(course::difficulty);
            table.extend(puzzles);
        }
        bar.finish_and_clear();
        writeln!(out, "{HEADING}")?;
        Ok(table.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?)
    }

    fn mine<G: Playable>(&self, series: usize, bar: &ProgressBar) -> Result<Vec<Puzzle<G>>, Failure> {
        let mut rng = course::games_of(series, self.seed);
        let mut puzzles: Vec<Puzzle<G>> = Vec::new();
        for _ in 0..self.each {
            let mut found = (0..GAMES_FOR_ONE_PUZZLE).filter_map(|_| course::mine::<G>(series, &mut rng));
            let new = found.find(|new| puzzles.iter().all(|known| known.position != new.position));
            puzzles.push(new.ok_or_else(|| {
                Failure::input(format!("{GAMES_FOR_ONE_PUZZLE} games gave no puzzle for series {series}"))
            })?);
            bar.inc(1);
        }
        Ok(puzzles)
    }
}
