//! Asking an outside engine for the moves of one game.

use std::time::Duration;

use super::{Fault, Process, option};
use crate::arena::spec::Search;
use crate::engine::{Control, Limits};
use crate::rules::{Game, History};

/// As much of an illegal move as is worth quoting.
const QUOTED_CHARS: usize = 24;

pub struct Client {
    process: Process,
    limits: Limits,
    timeout: Duration,
}

impl Client {
    /// Starts an engine for a game won at `win`. It may take `timeout` longer than it should over an answer.
    pub fn start(
        command: &[String],
        search: Search,
        win: u8,
        timeout: Duration,
        control: &Control,
    ) -> Result<Client, Fault> {
        let process = Process::spawn(command).map_err(|error| Fault::NotStarted(error.to_string()))?;
        let wanted = [
            (option::WIN, Some(win.into())),
            (option::THREADS, search.threads),
            (option::HASH, search.hash_mib),
        ];
        let mut offered = [None, None, None];
        process.send("ugi");
        process.read_until("ugiok", timeout, control, |line| {
            if let ["option", "name", name, "type"] = line.split_whitespace().take(4).collect::<Vec<_>>()[..]
                && let Some(index) = wanted.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
            {
                offered[index] = wanted[index].1.map(|value| format!("setoption name {name} value {value}"));
            }
        })?;
        offered.iter().flatten().for_each(|line| process.send(line));
        process.send("uginewgame");
        process.send("isready");
        process.read_until("readyok", timeout, control, |_| ())?;
        Ok(Client { process, limits: search.limits, timeout })
    }

    pub fn choose<G: Game>(&self, history: &History<G>, control: &Control) -> Result<G::Move, Fault> {
        self.process.send(&position_line(history));
        self.process.send(&go_line(self.limits));
        let patience = self.limits.time.unwrap_or_default() + self.timeout;
        let answer = self.process.read_until("bestmove", patience, control, |_| ())?;
        let text = answer.split_whitespace().next().unwrap_or_default();
        let illegal = |reason| Fault::Illegal(text.chars().take(QUOTED_CHARS).collect(), reason);
        history.position().parse_move(text).map_err(illegal)
    }
}

fn position_line<G: Game>(history: &History<G>) -> String {
    let start = history.start().to_string();
    let start = if start == G::START { "startpos".to_owned() } else { format!("fen {start}") };
    match history.moves() {
        [] => format!("position {start}"),
        _ => format!("position {start} moves {}", history.move_texts().join(" ")),
    }
}

fn go_line(limits: Limits) -> String {
    let parts = [
        Some("go".to_owned()),
        limits.time.map(|time| format!("movetime {}", time.as_millis())),
        limits.nodes.map(|nodes| format!("nodes {nodes}")),
        limits.depth.map(|depth| format!("depth {depth}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
