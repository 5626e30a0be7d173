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
    pub fn read(text: &str) -> Option<WrittenResult> {
        if !text.starts_with(['0', '1', '½', '*']) || text.len() > 16 {
            return None;
        }
        match text.replace(is_dash, "-").replace(' ', "").as_str() {
            "1-0" => Some(WrittenResult::First),
            "0-1" => Some(WrittenResult::Second),
            "1/2-1/2" | "½-½" | "0.5-0.5" => Some(WrittenResult::Draw),
            "*" => Some(WrittenResult::Unknown),
            _ => None,
        }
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
