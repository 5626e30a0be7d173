//! Asking an outside engine for the moves of one game.

use std::fmt;
use std::time::{Duration, Instant};

use super::fault::{EngineFault, FaultReport};
use super::greeting::Greeting;
use super::info::SearchInfo;
use super::option;
use super::oversight::{EngineEvent, Oversight};
use super::patience::Patience;
use super::process::{Heard, Process};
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

/// A fault ends the engine's process.
pub struct Client {
    process: Process,
    oversight: Oversight,
    greeting: Greeting,
}

impl Client {
    /// Starts the program, and says nothing to it yet.
    pub fn spawn(command: &[String], oversight: &Oversight) -> std::io::Result<Client> {
        let process = Process::spawn(command, oversight)?;
        Ok(Client { process, oversight: oversight.clone(), greeting: Greeting::default() })
    }

    /// Its `id name`, as plain text of any length.
    pub fn name(&self) -> Option<&str> {
        self.greeting.name.as_deref()
    }

    /// Whether it takes the `options` of a SPEC. It is of no use for a game afterwards.
    pub fn check_options(
        &mut self,
        options: &[(String, String)],
        control: &Control,
    ) -> Result<(), EngineFault> {
        self.greet(control)?;
        self.greeting.option_lines(&[], options).map(drop)
    }

    /// Makes it ready for the game of `sheet`.
    pub fn start_game(
        &mut self,
        setup: EngineSetup,
        options: &[(String, String)],
        sheet: &Scoresheet,
        control: &Control,
    ) -> Result<(), FaultReport> {
        let ours = [
            (option::WIN, Some(sheet.position().win().into())),
            (option::MAX_PLIES, sheet.terms.ply_limit),
            (option::THREADS, setup.threads),
            (option::HASH, setup.hash_mib),
        ];
        self.reporting(|client| {
            client.greet(control)?;
            for line in client.greeting.option_lines(&ours, options)? {
                client.process.send(&line);
            }
            client.wait_until_ready(control)?;
            client.process.send("uginewgame");
            client.wait_until_ready(control)
        })
    }

    /// Sends `go`, and then `stop` if the search reaches one of the `limits` that `go` does not give.
    pub fn choose<G: Game>(
        &mut self,
        history: &History<G>,
        go: GoLine,
        limits: Limits,
        patience: Patience,
        control: &Control,
    ) -> Result<BestMove<G::Move>, FaultReport> {
        self.reporting(|client| {
            client.process.send(&position_line(history));
            client.wait_until_ready(control)?;
            let BestMove { chosen, info, time } = client.search(go, limits, patience, control)?;
            let text = chosen.split_whitespace().next().unwrap_or_default();
            let illegal = |reason| EngineFault::Illegal(excerpt(text), reason);
            Ok(BestMove { chosen: history.position().parse_move(text).map_err(illegal)?, info, time })
        })
    }

    pub fn oversight(&self) -> &Oversight {
        &self.oversight
    }

    fn search(
        &mut self,
        go: GoLine,
        limits: Limits,
        patience: Patience,
        control: &Control,
    ) -> Result<BestMove<String>, EngineFault> {
        let (stop_at_depth, stop_after) = match go {
            GoLine::Nodes(_) => (limits.depth, limits.time),
            GoLine::Depth(_) => (None, limits.time),
            GoLine::MoveTime(_) | GoLine::Clocks(..) => (None, None),
        };
        let long_wait = limits.time.unwrap_or_default() + self.oversight.timeout_or_usual();
        let mut may_tell_of_wait = !matches!(patience, Patience::Clock(_));
        let mut is_stopped = false;
        let mut info = SearchInfo::default();
        let started = Instant::now();
        let mut last_info = started;
        self.process.send(&go.to_string());
        loop {
            match self.process.listen_for("bestmove", control)? {
                Heard::Answer(chosen) => return Ok(BestMove { chosen, info, time: started.elapsed() }),
                Heard::OtherLine(line) if line.split_whitespace().next() == Some("info") => {
                    info.hear(&line);
                    last_info = Instant::now();
                }
                Heard::OtherLine(_) | Heard::Nothing => {}
            }
            let waited = started.elapsed();
            let is_deep_enough = stop_at_depth.is_some() && info.depth >= stop_at_depth;
            if !is_stopped && (is_deep_enough || stop_after.is_some_and(|time| waited >= time)) {
                self.process.send("stop");
                is_stopped = true;
            }
            patience.check(waited, last_info.elapsed())?;
            if may_tell_of_wait && waited > long_wait {
                self.oversight.tell(EngineEvent::LongWait(patience.time()));
                may_tell_of_wait = false;
            }
        }
    }

    fn reporting<T>(
        &mut self,
        step: impl FnOnce(&mut Client) -> Result<T, EngineFault>,
    ) -> Result<T, FaultReport> {
        step(self).map_err(|reason| FaultReport { reason, stderr: self.process.end() })
    }

    fn greet(&mut self, control: &Control) -> Result<(), EngineFault> {
        let mut greeting = Greeting::default();
        self.ask("ugi", "ugiok", control, |line| greeting.hear(line))?;
        self.greeting = greeting;
        Ok(())
    }

    fn wait_until_ready(&mut self, control: &Control) -> Result<(), EngineFault> {
        self.ask("isready", "readyok", control, |_| ())
    }

    /// Shows each line that comes before the `answer` to `overhear`.
    fn ask(
        &mut self,
        question: &str,
        answer: &'static str,
        control: &Control,
        mut overhear: impl FnMut(&str),
    ) -> Result<(), EngineFault> {
        let (started, timeout) = (Instant::now(), self.oversight.timeout_or_usual());
        self.process.send(question);
        while started.elapsed() <= timeout {
            match self.process.listen_for(answer, control)? {
                Heard::Answer(_) => return Ok(()),
                Heard::OtherLine(line) => overhear(&line),
                Heard::Nothing => {}
            }
        }
        Err(EngineFault::Hung(answer, timeout))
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
