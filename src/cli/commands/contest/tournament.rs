//! `abalone tournament`: several engines, rated together.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::crosstable::Crosstable;
use super::options::{ContestOptions, is_same_file};
use super::study::{Study, StudyKind};
use super::{SPEC_HELP, conduct};
use crate::arena::contest::Pairings;
use crate::arena::plot::Plot;
use crate::arena::spec::Spec;
use crate::cli::commands::terminal::note;
use crate::cli::failure::{Done, Failure};
use crate::engine::Playable;
use crate::rules::with_game;

const MAX_ENGINES: usize = 64;
const EXAMPLES: &str = "Examples:
  abalone tournament --engine level=easy --engine level=normal --engine level=expert --games 20
  abalone tournament --engine name=286,cpu=286,time=7s --engine name=386,cpu=386dx33,time=7s \\
      --engine name=486,cpu=486sx25,time=7s --anchor 486 --out games.apgn --resume --plot ratings.svg
  abalone tournament --gauntlet --engine 'name=mine,tc=10s+100ms,ugi=./mine' \\
      --engine nodes=1000 --engine nodes=10000";

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = format!("{SPEC_HELP}\n\n{EXAMPLES}"))]
pub struct Tournament {
    /// Once for each engine, 2 to 64 of them
    #[arg(long = "engine", value_name = "SPEC", required = true)]
    engines: Vec<Spec>,
    /// The first engine plays all the others, which do not play each other
    #[arg(long)]
    gauntlet: bool,
    /// Each engine plays only the next, for a wide range given in order of strength
    #[arg(long, conflicts_with = "gauntlet")]
    chain: bool,
    /// The engine whose rating is 0 [default: the mean of all is]
    #[arg(long, value_name = "NAME")]
    anchor: Option<String>,
    /// Draws the ratings and their errors into this .svg or .png file
    #[arg(long, value_name = "FILE", value_parser = picture_path)]
    plot: Option<PathBuf>,
    /// Prints ratings, best first, each with name, elo and error; then crosstable, pairings and more
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: ContestOptions,
}

impl Tournament {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.options.start.kind(), G => self.play::<G>(out))
    }

    fn play<G: Playable>(&self, out: &mut dyn Write) -> Done {
        let specs = self.named_apart()?;
        let anchor = self.anchor.as_deref().map(|name| place_of(name, &specs)).transpose()?;
        self.check_the_plots_place()?;
        let pairings = self.pairings();
        let study = Study {
            contest: self.options.contest::<G>(specs, pairings)?,
            kind: StudyKind::Tournament(pairings),
        };
        let (standings, ending) = conduct(&study, &self.options)?;
        let table = Crosstable::new(&study, &standings, anchor);
        // The plot comes first, since a reader that has seen enough ends the command.
        let drawn = self.plot.as_deref().map_or(Ok(()), |path| draw(table.plot(), path));
        if self.json {
            writeln!(out, "{}", table.json())?;
        } else {
            table.show(out)?;
        }
        ending.and(drawn)
    }

    fn pairings(&self) -> Pairings {
        match (self.gauntlet, self.chain) {
            (true, _) => Pairings::Gauntlet,
            (_, true) => Pairings::Chain,
            _ => Pairings::RoundRobin,
        }
    }

    /// The engines, where one that was given no name and has the settings of an earlier one gets a number.
    fn named_apart(&self) -> Result<Vec<Spec>, Failure> {
        if !(2..=MAX_ENGINES).contains(&self.engines.len()) {
            return Err(Failure::input(format!(
                "a tournament has 2 to {MAX_ENGINES} engines: give --engine for each"
            )));
        }
        let mut specs = self.engines.clone();
        for (index, spec) in specs.iter_mut().enumerate() {
            match self.engines[..index].iter().filter(|earlier| earlier.name == spec.name).count() {
                0 => {}
                namesakes if spec.name == spec.text => {
                    spec.name = format!("{} #{}", spec.name, namesakes + 1)
                }
                _ => return Err(Failure::input(format!("two engines have the name {}", spec.name))),
            }
        }
        Ok(specs)
    }

    /// Hours of games should not end in a mistyped path.
    fn check_the_plots_place(&self) -> Done {
        let Some(path) = &self.plot else { return Ok(()) };
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        if folder.is_some_and(|folder| !folder.is_dir()) {
            Err(Failure::cannot_write(path, "there is no such folder"))
        } else if self.options.out.as_deref().is_some_and(|out| is_same_file(out, path)) {
            Err(Failure::input("--plot and --out need a file each"))
        } else if self.options.log.as_deref().is_some_and(|log| is_same_file(log, path)) {
            Err(Failure::input("--plot and --log need a file each"))
        } else {
            Ok(())
        }
    }
}

fn place_of(name: &str, specs: &[Spec]) -> Result<usize, Failure> {
    specs.iter().position(|spec| spec.name == name.trim()).ok_or_else(|| {
        let names: Vec<&str> = specs.iter().map(|spec| spec.name.as_str()).collect();
        Failure::input(format!("--anchor: no engine has the name {name}; there are {}", names.join("; ")))
    })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn picture_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_known = has_extension(&path, "svg") || has_extension(&path, "png");
    if is_known { Ok(path) } else { Err("give a file whose name ends in .svg or .png") }
}

fn draw(plot: Option<Plot>, path: &Path) -> Done {
    let Some(plot) = plot else {
        note(format!("{} is not drawn, as there are no ratings yet", path.display()));
        return Ok(());
    };
    let bytes = if has_extension(path, "png") { plot.png() } else { plot.svg().into_bytes() };
    std::fs::write(path, bytes).map_err(|error| Failure::cannot_write(path, error))
}
