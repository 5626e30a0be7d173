//! A record's tags, and the results that they name.

use super::Fault;
use crate::prelude::*;
use crate::rules::{Game, GameKind, Outcome, Side, with_game};

pub(super) const MAX_TAGS: usize = 200;
/// The rest of a longer value is dropped.
const MAX_VALUE_CHARS: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        if self.0.len() == MAX_TAGS {
            return Err(Fault::TooManyTags);
        }
        self.0.push((harmless(name), harmless(value)));
        Ok(())
    }

    /// Names match in any case. An empty value is no value.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found =
            self.0.iter().find(|(known, value)| known.eq_ignore_ascii_case(name) && !value.is_empty());
        found.map(|(_, value)| value.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Whether `c` could steer a terminal, end a line or turn the direction of the text.
pub(super) fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn harmless(text: &str) -> String {
    let calmed: String =
        text.chars().take(MAX_VALUE_CHARS).map(|c| if steers(c) { ' ' } else { c }).collect();
    calmed.trim().to_owned()
}

/// A result as records write it. The first figure is that of the side that opens a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Score {
    First,
    Second,
    Draw,
    Unknown,
}

impl Score {
    pub fn read(text: &str) -> Option<Score> {
        if !text.starts_with(['0', '1', '½', '*']) || text.len() > 16 {
            return None;
        }
        match text.replace(super::words::is_dash, "-").replace(' ', "").as_str() {
            "1-0" => Some(Score::First),
            "0-1" => Some(Score::Second),
            "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Score::Draw),
            "*" => Some(Score::Unknown),
            _ => None,
        }
    }

    pub fn text<G: Game>(outcome: Option<Outcome>) -> &'static str {
        match outcome {
            Some(Outcome::Win(side)) if side == G::FIRST => "1-0",
            Some(Outcome::Win(_)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    pub fn outcome(self, game: GameKind) -> Option<Outcome> {
        let first: Side = with_game!(game, G => G::FIRST);
        match self {
            Score::First => Some(Outcome::Win(first)),
            Score::Second => Some(Outcome::Win(first.other())),
            Score::Draw => Some(Outcome::Draw),
            Score::Unknown => None,
        }
    }
}
