//! `abalone puzzles`, which `tools/puzzles` runs to make the tables that are built in.

use std::io::Write;

use fastrand::Rng;

use super::terminal::progress_bar;
use super::unfinished;
use crate::arena::puzzles::{MAX_TURNS, Puzzle, mine};
use crate::arena::{course, limits};
use crate::cli::failure::{Done, Failure};
use crate::cli::options::StartOptions;
use crate::engine::Playable;
use crate::engine::puzzle::{GRADES, HEADING};
use crate::rules::with_game;

const MAX_OF_EACH_LENGTH: usize = 1_000;
/// A start that gives no puzzle in this many games will hardly give one later.
const GAMES_FOR_ONE_PUZZLE: usize = 500;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  abalone puzzles --game yinsh --each 1")]
pub struct Puzzles {
    /// How many to find of each length: won in one, two and three turns. With --course, 30 of each series
    #[arg(long, value_name = "N", default_value_t = 8, default_value_if("course", "true", "30"), value_parser = |text: &str| limits::up_to(MAX_OF_EACH_LENGTH, text))]
    each: usize,
    /// Fixes the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Prints the graded series that are built in, with the answer to each wrong try
    #[arg(long, conflicts_with_all = ["position", "layout", "win"])]
    course: bool,
    #[command(flatten)]
    start: StartOptions,
}

impl Puzzles {
    pub fn run(self, out: &mut dyn Write) -> Done {
        if self.course {
            return with_game!(self.start.kind(), G => self.print_course::<G>(out));
        }
        with_game!(self.start.kind(), G => self.print(unfinished(self.start.start::<G>()?)?, out))
    }

    fn print_course<G: Playable>(&self, out: &mut dyn Write) -> Done {
        let bar = progress_bar(GRADES.len() * self.each, "puzzles");
        let sampler = course::sampler::<G>().collect::<Option<Vec<_>>>();
        let mut table = sampler.ok_or(Failure::input("the table cannot hold the sampler".to_owned()))?;
        for series in 1..=GRADES.len() {
            let (mut rng, first) = (course::games_of(series, self.seed), table.len());
            for _ in 0..self.each {
                let mut found = (0..GAMES_FOR_ONE_PUZZLE).filter_map(|_| course::mine::<G>(series, &mut rng));
                let new = found.find(|new| table.iter().all(|old| old.position != new.position));
                table.push(new.ok_or(Failure::input(format!(
                    "{GAMES_FOR_ONE_PUZZLE} games gave no puzzle for series {series}"
                )))?);
                bar.inc(1);
            }
            table[first..].sort_by_key(course::difficulty);
        }
        bar.finish_and_clear();
        writeln!(out, "{HEADING}")?;
        Ok(table.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?)
    }

    fn print<G: Playable>(&self, start: G, out: &mut dyn Write) -> Done {
        let mut rng = Rng::with_seed(self.seed);
        let lengths: Vec<u32> =
            (1..=MAX_TURNS).flat_map(|turns| std::iter::repeat_n(turns, self.each)).collect();
        let bar = progress_bar(lengths.len(), "puzzles");
        let mut find = |turns| {
            let found = (0..GAMES_FOR_ONE_PUZZLE).find_map(|_| mine(start, turns, &mut rng));
            found.ok_or(Failure::input(format!(
                "{GAMES_FOR_ONE_PUZZLE} games gave no puzzle of {turns} turns"
            )))
        };
        let mut puzzles = bar.wrap_iter(lengths.into_iter()).map(&mut find).collect::<Result<Vec<_>, _>>()?;
        puzzles.sort_by_key(Puzzle::difficulty);
        writeln!(out, "turns\tposition\tsolutions")?;
        for Puzzle { turns, position, solutions } in puzzles {
            let solutions: Vec<String> = solutions.iter().map(ToString::to_string).collect();
            writeln!(out, "{turns}\t{position}\t{}", solutions.join(" "))?;
        }
        Ok(())
    }
}
