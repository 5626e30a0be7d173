//! `abalone selfplay`: the two steps of `tools/train`, which are to play games and to fit weights to them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::{Done, Failure};
use super::options::{network_parser, one_of};
use crate::engine::training::{self, Samples, Start, selfplay};
use crate::engine::{Network, Playable, Weights};
use crate::rules::{GameKind, with_game};

#[derive(clap::Args)]
pub struct Selfplay {
    /// The game
    #[arg(long, default_value = "abalone", value_parser = one_of(GameKind::ALL.map(GameKind::name), GameKind::named))]
    game: GameKind,
    /// Games to play, each written as one line
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// Positions to search for each move
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    nodes: u64,
    /// Fixes every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Which built-in weights to play with or to fit from, or the size of those that know nothing
    #[arg(long, ignore_case = true, default_value = "small", value_parser = network_parser(), conflicts_with = "weights")]
    network: Network,
    /// Plays with these weights, or fits from them, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Plays nothing: fits weights to the games on standard input, and writes them to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["games", "nodes", "seed"])]
    fit: Option<PathBuf>,
    /// The times that the fit sees each position. With 0 it writes the weights that it starts from
    #[arg(long, value_name = "N", default_value_t = 3, requires = "fit")]
    passes: u32,
    /// Plays with the evaluation of 1994, or fits from weights that know nothing
    #[arg(long, conflicts_with = "weights")]
    from_nothing: bool,
}

impl Selfplay {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.game, G => self.run_game::<G>(out))
    }

    fn run_game<G: Playable>(&self, out: &mut dyn Write) -> Done {
        let weights = self.weights.as_deref().map(read_weights::<G>).transpose()?;
        let weights = weights.or(Weights::built_in::<G>(self.network)).filter(|_| !self.from_nothing);
        if let Some(path) = &self.fit {
            return fit::<G>(
                weights.map_or(Start::Untrained(self.network), Start::From),
                self.passes,
                path,
                out,
            );
        }
        let mut random = fastrand::Rng::with_seed(self.seed);
        for _ in 0..self.games {
            writeln!(out, "{}", selfplay::play::<G>(weights, self.nodes, &mut random))?;
        }
        Ok(())
    }
}

fn read_weights<G: Playable>(path: &Path) -> Result<Weights, Failure> {
    let name = path.display();
    let bytes =
        std::fs::read(path).map_err(|error| Failure::input(format!("cannot read {name}: {error}")))?;
    let weights = Weights::read::<G>(&bytes);
    weights.map_err(|cause| Failure::input(format!("{name} holds no weights for {}: {cause}", G::KIND)))
}

fn fit<G: Playable>(start: Start, passes: u32, path: &Path, out: &mut dyn Write) -> Done {
    if path.is_file()
        && std::fs::read(path).is_ok_and(|bytes| !bytes.is_empty() && !Weights::has_header(&bytes))
    {
        return Err(Failure::input(format!("{} holds something other than weights", path.display())));
    }
    let mut samples = Samples::<G>::new();
    for (line, number) in io::stdin().lines().zip(1_u64..) {
        let added = line.ok().and_then(|line| samples.add_game(&line));
        added.ok_or_else(|| Failure::input(format!("line {number} is no self-play game of {}", G::KIND)))?;
    }
    let (positions, is_measured) = (samples.positions(), samples.has_held_out());
    let fit = training::fit(samples, start, passes);
    std::fs::write(path, fit.file).map_err(|error| Failure::cannot_write(path, error))?;
    if is_measured {
        writeln!(out, "{positions} positions, loss {:.5}, policy loss {:.3}", fit.loss, fit.policy_loss)?;
    } else {
        writeln!(out, "{positions} positions, from too few games to measure a loss")?;
    }
    Ok(())
}
