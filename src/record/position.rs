//! Positions and moves that stand alone, in any notation that a record may have.

use super::error::MoveFault;
use super::games::{DIALECTS, dialect};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, GameKind, MoveError, PositionError};

/// Reads a position in our notation, or in another program's.
pub fn parse_position(game: GameKind, text: &str, win: u8) -> Result<AnyPosition, PositionError> {
    AnyPosition::parse(game, text, win).or_else(|error| match dialect(game).translate_position(text) {
        Some(ours) => AnyPosition::parse(game, &ours, win),
        None => Err(error),
    })
}

/// The game whose board has nearest to as many lines as `text`.
pub fn game_of(text: &str) -> GameKind {
    let lines = text.split('/').count();
    let nearest = DIALECTS.iter().min_by_key(|dialect| dialect.line_names().len().abs_diff(lines));
    nearest.map(|dialect| dialect.game()).unwrap_or_default()
}

/// Reads one move in any notation of its game, and checks that it is legal.
pub fn parse_move(position: &AnyPosition, text: &str) -> Result<AnyMove, MoveError> {
    position.parse_move(text).or_else(|mut reason| {
        for notation in dialect(position.game()).notations().iter().filter(|notation| notation.is_guessed) {
            match (notation.parse)(position, text) {
                Ok(played) => return Ok(played),
                // A notation that makes sense of the cells has the more telling reason.
                Err(MoveFault::Illegal(other))
                    if reason == MoveError::NotInLine && other != MoveError::Notation =>
                {
                    reason = other;
                }
                _ => {}
            }
        }
        Err(reason)
    })
}

/// The board, a line of the position's text on each line. Centring them gives it its shape.
pub fn diagram(position: &AnyPosition) -> String {
    let line = |(cells, first): (&str, &&str)| {
        let spaced: String = cells.chars().flat_map(|cell| [' ', cell]).collect();
        format!("{:indent$}{first}{spaced}\n", "", indent = 12 - cells.len())
    };
    position.to_string().split(['/', ' ']).zip(dialect(position.game()).line_names()).map(line).collect()
}
