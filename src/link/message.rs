//! What one line of the protocol says.

use core::fmt::{self, Display};
use core::time::Duration;

use thiserror::Error;

use crate::prelude::*;
use crate::rules::Outcome;
use crate::sheet::{Cause, GameId, harmless};

pub const VERSION: u32 = 1;
pub const MAX_CHAT_CHARS: usize = 64;
/// The most games that a caller may say it holds.
pub const MAX_HELD: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Hello {
        version: u32,
        code: String,
    },
    Welcome,
    Refused(Refusal),
    Holds(Vec<Held>),
    /// These two carry a game as [one line](crate::record::line).
    Offer(String),
    Accept(String),
    Decline,
    Start,
    Deed(Deed),
    /// The sender's game is over, in this way.
    Over(Finish),
    /// The two players' numbers together give the origin of the next game.
    Rematch(u64),
    NoRematch,
    Say(String),
    Ping,
    Bye,
}

/// How a game has ended, and how long its last turn had lasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub plies: usize,
    pub outcome: Outcome,
    pub millis: u64,
}

/// A game that the caller has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub origin: GameId,
    pub is_over: bool,
}

/// What a player does in a game. A number of plies says where the game stood for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Move {
        ply: usize,
        text: String,
        spent: Duration,
    },
    End {
        plies: usize,
        cause: Cause,
        spent: Duration,
    },
    /// How long the sender has thought in the turn under way.
    Clock {
        plies: usize,
        spent: Duration,
    },
    Ask(Request, usize),
    Answer(Request, usize, bool),
    Back(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Draw,
    TakeBack,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("the code is wrong")]
    Code,
    #[error("the other program has another version of the protocol")]
    Version,
    #[error("the two copies of the game differ")]
    Game,
    #[error("somebody has the seat already")]
    Seat,
}

const REQUESTS: [&str; 2] = ["draw", "take-back"];
const REFUSALS: [&str; 4] = ["code", "version", "game", "seat"];

impl Message {
    /// Nothing, if `line` is not one of the protocol.
    pub fn parse(line: &str) -> Option<Message> {
        if let Some(text) = line.strip_prefix("say ") {
            return (text.chars().count() <= MAX_CHAT_CHARS).then(|| Message::Say(harmless(text)));
        }
        let hex = |word: &str| u64::from_str_radix(word, 16).ok();
        let held = |word: &str| {
            Some(Held { origin: GameId(hex(word.trim_end_matches('.'))?), is_over: word.ends_with('.') })
        };
        Some(match line.split(' ').collect::<Vec<_>>()[..] {
            // A later version may have more to say here.
            ["hello", "abalone94", version, code, ..] => {
                Message::Hello { version: version.parse().ok()?, code: code.to_owned() }
            }
            ["welcome"] => Message::Welcome,
            ["refused", cause] => Message::Refused(
                [Refusal::Code, Refusal::Version, Refusal::Game, Refusal::Seat]
                    [REFUSALS.iter().position(|&it| it == cause)?],
            ),
            ["holds", ref games @ ..] if games.len() <= MAX_HELD => {
                Message::Holds(games.iter().map(|&game| held(game)).collect::<Option<_>>()?)
            }
            ["offer", game] => Message::Offer(game.to_owned()),
            ["accept", game] => Message::Accept(game.to_owned()),
            ["decline"] => Message::Decline,
            ["start"] => Message::Start,
            ["over", plies, outcome, millis] => Message::Over(Finish {
                plies: plies.parse().ok()?,
                outcome: Outcome::named(outcome)?,
                millis: millis.parse().ok()?,
            }),
            ["rematch", number] => Message::Rematch(hex(number)?),
            ["no-rematch"] => Message::NoRematch,
            ["ping"] => Message::Ping,
            ["bye"] => Message::Bye,
            [verb, plies, ref rest @ ..] => Message::Deed(Deed::parse(verb, plies.parse().ok()?, rest)?),
            _ => return None,
        })
    }
}

impl Deed {
    fn parse(verb: &str, plies: usize, rest: &[&str]) -> Option<Deed> {
        let time = |word: &str| word.parse().ok().map(Duration::from_millis);
        let request =
            |word| Some([Request::Draw, Request::TakeBack][REQUESTS.iter().position(|&it| it == word)?]);
        Some(match (verb, rest) {
            ("move", &[text, spent]) => Deed::Move { ply: plies, text: text.to_owned(), spent: time(spent)? },
            ("end", &[cause, spent]) => Deed::End { plies, cause: Cause::named(cause)?, spent: time(spent)? },
            ("clock", &[spent]) => Deed::Clock { plies, spent: time(spent)? },
            ("ask", &[word]) => Deed::Ask(request(word)?, plies),
            ("yes" | "no", &[word]) => Deed::Answer(request(word)?, plies, verb == "yes"),
            ("back", []) => Deed::Back(plies),
            _ => return None,
        })
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Message::Hello { version, code } => write!(f, "hello abalone94 {version} {code}"),
            Message::Welcome => f.write_str("welcome"),
            Message::Refused(cause) => write!(f, "refused {}", REFUSALS[*cause as usize]),
            Message::Holds(games) => {
                f.write_str("holds")?;
                games.iter().try_for_each(|game| {
                    write!(f, " {:x}{}", game.origin.0, if game.is_over { "." } else { "" })
                })
            }
            Message::Offer(game) => write!(f, "offer {game}"),
            Message::Accept(game) => write!(f, "accept {game}"),
            Message::Decline => f.write_str("decline"),
            Message::Start => f.write_str("start"),
            Message::Deed(deed) => deed.fmt(f),
            Message::Over(Finish { plies, outcome, millis }) => write!(f, "over {plies} {outcome} {millis}"),
            Message::Rematch(number) => write!(f, "rematch {number:x}"),
            Message::NoRematch => f.write_str("no-rematch"),
            Message::Say(text) => write!(f, "say {text}"),
            Message::Ping => f.write_str("ping"),
            Message::Bye => f.write_str("bye"),
        }
    }
}

impl Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = |time: &Duration| time.as_millis() as u64;
        match self {
            Deed::Move { ply, text, spent } => write!(f, "move {ply} {text} {}", millis(spent)),
            Deed::End { plies, cause, spent } => write!(f, "end {plies} {} {}", cause.name(), millis(spent)),
            Deed::Clock { plies, spent } => write!(f, "clock {plies} {}", millis(spent)),
            Deed::Ask(request, plies) => write!(f, "ask {plies} {}", REQUESTS[*request as usize]),
            Deed::Answer(request, plies, agrees) => {
                write!(f, "{} {plies} {}", if *agrees { "yes" } else { "no" }, REQUESTS[*request as usize])
            }
            Deed::Back(plies) => write!(f, "back {plies}"),
        }
    }
}
