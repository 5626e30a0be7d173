//! `abalone think`: one move.

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::terminal::{note, stopped_by_ctrl_c};
use super::{score_text, unfinished};
use crate::arena::setup::{EngineSetup, HashShortfall};
use crate::arena::{limits, pace};
use crate::cli::failure::{Done, Failure};
use crate::cli::options::{SpeedOption, StartOptions, cpu_parser, level_parser, network_parser};
use crate::engine::{Control, Level, Limits, Network, Playable, Skill, Strength, Thought, plies_to_win};
use crate::pc::cpu::{Cpu, Processor};
use crate::pc::duration;
use crate::rules::{History, with_game};
use crate::sheet::Scoresheet;

/// The effort of `--lines` when no limit is given.
const NODES_A_LINE: u64 = 50_000;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  abalone think --level hard
  abalone think --skill 7 --seed 3
  abalone think --cpu 386dx33 --time 7s --json
  abalone think --moves 'a1b2 i5h5' --lines 3 --depth 4
  abalone think --game yinsh --cpu host --time 500ms --threads 2"
)]
#[command(group = clap::ArgGroup::new("limit").multiple(true).conflicts_with_all(["level", "skill"]))]
#[command(group = clap::ArgGroup::new("setup").multiple(true).requires("limit").conflicts_with_all(["level", "skill"]))]
pub struct Think {
    /// The level that chooses [default: normal]
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// A rung of the ladder, 1 to 20, in place of --level
    #[arg(long, value_name = "N", conflicts_with = "level")]
    skill: Option<Skill>,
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
    #[command(flatten)]
    speed: SpeedOption,
    /// Moves to play from the position first, such as "a1b2 i5h5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// The modern engine's best N moves, each with its score and its line of play
    #[arg(long, group = "limit", value_name = "N", value_parser = limits::lines)]
    lines: Option<usize>,
    /// Waits as long as that processor would take
    #[arg(long)]
    paced: bool,
    /// Threads for the modern engine; with several, the move may vary [default: 1]
    #[arg(long, group = "setup", value_name = "N", value_parser = limits::threads)]
    threads: Option<usize>,
    /// The most memory for the modern engine's hash table [default: 64]
    #[arg(long, group = "setup", value_name = "MIB", value_parser = limits::hash_mib)]
    hash: Option<usize>,
    /// The modern engine's network [default: large in real time, or else small]
    #[arg(long, group = "setup", ignore_case = true, value_parser = network_parser())]
    network: Option<Network>,
    /// Fixes the random choices of a level or a skill
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Prints move, score, mate, depth, nodes, pv, emulated_ms and host_ms; with --lines, lines too
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartOptions,
}

impl Think {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.start.kind(), G => self.think(self.game::<G>()?.history().typed::<History<G>>(), out))
    }

    fn game<G: Playable>(&self) -> Result<Scoresheet, Failure> {
        let sheet = super::after_moves(self.start.start::<G>()?, self.moves.as_deref().unwrap_or_default())?;
        unfinished::<G>(*sheet.position().typed())?;
        Ok(sheet)
    }

    fn think<G: Playable>(&self, game: &History<G>, out: &mut dyn Write) -> Done {
        let processor = self.speed.of(self.cpu)?;
        if let Some(time) = self.time {
            note(limits::whose_time(&duration::text(time), processor));
        }
        let (control, started) = (stopped_by_ctrl_c(), Instant::now());
        let lines = self.search(game, processor, &control);
        let best = lines.first().ok_or(Failure::input("the search was stopped before it had a move"))?;
        let (host, emulated) = (started.elapsed(), processor.time_for(best.work));
        if pace::host_is_too_slow(host, emulated) {
            note(format!(
                "this host is too slow for the {processor}: it took {host:.2?}, not {emulated:.2?}"
            ));
        }
        if self.paced {
            pace::wait_until(started + emulated, &control);
        }
        if self.json {
            return Ok(writeln!(out, "{}", self.as_json(&lines, host, emulated))?);
        }
        let Thought { score, depth, nodes, .. } = *best;
        let there =
            if emulated.is_zero() { String::new() } else { format!("{emulated:.1?} on the {processor}, ") };
        let pv = pv_of(best).join(" ");
        note(format!(
            "{}, depth {depth}, {nodes} positions, {there}{host:.1?} here: {pv}",
            score_text(score)
        ));
        if self.lines.is_none() {
            return Ok(writeln!(out, "{}", best.best)?);
        }
        for line in &lines {
            writeln!(
                out,
                "{:<12} {:>10}  {}",
                line.best.to_string(),
                score_text(line.score),
                pv_of(line).join(" ")
            )?;
        }
        Ok(())
    }

    /// The lines asked for, best first.
    fn search<G: Playable>(
        &self,
        game: &History<G>,
        processor: Processor,
        control: &Control,
    ) -> Vec<Thought<G::Move>> {
        let mut limits = Limits { nodes: self.nodes, depth: self.depth, time: self.time };
        if limits == Limits::default() {
            let Some(lines) = self.lines else {
                let level = Strength::Level(self.level.unwrap_or_default());
                let strength = self.skill.map_or(level, Strength::Skill);
                return Vec::from_iter(strength.think(game, self.seed, limits, control));
            };
            limits = Limits::nodes(NODES_A_LINE * lines as u64);
        }
        let setup = EngineSetup {
            limits: limits.on(processor),
            threads: self.threads,
            hash_mib: self.hash,
            network: self.network,
        };
        let mut engine = setup.engine();
        let shortfall = HashShortfall::of(&engine, self.hash);
        shortfall.into_iter().for_each(note);
        let lines = engine.think_lines(self.lines.unwrap_or(1), game, setup.limits, control, &mut |_| ());
        HashShortfall::of(&engine, self.hash)
            .filter(|&later| Some(later) != shortfall)
            .into_iter()
            .for_each(note);
        lines
    }

    fn as_json(&self, lines: &[Thought<impl ToString>], host: Duration, emulated: Duration) -> Value {
        let mut report = line_json(&lines[0]);
        report["depth"] = json!(lines[0].depth);
        report["nodes"] = json!(lines[0].nodes);
        report["emulated_ms"] = json!(if emulated.is_zero() { host } else { emulated }.as_millis());
        report["host_ms"] = json!(host.as_millis());
        if self.lines.is_some() {
            report["lines"] = lines.iter().map(line_json).collect();
        }
        report
    }
}

fn pv_of(line: &Thought<impl ToString>) -> Vec<String> {
    line.pv.iter().map(ToString::to_string).collect()
}

fn line_json(line: &Thought<impl ToString>) -> Value {
    json!({ "move": line.best.to_string(), "score": line.score, "mate": plies_to_win(line.score), "pv": pv_of(line) })
}
