//! Reading the settings of a SPEC.

use std::time::Duration;

use super::{Contestant, MAX_NAME_CHARS, Spec};
use crate::arena::limits;
use crate::arena::setup::EngineSetup;
use crate::arena::ugi::is_same_option;
use crate::engine::{Level, Limits, SkillError, Strength};
use crate::pc::cpu::{ClockSpeed, Cpu, Processor, SpeedError};
use crate::pc::duration;
use crate::sheet::{TimeControl, harmless, steers};

const OPTION_PREFIX: &str = "option.";
const KEYS: &str =
    "name, level, skill, nodes, depth, time, tc, cpu, mhz, threads, hash, network, option.NAME and ugi";

#[derive(Default)]
pub struct SpecFields {
    is_random: bool,
    name: Option<String>,
    strength: Option<Strength>,
    cpu: Option<Cpu>,
    speed: Option<ClockSpeed>,
    clock: Option<TimeControl>,
    setup: EngineSetup,
    options: Vec<(String, String)>,
    command: Option<Vec<String>>,
}

impl SpecFields {
    pub fn read(mut text: &str) -> Result<SpecFields, String> {
        let mut fields = SpecFields::default();
        loop {
            // A command may hold commas, so it takes all that is left.
            let is_command = text.split('=').next().is_some_and(|key| key.trim().eq_ignore_ascii_case("ugi"));
            let Some((setting, rest)) = text.split_once(',').filter(|_| !is_command) else {
                return fields.set(text).map(|()| fields);
            };
            fields.set(setting)?;
            text = rest;
        }
    }

    fn set(&mut self, setting: &str) -> Result<(), String> {
        if setting.trim().eq_ignore_ascii_case("random") {
            self.is_random = true;
            return Ok(());
        }
        let (key, value) =
            setting.split_once('=').ok_or("give random, or settings such as level=hard or nodes=5000")?;
        let (key, value) = (key.trim(), value.trim());
        if let Some((prefix, name)) = key.split_at_checked(OPTION_PREFIX.len())
            && prefix.eq_ignore_ascii_case(OPTION_PREFIX)
        {
            return self.set_option(name, value).map_err(|cause| format!("{}: {cause}", key.escape_debug()));
        }
        let key = key.to_ascii_lowercase();
        let one_of = |names: &[&str]| format!("give one of {}", names.join(", "));
        match key.as_str() {
            "name" => once(&mut self.name, name(value)),
            "level" => {
                let level = Level::named(value).ok_or(one_of(&Level::ALL.map(Level::name)));
                self.set_strength(level.map(Strength::Level))
            }
            "skill" => self.set_strength(
                value.parse().map(Strength::Skill).map_err(|error: SkillError| error.to_string()),
            ),
            "cpu" => once(&mut self.cpu, Cpu::named(value).ok_or(one_of(&Cpu::ALL.map(Cpu::name)))),
            "mhz" => once(&mut self.speed, value.parse().map_err(|error: SpeedError| error.to_string())),
            "nodes" => once(&mut self.setup.limits.nodes, limits::nodes(value)),
            "depth" => once(&mut self.setup.limits.depth, limits::depth(value)),
            "time" => once(&mut self.setup.limits.time, limits::time(value)),
            "tc" => once(&mut self.clock, time_control(value)),
            "threads" => once(&mut self.setup.threads, limits::threads(value)),
            "hash" => once(&mut self.setup.hash_mib, limits::hash_mib(value)),
            "network" => once(&mut self.setup.network, limits::network(value)),
            "ugi" => once(&mut self.command, command_words(value)),
            _ => Err(format!("no such setting; there are {KEYS}")),
        }
        .map_err(|cause| format!("{}: {cause}", key.escape_debug()))
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), &'static str> {
        if name.contains(steers) || value.contains(steers) {
            return Err("an option may hold no line break or other control character");
        }
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() || value.is_empty() {
            return Err("give a name and a value, as in option.Skill=3");
        }
        if self.options.iter().any(|(earlier, _)| is_same_option(earlier, &name)) {
            return Err("it is given twice");
        }
        self.options.push((name, value.to_owned()));
        Ok(())
    }

    fn set_strength(&mut self, strength: Result<Strength, String>) -> Result<(), String> {
        self.strength
            .replace(strength?)
            .map_or(Ok(()), |_| Err("a level or a skill is given twice".to_owned()))
    }

    pub fn spec(self, text: String) -> Result<Spec, &'static str> {
        let processor = Processor::new(self.cpu.unwrap_or(Cpu::Host), self.speed)
            .map_err(|_| "mhz= needs a processor of the period, as in cpu=486sx25,mhz=50")?;
        if !self.options.is_empty() && self.command.is_none() {
            return Err("option. is for an outside engine: end the SPEC with ugi=COMMAND");
        }
        let contestant = self.contestant(processor)?;
        let has_a_time = self.setup.limits.time.is_some() || self.clock.is_some();
        let runs_on_the_host =
            self.is_random || self.command.is_some() || self.strength == Some(Strength::Level(Level::Max));
        // Work that no time bounds is timed on the usual processor, so that any host writes the same games.
        let is_tied_to_its_processor = self.cpu.is_some() || has_a_time || runs_on_the_host;
        let processor = if is_tied_to_its_processor { processor } else { Processor::default() };
        Ok(Spec {
            name: self.name.unwrap_or_else(|| text.clone()),
            text,
            contestant,
            options: self.options,
            level: if let Some(Strength::Level(level)) = self.strength { Some(level) } else { None },
            move_time: self.setup.limits.time,
            clock: self.clock,
            processor,
            is_tied_to_its_processor,
        })
    }

    fn contestant(&self, processor: Processor) -> Result<Contestant, &'static str> {
        let setup = EngineSetup { limits: self.setup.limits.on(processor), ..self.setup };
        let is_set_up = setup != EngineSetup::default();
        if self.is_random {
            let has_more =
                is_set_up || self.strength.is_some() || self.clock.is_some() || self.command.is_some();
            return if has_more { Err("random takes no setting but name=") } else { Ok(Contestant::Random) };
        }
        match (self.strength, self.command.clone()) {
            (Some(_), _) if is_set_up => {
                Err("a level or a skill sets its own limits, threads, hash and network")
            }
            (_, Some(_)) if setup.network.is_some() => {
                Err("network= is for the built-in engine: give an outside one option.Network=")
            }
            (Some(strength), None) => Ok(Contestant::Graded(strength)),
            (Some(Strength::Level(level)), Some(command)) => {
                Ok(Contestant::Outside(EngineSetup { limits: limits_like(level), ..setup }, command))
            }
            (Some(Strength::Skill(_)), Some(_)) => Err("an outside engine has no skill=: give it a limit"),
            (None, _) if setup.limits == Limits::default() && self.clock.is_none() => Err(
                "give a limit: nodes=, depth=, time= or tc=, before any ugi=, as in time=100ms,ugi=COMMAND",
            ),
            (None, None) => Ok(Contestant::Modern(setup)),
            (None, Some(command)) => Ok(Contestant::Outside(setup, command)),
        }
    }
}

