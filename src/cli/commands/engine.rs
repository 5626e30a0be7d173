//! `abalone engine`: the modern engine over UGI.

use std::io::{self, Write};

use super::terminal::note;
use crate::arena::{limits, ugi};
use crate::cli::failure::Done;
use crate::cli::options::{SpeedOption, StartOptions, cpu_parser, network_parser};
use crate::engine::{DEFAULT_HASH_MIB, Network, Skill};
use crate::pc::cpu::{Cpu, Processor};
use crate::rules::with_game;
use crate::sheet::ENGINE_GAME_PLIES;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  printf 'position startpos moves a1b2\\ngo nodes 5000\\n' | abalone engine
  abalone match --game yinsh --a 'time=10ms,ugi=abalone engine --game yinsh' --b level=easy --games 2"
)]
pub struct UgiEngine {
    /// A game of this many plies is reported as over, and won on score
    #[arg(long, value_name = "N", default_value_t = ENGINE_GAME_PLIES, value_parser = limits::plies)]
    max_plies: usize,
    /// The threads that search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = limits::threads)]
    threads: usize,
    /// The most memory for the hash table
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_HASH_MIB, value_parser = limits::hash_mib)]
    hash: usize,
    /// The modern engine's network [default: large in real time, or else small]
    #[arg(long, ignore_case = true, value_parser = network_parser())]
    network: Option<Network>,
    /// Plays as this rung of the ladder, 1 to 20 [default: at full strength]
    #[arg(long, value_name = "N")]
    skill: Option<Skill>,
    /// Fixes the random choices of --skill
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The processor that the times of a go are counted on; it answers at once all the same
    #[arg(long, ignore_case = true, default_value = "host", value_parser = cpu_parser())]
    cpu: Cpu,
    #[command(flatten)]
    speed: SpeedOption,
    #[command(flatten)]
    start: StartOptions,
}

impl UgiEngine {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let options = ugi::ServerOptions {
            max_plies: self.max_plies,
            threads: self.threads,
            hash_mib: self.hash,
            network: self.network,
            skill: self.skill,
            seed: self.seed,
            processor: self.speed.of(self.cpu)?,
        };
        with_game!(self.start.kind(), G => {
            let start = self.start.start::<G>()?;
            if options.processor != Processor::HOST {
                note(limits::whose_time("each time of a go", options.processor));
            }
            Ok(ugi::serve(start, options, io::stdin(), out)?)
        })
    }
}
