//! `abalone think`: one move.

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::json;

use super::terminal::{note, stopped_by_ctrl_c};
use super::{score_text, unfinished};
use crate::arena::spec::Search;
use crate::arena::{limits, pace};
use crate::cli::failure::{Done, Failure};
use crate::cli::options::{StartOptions, cpu_parser, level_parser};
use crate::engine::{Level, Limits, Playable, Thought, plies_to_win};
use crate::pc::cpu::Cpu;
use crate::rules::{History, with_game};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  abalone think --level hard
  abalone think --cpu 386dx33 --time 7s --json
  abalone think --game yinsh --cpu host --time 500ms --threads 2"
)]
#[command(group = clap::ArgGroup::new("limit").multiple(true).conflicts_with("level"))]
pub struct Think {
    /// The level that chooses [default: normal]
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// The modern engine, for this many positions
    #[arg(long, group = "limit", value_name = "N", value_parser = limits::nodes)]
    nodes: Option<u64>,
    /// The modern engine, this many turns ahead
    #[arg(long, group = "limit", value_name = "N", value_parser = limits::depth)]
    depth: Option<u32>,
    /// The modern engine, for this long on --cpu: 100ms, 7s, 7min
    #[arg(long, group = "limit", allow_hyphen_values = true, value_parser = limits::time)]
    time: Option<Duration>,
    /// The processor that --time and --paced are counted on
    #[arg(long, ignore_case = true, default_value = "486sx25", value_parser = cpu_parser())]
    cpu: Cpu,
    /// Waits as long as that processor would take
    #[arg(long)]
    paced: bool,
    /// Threads for the modern engine; with several, the move may vary [default: 1]
    #[arg(long, requires = "limit", value_name = "N", value_parser = limits::threads)]
    threads: Option<usize>,
    /// The most memory for the modern engine's hash table [default: 64]
    #[arg(long, requires = "limit", value_name = "MIB", value_parser = limits::hash_mib)]
    hash: Option<usize>,
    /// Fixes a level's choice among equal moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Prints move, score, mate, depth, nodes, pv, emulated_ms and host_ms
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartOptions,
}

impl Think {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.start.kind(), G => self.think(&History::new(unfinished(self.start.start::<G>()?)?), out))
    }

    fn think<G: Playable>(&self, game: &History<G>, out: &mut dyn Write) -> Done {
        let limits =
            limits::on_processor(Limits { nodes: self.nodes, depth: self.depth, time: self.time }, self.cpu);
        let (control, started) = (stopped_by_ctrl_c(), Instant::now());
        let thought = if limits == Limits::default() {
            self.level.unwrap_or_default().think(game, self.seed, &control)
        } else {
            let search = Search { limits, threads: self.threads, hash_mib: self.hash };
            search.engine().think(game, limits, &control, &mut |_| ())
        };
        let thought = thought.ok_or(Failure::input("the search was stopped before it had a move"))?;
        let (host, emulated) = (started.elapsed(), self.cpu.time_for(thought.work));
        if pace::host_is_too_slow(host, emulated) {
            note(format!(
                "this host is too slow for the {}: it took {host:.2?}, not {emulated:.2?}",
                self.cpu.name()
            ));
        }
        if self.paced {
            pace::wait_until(started + emulated, &control);
        }
        self.report(&thought, host, emulated, out)
    }

    fn report(
        &self,
        thought: &Thought<impl ToString>,
        host: Duration,
        emulated: Duration,
        out: &mut dyn Write,
    ) -> Done {
        let Thought { score, depth, nodes, .. } = *thought;
        let pv: Vec<String> = thought.pv.iter().map(ToString::to_string).collect();
        let is_emulated = !emulated.is_zero();
        if self.json {
            let report = json!({
                "move": thought.best.to_string(), "score": score, "mate": plies_to_win(score),
                "depth": depth, "nodes": nodes, "pv": pv,
                "emulated_ms": if is_emulated { emulated } else { host }.as_millis(), "host_ms": host.as_millis(),
            });
            return Ok(writeln!(out, "{report}")?);
        }
        let there =
            if is_emulated { format!("{emulated:.1?} on the {}, ", self.cpu.name()) } else { String::new() };
        note(format!(
            "{}, depth {depth}, {nodes} positions, {there}{host:.1?} here: {}",
            score_text(score),
            pv.join(" ")
        ));
        Ok(writeln!(out, "{}", thought.best.to_string())?)
    }
}
