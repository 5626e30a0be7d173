//! Asking an outside engine for the moves of one game.

use std::fmt;
use std::time::{Duration, Instant};

use super::info::SearchInfo;
use super::{EngineFault, Process, option};
use crate::arena::move_list::excerpt;
use crate::arena::setup::EngineSetup;
use crate::engine::{Control, Limits};
use crate::rules::{Game, History, Side};
use crate::sheet::Scoresheet;

/// A `go` with one kind of limit, which is all that the protocol lets a runner give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoLine {
    Nodes(u64),
    Depth(u32),
    MoveTime(Duration),
    /// The times left and the increments, of players 1 and 2.
    Clocks([Duration; 2], [Duration; 2]),
}

impl GoLine {
    /// The most repeatable of `limits`, if there is any.
    pub fn first_of(limits: Limits) -> Option<GoLine> {
        limits
            .nodes
            .map(GoLine::Nodes)
            .or(limits.depth.map(GoLine::Depth))
            .or(limits.time.map(GoLine::MoveTime))
    }

    /// The clocks of a game in which the mover has one. An opponent with none is shown as having the same.
    pub fn clocks_of(sheet: &Scoresheet) -> Option<GoLine> {
        let clock_of =
            |side: Side| Some((sheet.time_left(side)?, sheet.terms.time_controls[side.index()]?.increment));
        let own = clock_of(sheet.position().mover())?;
        let clocks = sheet.game().sides().map(|side| clock_of(side).unwrap_or(own));
        Some(GoLine::Clocks(clocks.map(|(left, _)| left), clocks.map(|(_, increment)| increment)))
    }
}

impl fmt::Display for GoLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            GoLine::Nodes(nodes) => write!(f, "go nodes {nodes}"),
            GoLine::Depth(depth) => write!(f, "go depth {depth}"),
            GoLine::MoveTime(time) => write!(f, "go movetime {}", time.as_millis().max(1)),
            GoLine::Clocks(times, increments) => {
                let [p1time, p2time] = times.map(|time| time.as_millis().max(1));
                let [p1inc, p2inc] = increments.map(|time| time.as_millis());
                write!(f, "go p1time {p1time} p2time {p2time} p1inc {p1inc} p2inc {p2inc}")
            }
        }
    }
}

pub struct BestMove<M> {
    pub chosen: M,
    pub info: SearchInfo,
    /// From `go` to `bestmove`.
    pub time: Duration,
}

pub struct Client {
    process: Process,
    timeout: Duration,
}

impl Client {
    /// Starts an engine for the game of `sheet`. It may take `timeout` longer than it should over an answer.
    pub fn start(
        command: &[String],
        setup: EngineSetup,
        sheet: &Scoresheet,
        timeout: Duration,
        control: &Control,
    ) -> Result<Client, EngineFault> {
        let process = Process::spawn(command).map_err(|error| EngineFault::NotStarted(error.to_string()))?;
        let wanted = [
            (option::WIN, Some(sheet.position().win().into())),
            (option::MAX_PLIES, sheet.terms.ply_limit),
            (option::THREADS, setup.threads),
            (option::HASH, setup.hash_mib),
        ];
        let mut offered = wanted.map(|_| None);
        process.send("ugi");
        process.read_until("ugiok", timeout, control, |line| {
            if let ["option", "name", name, "type"] = line.split_whitespace().take(4).collect::<Vec<_>>()[..]
                && let Some(index) = wanted.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
            {
                offered[index] = wanted[index].1.map(|value| format!("setoption name {name} value {value}"));
            }
        })?;
        let client = Client { process, timeout };
        offered.iter().flatten().for_each(|line| client.process.send(line));
        client.wait_until_ready(control)?;
        client.process.send("uginewgame");
        client.wait_until_ready(control)?;
        Ok(client)
    }

    /// Sends `go`, and then `stop` if the search reaches one of the `limits` that `go` does not give.
    ///
    /// With a clock in real time, `time_left` is how long there is any point in waiting.
    pub fn choose<G: Game>(
        &self,
        history: &History<G>,
        go: GoLine,
        limits: Limits,
        time_left: Option<Duration>,
        control: &Control,
    ) -> Result<BestMove<G::Move>, EngineFault> {
        self.process.send(&position_line(history));
        self.wait_until_ready(control)?;
        let started = Instant::now();
        self.process.send(&go.to_string());
        let (stop_at_depth, stop_after) = match go {
            GoLine::Nodes(_) => (limits.depth, limits.time),
            GoLine::Depth(_) => (None, limits.time),
            GoLine::MoveTime(_) | GoLine::Clocks(..) => (None, None),
        };
        let (mut info, mut is_stopped) = (SearchInfo::default(), false);
        let mut wait = |patience| {
            self.process.read_until("bestmove", patience, control, |line| {
                info.hear(line);
                if stop_at_depth.is_some() && info.depth >= stop_at_depth && !is_stopped {
                    self.process.send("stop");
                    is_stopped = true;
                }
            })
        };
        let patience = time_left.unwrap_or(limits.time.unwrap_or_default() + self.timeout);
        let mut answer = wait(stop_after.unwrap_or(patience));
        if stop_after.is_some() && matches!(answer, Err(EngineFault::Hung(..))) {
            self.process.send("stop");
            answer = wait(patience.saturating_sub(started.elapsed()));
        }
        let time = started.elapsed();
        let answer = answer.map_err(|fault| match fault {
            EngineFault::Hung(..) if time_left.is_some() => EngineFault::OutOfTime,
            EngineFault::Hung(awaited, _) => EngineFault::Hung(awaited, patience),
            other => other,
        })?;
        let text = answer.split_whitespace().next().unwrap_or_default();
        let illegal = |reason| EngineFault::Illegal(excerpt(text), reason);
        Ok(BestMove { chosen: history.position().parse_move(text).map_err(illegal)?, info, time })
    }

    fn wait_until_ready(&self, control: &Control) -> Result<(), EngineFault> {
        self.process.send("isready");
        self.process.read_until("readyok", self.timeout, control, |_| ()).map(drop)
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
