//! Results as records write them.

use super::words::is_dash;
use crate::rules::{GameKind, Outcome};

/// The first figure of a result is that of the side that opens a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenResult {
    First,
    Second,
    Draw,
    Unknown,
}

impl WrittenResult {
    /// As programs write them.
    pub const SPELLINGS: [(&str, WrittenResult); 4] = [
        ("1-0", WrittenResult::First),
        ("0-1", WrittenResult::Second),
        ("1/2-1/2", WrittenResult::Draw),
        ("*", WrittenResult::Unknown),
    ];

    /// As people do too.
    pub fn read(text: &str) -> Option<WrittenResult> {
        let spelt = |text: &str| Some(Self::SPELLINGS.into_iter().find(|(spelling, _)| *spelling == text)?.1);
        if !text.starts_with(['0', '1', '½', '*']) || text.len() > 16 {
            return None;
        }
        spelt(text).or_else(|| {
            spelt(&text.replace(is_dash, "-").replace(' ', "").replace('½', "1/2").replace("0.5", "1/2"))
        })
    }

    pub fn text(game: GameKind, outcome: Option<Outcome>) -> &'static str {
        match outcome {
            Some(Outcome::Win(side)) if side == game.first() => "1-0",
            Some(Outcome::Win(_)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    pub fn outcome(self, game: GameKind) -> Option<Outcome> {
        match self {
            WrittenResult::First => Some(Outcome::Win(game.first())),
            WrittenResult::Second => Some(Outcome::Win(game.first().other())),
            WrittenResult::Draw => Some(Outcome::Draw),
            WrittenResult::Unknown => None,
        }
    }
}
