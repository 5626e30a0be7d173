//! `abalone selfplay`: the games and samples that `tools/train` fits the evaluation to.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::{Done, Failure};
use super::options::one_of;
use crate::engine::{Playable, Weights, selfplay};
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
    /// Plays and evaluates with these weights instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Plays nothing, and turns the games on standard input into binary training samples
    #[arg(long, conflicts_with_all = ["games", "nodes", "seed"])]
    samples: bool,
    /// The same, with samples for the policy
    #[arg(long, conflicts_with_all = ["games", "nodes", "seed", "weights", "samples"])]
    policy_samples: bool,
}

impl Selfplay {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.game, G => self.run_game::<G>(out))
    }

    fn run_game<G: Playable>(&self, out: &mut dyn Write) -> Done {
        let weights = self.weights.as_deref().map(read_weights::<G>).transpose()?;
        if self.samples {
            return write_samples::<G>(out, |line| selfplay::samples::<G>(line, weights));
        } else if self.policy_samples {
            return write_samples::<G>(out, selfplay::policy_samples::<G>);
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
    weights.ok_or_else(|| Failure::input(format!("{name} holds no weights for {}", G::KIND)))
}

fn write_samples<G: Playable>(out: &mut dyn Write, samples_of: impl Fn(&str) -> Option<Vec<u8>>) -> Done {
    for (line, number) in io::stdin().lines().zip(1..) {
        let samples = line.ok().and_then(|line| samples_of(&line));
        let refusal = || Failure::input(format!("line {number} is no self-play game of {}", G::KIND));
        out.write_all(&samples.ok_or_else(refusal)?)?;
    }
    Ok(())
}