fn name(text: &str) -> Result<String, String> {
    let name = harmless(text);
    let fits = (1..=MAX_NAME_CHARS).contains(&name.chars().count());
    if fits { Ok(name) } else { Err(format!("give a name of 1 to {MAX_NAME_CHARS} characters")) }
}

fn time_control(text: &str) -> Result<TimeControl, String> {
    let (initial, increment) = duration::parse_clock(text).map_err(|error| error.to_string())?;
    Ok(TimeControl { initial, increment })
}

/// An outside engine knows no level, so it gets the effort that the level stands for.
fn limits_like(level: Level) -> Limits {
    match level {
        Level::Easy => Limits::depth(1),
        Level::Normal => Limits::depth(2),
        Level::Hard => Limits::depth(3),
        Level::Expert | Level::Master => Limits::time(time_like(level)).on(Cpu::I486Sx25.into()),
        Level::Max => Limits::time(time_like(level)),
    }
}

/// What a level takes over a move: on the 486, but for `max`.
pub fn time_like(level: Level) -> Duration {
    match level {
        Level::Easy => Duration::ZERO,
        Level::Normal | Level::Expert => Duration::from_secs(7),
        Level::Hard | Level::Master => Duration::from_secs(7 * 60),
        Level::Max => Duration::from_secs(2),
    }
}

fn once<T>(slot: &mut Option<T>, value: Result<T, String>) -> Result<(), String> {
    slot.replace(value?).map_or(Ok(()), |_| Err("it is given twice".to_owned()))
}

fn command_words(command: &str) -> Result<Vec<String>, String> {
    let mut after_commas = command.split(',').skip(1);
    if after_commas.any(|rest| rest.trim().to_ascii_lowercase().starts_with(OPTION_PREFIX)) {
        return Err("the command takes all that follows it, so put option. before ugi=".to_owned());
    }
    // On Windows a backslash separates folders, and escapes nothing.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    let words = shlex::split(&command).filter(|words| !words.is_empty());
    words.ok_or("give a command, with its quotes closed".to_owned())
}
