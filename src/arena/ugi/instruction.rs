//! The lines that a runner sends to an engine.

use super::go::Go;

#[derive(Debug, PartialEq)]
pub enum Instruction<'a> {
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
    Query(UgiQuery),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UgiQuery {
    P1Turn,
    GameOver,
    Result,
}

impl<'a> Instruction<'a> {
    /// Nothing for a blank line.
    pub fn parse(line: &'a str) -> Result<Option<Instruction<'a>>, &'static str> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["ugi", ..] => Instruction::Ugi,
            ["isready", ..] => Instruction::IsReady,
            ["uginewgame", ..] => Instruction::NewGame,
            ["setoption", "name", ref name @ .., "value", value] => {
                Instruction::SetOption { name: name.join(" "), value }
            }
            ["setoption", ..] => return Err("write setoption name NAME value VALUE"),
            ["position", ref rest @ ..] => Instruction::position(rest)?,
            ["moves", ref moves @ ..] => Instruction::Moves(moves.to_vec()),
            ["go", ref rest @ ..] => Instruction::Go(Go::parse(rest)),
            ["stop", ..] => Instruction::Stop,
            ["query", "p1turn"] => Instruction::Query(UgiQuery::P1Turn),
            ["query", "gameover"] => Instruction::Query(UgiQuery::GameOver),
            ["query", "result"] => Instruction::Query(UgiQuery::Result),
            ["query", ..] => return Err("the queries are p1turn, gameover and result"),
            ["quit", ..] => Instruction::Quit,
            _ => return Err("unknown command"),
        }))
    }

    fn position(words: &[&'a str]) -> Result<Instruction<'a>, &'static str> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let fen = match parts.next() {
            Some(["startpos"] | ["fen", "startpos"]) => None,
            Some(["fen", fields @ ..]) => Some(fields.join(" ")),
            _ => return Err("write position startpos or position fen POSITION, then perhaps moves"),
        };
        Ok(Instruction::Position { fen, moves: parts.next().unwrap_or_default().to_vec() })
    }
}
