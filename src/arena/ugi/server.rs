//! The modern engine as a UGI engine.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::lines::{MAX_LINE_BYTES, TooLong, lines};
use super::option;
use super::request::{Go, Query, Request};
use super::searcher::{Job, Searcher};
use crate::arena::limits;
use crate::engine::{Control, MAX_HASH_MIB, MAX_THREADS, Playable};
use crate::pc::cpu::Cpu;
use crate::record::parse_position;
use crate::rules::{History, Outcome};
use crate::sheet::MAX_PLIES;

/// Searches asked for ahead wait their turn. Past this many, `go` hurries them, so they cannot pile up.
const MAX_WAITING_SEARCHES: usize = 256;
const QUOTED_CHARS: usize = 24;

/// What the command line sets, and `setoption` may change but for the processor.
#[derive(Clone, Copy)]
pub struct Settings {
    pub max_plies: usize,
    pub threads: usize,
    pub hash_mib: usize,
    /// What the times of a `go` are counted on.
    pub cpu: Cpu,
}

enum Event {
    Line(Result<String, TooLong>),
    EndOfInput,
    Info(String),
    BestMove(String),
}

/// Answers the lines of `input` until `quit`, or until it ends and the searches asked for are done.
pub fn serve<G: Playable>(
    start: G,
    settings: Settings,
    input: impl Read + Send + 'static,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (events, inbox) = mpsc::sync_channel(1);
    let (jobs, to_search) = mpsc::channel();
    let heard = events.clone();
    thread::spawn(move || {
        lines(input).map(Event::Line).chain([Event::EndOfInput]).try_for_each(|e| heard.send(e))
    });
    thread::spawn(move || {
        let mut searcher = Searcher::new();
        to_search.iter().try_for_each(|job| {
            let answer = searcher.run(&job, |line| drop(events.send(Event::Info(line))));
            events.send(Event::BestMove(answer))
        })
    });
    let mut server = Server::new(start, settings, jobs);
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
    start: G,
    history: History<G>,
    settings: Settings,
    new_game: bool,
    is_listening: bool,
    jobs: Sender<Job<G>>,
    /// Those not answered yet, oldest first, and whether each is infinite.
    searches: VecDeque<(Arc<Control>, bool)>,
}

impl<G: Playable> Server<G> {
    fn new(start: G, settings: Settings, jobs: Sender<Job<G>>) -> Self {
        Server {
            start,
            history: History::new(start),
            settings,
            new_game: false,
            is_listening: true,
            jobs,
            searches: VecDeque::new(),
        }
    }

