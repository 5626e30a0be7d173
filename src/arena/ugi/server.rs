//! The modern engine as a UGI engine.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::go::Go;
use super::instruction::{Instruction, UgiQuery};
use super::lines::{MAX_LINE_BYTES, TooLong, lines};
use super::option;
use super::worker::{GoJob, SearchWorker};
use crate::arena::limits::{self, MAX_LINES};
use crate::arena::move_list::play_all;
use crate::engine::{Control, MAX_HASH_MIB, MAX_THREADS, Network, Playable, Skill};
use crate::pc::cpu::Processor;
use crate::record::parse_position;
use crate::rules::{AnyPosition, History, Outcome};
use crate::sheet::{MAX_PLIES, Scoresheet, harmless};

/// Searches asked for ahead wait their turn. Past this many, `go` hurries them, so they cannot pile up.
const MAX_WAITING_SEARCHES: usize = 256;
const ANY_NETWORK: &str = "auto";

/// What the command line sets, and `setoption` may change but for the seed and the processor.
#[derive(Clone, Copy)]
pub struct ServerOptions {
    pub max_plies: usize,
    pub threads: usize,
    pub hash_mib: usize,
    /// Without one, the limits of each `go` choose it.
    pub network: Option<Network>,
    /// Without one, it plays at full strength.
    pub skill: Option<Skill>,
    pub seed: u64,
    /// What the times of a `go` are counted on.
    pub processor: Processor,
}

impl ServerOptions {
    fn sheet(self, start: AnyPosition) -> Scoresheet {
        let mut sheet = Scoresheet::new(start);
        sheet.terms.ply_limit = Some(self.max_plies);
        sheet
    }
}

enum Traffic {
    Line(Result<String, TooLong>),
    EndOfInput,
    Info(String),
    BestMove(String),
}

/// Answers the lines of `input` until `quit`, or until it ends and the searches asked for are done.
pub fn serve<G: Playable>(
    start: G,
    options: ServerOptions,
    input: impl Read + Send + 'static,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (events, inbox) = mpsc::sync_channel(1);
    let (jobs, to_search) = mpsc::channel();
    let heard = events.clone();
    thread::spawn(move || {
        lines(input).map(Traffic::Line).chain([Traffic::EndOfInput]).try_for_each(|e| heard.send(e))
    });
    thread::spawn(move || {
        let mut worker = SearchWorker::new();
        to_search.iter().try_for_each(|job| {
            let answer = worker.run(&job, |line| drop(events.send(Traffic::Info(line))));
            events.send(Traffic::BestMove(answer))
        })
    });
    let mut server = Server::new(start, options, jobs);
    while server.is_listening || !server.searches.is_empty() {
        let Ok(event) = inbox.recv() else { break };
        for line in server.on(event) {
            writeln!(out, "{line}")?;
        }
        out.flush()?;
    }
    Ok(())
}

struct Server<G: Playable> {
    /// What `startpos` means.
    start: AnyPosition,
    sheet: Scoresheet,
    options: ServerOptions,
    lines: usize,
    new_game: bool,
    is_listening: bool,
    jobs: Sender<GoJob<G>>,
    /// Those not answered yet, oldest first, and whether each is infinite.
    searches: VecDeque<(Arc<Control>, bool)>,
}

impl<G: Playable> Server<G> {
    fn new(start: G, options: ServerOptions, jobs: Sender<GoJob<G>>) -> Self {
        Server {
            start: AnyPosition::of(start),
            sheet: options.sheet(AnyPosition::of(start)),
            options,
            lines: 1,
            new_game: false,
            is_listening: true,
            jobs,
            searches: VecDeque::new(),
        }
    }

