//! The one list of what each game brings to records.

mod abalone;
mod yinsh;

use super::dialect::Dialect;
use super::foreign::Foreign;
use super::format::Format;
use crate::rules::GameKind;

pub const DIALECTS: &[&dyn Dialect] = &[&abalone::AbaloneDialect, &yinsh::YinshDialect];

/// The first that recognises a file reads it.
const FORMATS: [&dyn Format; 3] = [&Foreign, &yinsh::Boardspace, &yinsh::BoardGameArena];

pub fn dialect(game: GameKind) -> &'static dyn Dialect {
    *DIALECTS.iter().find(|dialect| dialect.game() == game).expect("every game is in the list")
}

pub fn format_of(text: &str) -> Option<&'static dyn Format> {
    FORMATS.into_iter().find(|format| format.recognises(text))
}
