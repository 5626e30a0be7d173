mod mangled;
mod pasted;
mod slips;

use super::reading::Record;
use super::*;
use crate::prelude::*;
use crate::rules::{Abalone, AnyPosition, Game, Yinsh};

fn read(text: &str) -> Result<Vec<Record>, RecordError> {
    let records = Records::new(text.to_owned(), DefaultStart::default())?;
    (1..=records.count()).map(|index| records.get(index)).collect()
}

fn only_game(text: &str) -> Reading {
    let records = read(text).unwrap_or_else(|error| panic!("{error}:\n{text}"));
    let [record] = &records[..] else { panic!("{} games:\n{text}", records.len()) };
    record.reading().unwrap_or_else(|error| panic!("{error}:\n{text}"))
}