    /// The lines to send.
    fn on(&mut self, event: Event) -> Vec<String> {
        match event {
            Event::Line(_) if !self.is_listening => vec![],
            Event::Line(Ok(line)) => {
                self.obey(&line).unwrap_or_else(|cause| vec![format!("info string {cause}")])
            }
            Event::Line(Err(TooLong)) => {
                vec![format!("info string a line is over {MAX_LINE_BYTES} bytes long")]
            }
            Event::EndOfInput => {
                self.is_listening = false;
                self.stop_infinite_searches();
                vec![]
            }
            Event::Info(line) => vec![line],
            Event::BestMove(line) => {
                self.searches.pop_front();
                vec![line]
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result<Vec<String>, String> {
        let Some(request) = Request::parse(line)? else { return Ok(vec![]) };
        match request {
            Request::Ugi => return Ok(self.introduction()),
            Request::IsReady => return Ok(vec!["readyok".to_owned()]),
            Request::Query(query) => return Ok(vec![format!("response {}", self.response(query))]),
            Request::NewGame => (self.history, self.new_game) = (History::new(self.start), true),
            Request::SetOption { name, value } => self.set_option(&name, value)?,
            Request::Position { fen, moves } => {
                let start = fen.map_or(Ok(self.start), |fen| parse_position(&fen, self.start.win()));
                let mut history = History::new(start.map_err(|error| format!("bad position: {error}"))?);
                play_all(&mut history, &moves)?;
                self.history = history;
            }
            Request::Moves(moves) => play_all(&mut self.history, &moves)?,
            Request::Go(go) => self.go(&go)?,
            Request::Stop => self.stop_searches(),
            Request::Quit => {
                self.is_listening = false;
                self.stop_searches();
            }
        }
        Ok(vec![])
    }

    fn introduction(&self) -> Vec<String> {
        let spin =
            |name, default, max| format!("option name {name} type spin default {default} min 1 max {max}");
        vec![
            format!("id name ABALONE 94 {} ({})", env!("CARGO_PKG_VERSION"), G::KIND),
            "id author the ABALONE 94 authors".to_owned(),
            spin(option::HASH, self.settings.hash_mib, MAX_HASH_MIB),
            spin(option::THREADS, self.settings.threads, MAX_THREADS),
            spin(option::WIN, self.start.win().into(), G::MAX_WIN.into()),
            spin(option::MAX_PLIES, self.settings.max_plies, MAX_PLIES),
            "ugiok".to_owned(),
        ]
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        if is(option::HASH) {
            self.settings.hash_mib = limits::hash_mib(value)?;
        } else if is(option::THREADS) {
            self.settings.threads = limits::threads(value)?;
        } else if is(option::MAX_PLIES) {
            self.settings.max_plies = limits::plies(value)?;
        } else if is(option::WIN) {
            let start = G::parse(&self.start.to_string(), limits::up_to(G::MAX_WIN, value)?);
            self.start = start.map_err(|error| error.to_string())?;
            self.history = History::new(self.start);
        } else {
            return Err("unknown option".to_owned());
        }
        Ok(())
    }

    fn is_p1_turn(&self) -> bool {
        self.history.position().mover() == G::FIRST
    }

    fn response(&self, query: Query) -> String {
        let position = self.history.position();
        let at_limit = self.history.moves().len() >= self.settings.max_plies;
        let outcome = position.outcome().or(at_limit.then(|| position.outcome_by_score()));
        match (query, outcome) {
            (Query::P1Turn, _) => self.is_p1_turn().to_string(),
            (Query::GameOver, _) => outcome.is_some().to_string(),
            (Query::Result, Some(Outcome::Win(side))) => {
                if side == G::FIRST { "p1win" } else { "p2win" }.to_owned()
            }
            (Query::Result, Some(Outcome::Draw)) => "draw".to_owned(),
            (Query::Result, None) => "none".to_owned(),
        }
    }

    /// Searches even when it complains.
    fn go(&mut self, go: &Go) -> Result<(), &'static str> {
        self.stop_infinite_searches();
        if self.searches.len() >= MAX_WAITING_SEARCHES {
            self.stop_searches();
        }
        let job = Job {
            history: self.history.clone(),
            limits: limits::on_processor(go.limits(self.is_p1_turn()), self.settings.cpu),
            infinite: go.infinite,
            control: Arc::default(),
            new_game: std::mem::take(&mut self.new_game),
            threads: self.settings.threads,
            hash_mib: self.settings.hash_mib,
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

/// Plays all of `moves`, or none.
fn play_all<G: Playable>(history: &mut History<G>, moves: &[&str]) -> Result<(), String> {
    let plies = history.moves().len();
    if plies + moves.len() > MAX_PLIES {
        return Err(format!("a game has {MAX_PLIES} plies at most"));
    }
    for text in moves {
        if let Err(reason) = history.play_text(text) {
            *history = history.until(plies);
            return Err(format!(
                "illegal move {:?}: {reason}",
                text.chars().take(QUOTED_CHARS).collect::<String>()
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Abalone, Yinsh};

    /// The searches are only queued: nothing runs them.
    fn fuzz<G: Playable>(moves: &str) {
        let sample = format!(
            "ugi\nsetoption name Win value 2\nsetoption name MaxPlies value 9\nposition fen {} moves {moves}\n\
             query result\ngo p1time 900 p2time 900 p1inc 9 p2inc 9 movetime 5 depth 3 nodes 70\nuginewgame\nmoves {moves}",
            G::START
        );
        for bytes in crate::fuzz::mutations(sample.as_bytes()) {
            let (jobs, queued) = mpsc::channel();
            let mut server = Server::new(
                G::start(),
                Settings { max_plies: 400, threads: 1, hash_mib: 1, cpu: Cpu::Host },
                jobs,
            );
            let input = String::from_utf8_lossy(&bytes);
            let answers: Vec<String> = input
                .lines()
                .chain(["isready"])
                .flat_map(|line| server.on(Event::Line(Ok(line.to_owned()))))
                .collect();
            assert_eq!(answers.last().unwrap(), "readyok");
            assert!(!answers.concat().contains(char::is_control), "{answers:?}");
            assert!(queued.try_iter().all(|job| job.infinite || job.limits != Default::default()));
        }
    }

    #[test]
    fn no_mangled_line_silences_the_engine() {
        fuzz::<Abalone>("a1b2 g5g7f4");
        fuzz::<Yinsh>("f6 k10");
    }
}