    /// The lines to send.
    fn on(&mut self, event: Traffic) -> Vec<String> {
        match event {
            Traffic::Line(_) if !self.is_listening => vec![],
            Traffic::Line(Ok(line)) => {
                self.obey(&line).unwrap_or_else(|cause| vec![format!("info string {cause}")])
            }
            Traffic::Line(Err(TooLong)) => {
                vec![format!("info string a line is over {MAX_LINE_BYTES} bytes long")]
            }
            Traffic::EndOfInput => {
                self.is_listening = false;
                self.stop_infinite_searches();
                vec![]
            }
            Traffic::Info(line) => vec![line],
            Traffic::BestMove(line) => {
                self.searches.pop_front();
                vec![line]
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result<Vec<String>, String> {
        let Some(request) = Instruction::parse(line)? else { return Ok(vec![]) };
        match request {
            Instruction::Ugi => return Ok(self.introduction()),
            Instruction::IsReady => return Ok(vec!["readyok".to_owned()]),
            Instruction::Query(query) => return Ok(vec![format!("response {}", self.response(query))]),
            Instruction::NewGame => (self.sheet, self.new_game) = (self.options.sheet(self.start), true),
            Instruction::SetOption { name, value } => {
                self.set_option(&name, value).map_err(|cause| format!("{}: {cause}", harmless(&name)))?;
            }
            Instruction::Position { fen, moves } => {
                let start = fen.map_or(Ok(self.start), |fen| parse_position(G::KIND, &fen, self.start.win()));
                let mut sheet = self.options.sheet(start.map_err(|error| format!("bad position: {error}"))?);
                play_all(&mut sheet, &moves).map_err(|error| error.to_string())?;
                self.sheet = sheet;
            }
            Instruction::Moves(moves) => {
                play_all(&mut self.sheet, &moves).map_err(|error| error.to_string())?
            }
            Instruction::Go(go) => self.go(&go)?,
            Instruction::Stop => self.stop_searches(),
            Instruction::Quit => {
                self.is_listening = false;
                self.stop_searches();
            }
        }
        Ok(vec![])
    }

    fn introduction(&self) -> Vec<String> {
        let spin =
            |name, default, max| format!("option name {name} type spin default {default} min 1 max {max}");
        let (skill, highest) = (self.options.skill.map_or(0, Skill::number), Skill::HIGHEST);
        let network = self.options.network.map_or(ANY_NETWORK, Network::name);
        vec![
            format!("id name ABALONE 94 {} ({})", env!("CARGO_PKG_VERSION"), G::KIND),
            "id author the ABALONE 94 authors".to_owned(),
            spin(option::HASH, self.options.hash_mib, MAX_HASH_MIB),
            spin(option::THREADS, self.options.threads, MAX_THREADS),
            spin(option::WIN, self.start.win().into(), G::MAX_WIN.into()),
            spin(option::MAX_PLIES, self.options.max_plies, MAX_PLIES),
            spin(option::MULTI_PV, self.lines, MAX_LINES),
            format!("option name {} type spin default {skill} min 0 max {highest}", option::SKILL),
            format!(
                "option name {} type combo default {network} var {ANY_NETWORK} var small var large",
                option::NETWORK
            ),
            "ugiok".to_owned(),
        ]
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        if is(option::HASH) {
            self.options.hash_mib = limits::hash_mib(value)?;
        } else if is(option::THREADS) {
            self.options.threads = limits::threads(value)?;
        } else if is(option::MAX_PLIES) {
            self.options.max_plies = limits::plies(value)?;
            self.sheet.terms.ply_limit = Some(self.options.max_plies);
        } else if is(option::MULTI_PV) {
            self.lines = limits::lines(value)?;
        } else if is(option::SKILL) {
            let skill = (value != "0").then(|| value.parse::<Skill>()).transpose();
            self.options.skill = skill.map_err(|error| format!("{error}, and 0 is full strength"))?;
        } else if is(option::NETWORK) {
            let network =
                (!value.eq_ignore_ascii_case(ANY_NETWORK)).then(|| limits::network(value)).transpose();
            self.options.network = network.map_err(|cause| format!("{cause}, or {ANY_NETWORK}"))?;
        } else if is(option::WIN) {
            let start =
                AnyPosition::parse(G::KIND, &self.start.to_string(), limits::up_to(G::MAX_WIN, value)?);
            self.start = start.map_err(|error| error.to_string())?;
            self.sheet = self.options.sheet(self.start);
        } else {
            return Err("unknown option".to_owned());
        }
        Ok(())
    }

    fn is_p1_turn(&self) -> bool {
        self.sheet.position().mover() == G::FIRST
    }

    fn response(&self, query: UgiQuery) -> String {
        let outcome = self.sheet.outcome();
        match (query, outcome) {
            (UgiQuery::P1Turn, _) => self.is_p1_turn().to_string(),
            (UgiQuery::GameOver, _) => outcome.is_some().to_string(),
            (UgiQuery::Result, Some(Outcome::Win(side))) => {
                if side == G::FIRST { "p1win" } else { "p2win" }.to_owned()
            }
            (UgiQuery::Result, Some(Outcome::Draw)) => "draw".to_owned(),
            (UgiQuery::Result, None) => "none".to_owned(),
        }
    }

    /// Searches even when it complains.
    fn go(&mut self, go: &Go) -> Result<(), &'static str> {
        self.stop_infinite_searches();
        if self.searches.len() >= MAX_WAITING_SEARCHES {
            self.stop_searches();
        }
        let job = GoJob {
            history: self.sheet.history().typed::<History<G>>().clone(),
            limits: go.limits(self.is_p1_turn(), self.options.processor),
            lines: self.lines,
            infinite: go.infinite,
            control: Arc::default(),
            new_game: std::mem::take(&mut self.new_game),
            options: self.options,
        };
        let search = (Arc::clone(&job.control), job.infinite);
        self.jobs.send(job).map_err(|_| "the search has ended for good")?;
        self.searches.push_back(search);
        if go.malformed { Err("part of the go line was not understood") } else { Ok(()) }
    }

    fn stop_searches(&self) {
        self.searches.iter().for_each(|(control, _)| control.stop());
    }

    fn stop_infinite_searches(&self) {
        self.searches.iter().filter(|&&(_, infinite)| infinite).for_each(|(control, _)| control.stop());
    }
}

#[cfg(test)]
mod tests;
