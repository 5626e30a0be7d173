//! `abalone bench`: the search's signature, and this host's speed.

use std::io::Write;
use std::time::Duration;

use serde_json::json;

use crate::arena::bench::{Measure, measure};
use crate::cli::failure::Done;
use crate::cli::options::network_parser;
use crate::engine::Network;
use crate::pc::cpu::{Cpu, Processor};
use crate::rules::{GameKind, with_game};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  abalone bench\n  abalone bench --game yinsh --json")]
pub struct Bench {
    /// Only this game's part of the suite [default: both]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = crate::cli::options::one_of(GameKind::ALL.map(GameKind::name), GameKind::named))]
    game: Option<GameKind>,
    /// The network that searches; each has its own signature
    #[arg(long, ignore_case = true, default_value = "small", value_parser = network_parser())]
    network: Network,
    /// Prints signature, nodes_per_second, times_486sx25 and each game's figures
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let games = GameKind::ALL.into_iter().filter(|&game| self.game.is_none_or(|only| only == game));
        let parts: Vec<(GameKind, Measure)> =
            games.map(|game| (game, with_game!(game, G => measure::<G>(self.network)))).collect();
        let signature: u64 = parts.iter().map(|(_, part)| part.nodes).sum();
        let time: Duration = parts.iter().map(|(_, part)| part.search_time).sum();
        let emulated = Processor::from(Cpu::I486Sx25).time_for(parts.iter().map(|(_, part)| part.work).sum());
        let multiple = emulated.div_duration_f64(time).round() as u64;
        let rows = parts.iter().map(|(game, part)| {
            (
                game.name(),
                part.nodes,
                a_second(part.nodes, part.search_time),
                a_second(part.perft_lines, part.perft_time),
            )
        });
        if self.json {
            let games = rows.map(|(game, nodes, search, perft)| {
                json!({ "game": game, "nodes": nodes, "nodes_per_second": search, "perft_lines_per_second": perft })
            });
            let report = json!({
                "signature": signature, "nodes_per_second": a_second(signature, time), "times_486sx25": multiple,
                "games": games.collect::<Vec<_>>(),
            });
            return Ok(writeln!(out, "{report}")?);
        }
        writeln!(out, "{:<8} {:>10} {:>12} {:>15}", "game", "nodes", "nodes/s", "perft lines/s")?;
        for (game, nodes, search, perft) in rows {
            writeln!(out, "{game:<8} {nodes:>10} {search:>12} {perft:>15}")?;
        }
        writeln!(out, "this host is {multiple} times a 486SX-25")?;
        Ok(writeln!(out, "signature {signature}")?)
    }
}

fn a_second(count: u64, time: Duration) -> u64 {
    (count as f64 / time.as_secs_f64()) as u64
}
