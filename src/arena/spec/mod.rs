//! One engine of a match or a tournament, and its text form such as `cpu=386dx33,time=7s`.

mod fields;

use std::str::FromStr;
use std::time::Duration;

use super::limits::whose_time;
use super::setup::EngineSetup;
use crate::engine::{Level, Strength};
use crate::pc::cpu::Processor;
use crate::pc::duration;
use crate::sheet::{TimeControl, harmless};
use fields::SpecFields;

#[derive(Clone, Debug)]
pub struct Spec {
    /// As it was typed.
    pub text: String,
    /// Its `name=`, or else its text.
    pub name: String,
    pub contestant: Contestant,
    /// Its `time=`, before a processor turned that into nodes.
    move_time: Option<Duration>,
    pub clock: Option<TimeControl>,
    /// What its limits, its clock and the times of its moves are counted on.
    pub processor: Processor,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contestant {
    Random,
    /// The computer as a player meets it in the program.
    Graded(Strength),
    Modern(EngineSetup),
    /// A program that speaks UGI: its name, then its arguments.
    Outside(EngineSetup, Vec<String>),
}

impl Spec {
    /// How many of the host's `cores` it keeps busy while it thinks.
    pub fn cores_used(&self, cores: usize) -> usize {
        match self.contestant {
            Contestant::Graded(Strength::Level(Level::Max)) => cores,
            Contestant::Random | Contestant::Graded(_) => 1,
            Contestant::Modern(setup) | Contestant::Outside(setup, _) => setup.threads.unwrap_or(1),
        }
    }

    /// Says whose seconds its times mean, if it has any.
    pub fn whose_time(&self) -> Option<String> {
        let a_move = self.move_time.map(|time| format!("{} a move", duration::text(time)));
        let a_game = self
            .clock
            .map(|clock| format!("{} a game", duration::clock_text(clock.initial, clock.increment)));
        let times: Vec<String> = a_move.into_iter().chain(a_game).collect();
        (!times.is_empty()).then(|| whose_time(&times.join(" within "), self.processor))
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        Ok(SpecFields::read(text.trim())?.spec(harmless(text))?)
    }
}

#[cfg(test)]
mod tests;
