//! The games of a chat or a mail, in which a reply may quote the [lines](super::line) before it.

use super::line::{self, Checked, LineFault};
use crate::prelude::*;
use crate::sheet::Scoresheet;

/// A line is compared with so many games before it, so that the cost stays linear.
const NEARBY_GAMES: usize = 200;

#[derive(Debug)]
pub struct Thread(Vec<Result<Checked, LineFault>>);

impl Thread {
    /// It has the latest line of each game. There is at least one, if a line [is in](line::is_in) the text.
    pub fn of(text: &str) -> Thread {
        let lines = line::check_all(text);
        let origin = |line: &Result<Checked, LineFault>| line.as_ref().ok().and_then(Checked::origin);
        let stage = |line: &Result<Checked, LineFault>| line.as_ref().map_or(0, Checked::stage);
        // A broken line does not say which game it is of, and an older one must not pass for it.
        if lines.iter().any(Result::is_err) && lines.iter().any(|line| origin(line).is_some()) {
            return Thread(vec![Err(LineFault::OneOfSeveral)]);
        }
        let mut games = Vec::new();
        for line in lines {
            let mut nearby = games.iter_mut().rev().take(NEARBY_GAMES);
            match origin(&line).and_then(|game| nearby.find(|known| origin(known) == Some(game))) {
                Some(known) if stage(known) < stage(&line) => *known = line,
                Some(_) => {}
                None => games.push(line),
            }
        }
        Thread(games)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The game at `place`, from 0. A live game is a plain record here.
    pub fn get(&self, place: usize) -> Result<Scoresheet, LineFault> {
        let mut sheet = self.0[place].as_ref().map_err(|&fault| fault)?.sheet()?;
        if !sheet.is_by_post() {
            sheet.forget_sender();
        }
        Ok(sheet)
    }
}
