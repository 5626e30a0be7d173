//! The lines that a runner sends to an engine.

use std::time::Duration;

use crate::arena::limits::{MAX_DEPTH, MAX_NODES, MAX_TIME};
use crate::engine::Limits;

/// What a `go` with no usable limit gets, since an engine must never fall silent.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq)]
pub enum Request<'a> {
    Ugi,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: &'a str,
    },
    /// No `fen` is the usual start.
    Position {
        fen: Option<String>,
        moves: Vec<&'a str>,
    },
    Moves(Vec<&'a str>),
    Go(Go),
    Stop,
    Query(Query),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    P1Turn,
    GameOver,
    Result,
}

impl<'a> Request<'a> {
    /// Nothing for a blank line.
    pub fn parse(line: &'a str) -> Result<Option<Request<'a>>, &'static str> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["ugi", ..] => Request::Ugi,
            ["isready", ..] => Request::IsReady,
            ["uginewgame", ..] => Request::NewGame,
            ["setoption", "name", ref name @ .., "value", value] => {
                Request::SetOption { name: name.join(" "), value }
            }
            ["setoption", ..] => return Err("write setoption name NAME value VALUE"),
            ["position", ref rest @ ..] => Request::position(rest)?,
            ["moves", ref moves @ ..] => Request::Moves(moves.to_vec()),
            ["go", ref rest @ ..] => Request::Go(Go::parse(rest)),
            ["stop", ..] => Request::Stop,
            ["query", "p1turn"] => Request::Query(Query::P1Turn),
            ["query", "gameover"] => Request::Query(Query::GameOver),
            ["query", "result"] => Request::Query(Query::Result),
            ["query", ..] => return Err("the queries are p1turn, gameover and result"),
            ["quit", ..] => Request::Quit,
            _ => return Err("unknown command"),
        }))
    }

    fn position(words: &[&'a str]) -> Result<Request<'a>, &'static str> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let fen = match parts.next() {
            Some(["startpos"] | ["fen", "startpos"]) => None,
            Some(["fen", fields @ ..]) => Some(fields.join(" ")),
            _ => return Err("write position startpos or position fen POSITION, then perhaps moves"),
        };
        Ok(Request::Position { fen, moves: parts.next().unwrap_or_default().to_vec() })
    }
}

/// The limits of one search. Numbers out of range are brought into it.
#[derive(Debug, Default, PartialEq)]
pub struct Go {
    fixed: Limits,
    /// For players 1 and 2.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    pub infinite: bool,
    /// Whether a word of the line made no sense.
    pub malformed: bool,
}

impl Go {
    fn parse(words: &[&str]) -> Go {
        let mut go = Go::default();
        let mut words = words.iter().peekable();
        while let Some(&word) = words.next() {
            let number =
                words.peek().and_then(|next| next.parse::<f64>().ok()).filter(|number| !number.is_nan());
            words.next_if(|_| number.is_some());
            let time = |millis: f64| Duration::from_millis(millis as u64).min(MAX_TIME);
            match (word, number) {
                ("infinite", _) => go.infinite = true,
                ("depth", Some(depth)) => go.fixed.depth = Some((depth as u32).clamp(1, MAX_DEPTH)),
                ("nodes", Some(nodes)) => go.fixed.nodes = Some((nodes as u64).clamp(1, MAX_NODES)),
                ("movetime", Some(millis)) => go.fixed.time = Some(time(millis)),
                ("p1time", Some(millis)) => go.clocks[0] = Some(time(millis)),
                ("p2time", Some(millis)) => go.clocks[1] = Some(time(millis)),
                ("p1inc", Some(millis)) => go.increments[0] = time(millis),
                ("p2inc", Some(millis)) => go.increments[1] = time(millis),
                _ => go.malformed = true,
            }
        }
        go
    }

    pub fn limits(&self, is_p1_turn: bool) -> Limits {
        let player = usize::from(!is_p1_turn);
        let share = self.clocks[player].map(|left| Limits::time_for_move(left, self.increments[player]));
        let limits = Limits { time: share.into_iter().chain(self.fixed.time).min(), ..self.fixed };
        match limits {
            _ if self.infinite => Limits::default(),
            Limits { nodes: None, depth: None, time: None } => Limits { time: Some(DEFAULT_TIME), ..limits },
            _ => limits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(line: &str, is_p1_turn: bool) -> Limits {
        let Ok(Some(Request::Go(go))) = Request::parse(line) else { panic!("{line} is no go") };
        go.limits(is_p1_turn)
    }

    #[test]
    fn each_player_spends_a_share_of_its_own_clock() {
        let line = "go p1time 60000 p2time 100 p1inc 0 p2inc 0";
        assert!(limits(line, true).time.unwrap() > Duration::from_millis(100));
        assert!(limits(line, false).time.unwrap() < Duration::from_millis(100));
    }

    #[test]
    fn every_go_but_an_infinite_one_has_a_limit_in_range() {
        assert_eq!(limits("go depth x", true).time, Some(DEFAULT_TIME));
        assert_eq!(limits("go depth nodes 5", true).nodes, Some(5));
        assert_eq!(limits("go depth -4", true).depth, Some(1));
        assert_eq!(limits("go movetime 1e99", true).time, Some(MAX_TIME));
        assert_eq!(limits("go infinite", true), Limits::default());
    }
}
