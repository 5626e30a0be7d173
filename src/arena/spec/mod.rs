//! One engine of a match or a tournament, and its text form such as `cpu=386dx33,time=7s`.

mod fields;

use std::str::FromStr;
use std::time::Duration;

use super::limits::whose_time;
use super::setup::EngineSetup;
use crate::engine::{Level, Limits, Network, Strength};
use crate::pc::cpu::Processor;
use crate::pc::duration;
use crate::sheet::{Seat, TimeControl, harmless};
use fields::SpecFields;

const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Debug)]
pub struct Spec {
    /// As it was typed.
    pub text: String,
    /// Its `name=`, or else its text.
    pub name: String,
    pub contestant: Contestant,
    /// The names and values of its `option.` settings. Only an outside engine has any.
    pub options: Vec<(String, String)>,
    level: Option<Level>,
    /// Its `time=`, before a processor turned that into nodes.
    move_time: Option<Duration>,
    pub clock: Option<TimeControl>,
    /// What its limits, its clock and the times of its moves are counted on.
    pub processor: Processor,
    /// If not, it makes the same moves on any other.
    pub is_tied_to_its_processor: bool,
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

    /// Whether it plays with the built-in large network, which a later release may change.
    pub fn asks_large_network(&self) -> bool {
        let Contestant::Modern(setup) = self.contestant else {
            return self.contestant == Contestant::Graded(Strength::Level(Level::Max));
        };
        let share =
            self.clock.map(|clock| Limits::share_of_clock(clock.initial, clock.increment, self.processor));
        setup.network.unwrap_or(setup.limits.tightest(share.unwrap_or_default()).network()) == Network::Large
    }

    /// What records call it, once the engine has given its `id name`, if it gives one.
    pub fn record_name(&self, id_name: Option<&str>) -> String {
        // With no `name=`, its name is its text, to which a tournament may have added a number.
        let (Some(id_name), Some(number)) = (id_name, self.name.strip_prefix(&self.text)) else {
            return self.name.clone();
        };
        let id_name = harmless(&id_name.chars().take(MAX_NAME_CHARS).collect::<String>());
        let seat = Seat::of_record_name(&id_name);
        let is_only_a_name = seat.is_human() && seat.known_name().is_some();
        if is_only_a_name { id_name + number } else { self.name.clone() }
    }

    /// The time, real or emulated, that its `time=` or its level gives to a move.
    pub fn time_a_move(&self) -> Option<Duration> {
        self.move_time.or(self.level.map(fields::time_like))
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
