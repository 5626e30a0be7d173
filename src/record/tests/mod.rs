mod mangled;
mod pasted;
mod slips;
mod written;

use super::*;
use crate::prelude::*;
use crate::rules::{Abalone, AnyPosition, Game, Yinsh};

fn read(text: &str) -> Result<Vec<Reading>, RecordError> {
    let records = Records::new(text.to_owned(), DefaultStart::default())?;
    (1..=records.count()).map(|index| records.read(index)).collect()
}

fn only_game(text: &str) -> Reading {
    let games = read(text).unwrap_or_else(|error| panic!("{error}:\n{text}"));
    let [game] = &games[..] else { panic!("{} games:\n{text}", games.len()) };
    game.clone()
}
