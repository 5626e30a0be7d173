//! The program's options where there is no clap: in a page's address, and on the command line of DOS.

use core::fmt::Display;

use thiserror::Error;

use crate::app::Startup;
use crate::engine::{Level, Strength};
use crate::pc::cpu::Cpu;
use crate::pc::duration;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart};
use crate::sheet::Player;
use crate::store::settings::{Language, Pieces};

/// Each option, and what stands for its value in a list of them. A flag has nothing there.
pub const OPTIONS: &[(&str, &str)] = &[
    ("game", "GAME"),
    ("position", "TEXT"),
    ("layout", "NAME"),
    ("win", "N"),
    ("level", "LEVEL"),
    ("skill", "N"),
    ("black", "PLAYER"),
    ("white", "PLAYER"),
    ("cpu", "CPU"),
    ("mhz", "N"),
    ("clock", "TIME"),
    ("pieces", "LOOK"),
    ("fullscreen", ""),
    ("seed", "N"),
    ("lang", "LANG"),
    ("data-dir", "DIR"),
    ("mute", ""),
    ("load", "FILE"),
    ("index", "N"),
];

/// Options that say the same thing in two ways.
const RIVALS: &[(&str, &str)] = &[("position", "layout"), ("level", "skill")];

/// The most of a user's text that a message repeats.
const QUOTED_CHARS: usize = 40;
/// The most values of an option that a message lists.
const LISTED_CHOICES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum OptionError {
    #[error("there is no option \"{0}\"; the options are {list}", list = names().collect::<Vec<_>>().join(", "))]
    Unknown(String),
    #[error("{0} is given twice")]
    Repeated(&'static str),
    #[error("{0} needs a value")]
    NoValue(&'static str),
    #[error("{option} cannot be \"{value}\": {expected}")]
    BadValue { option: &'static str, value: String, expected: String },
    #[error("give {0} or {1}, not both")]
    Rivals(&'static str, &'static str),
    #[error("index needs a file to load")]
    IndexAlone,
}

#[derive(Clone, Debug, Default)]
pub struct Arguments {
    pub startup: Startup,
    pub data_dir: Option<String>,
    pub load: Option<String>,
    /// Which game of the loaded file, from 1.
    pub index: Option<usize>,
}

impl Arguments {
    /// Names and named values may be in any case. A flag stands alone, or has a value such as `1` or `no`.
    pub fn from_pairs<'a>(
        pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Result<Arguments, OptionError> {
        let (mut arguments, mut given) = (Arguments::default(), Vec::new());
        for (name, value) in pairs {
            let (option, is_flag) = find(name)?;
            if given.contains(&option) {
                return Err(OptionError::Repeated(option));
            }
            given.push(option);
            let value = value.map(str::trim).filter(|value| !value.is_empty());
            let value = value.or(is_flag.then_some("yes")).ok_or(OptionError::NoValue(option))?;
            let bad_value = |expected| OptionError::BadValue { option, value: quoted(value), expected };
            arguments.set(option, value).map_err(bad_value)?;
        }
        match RIVALS.iter().find(|(one, other)| given.contains(one) && given.contains(other)) {
            Some((one, other)) => Err(OptionError::Rivals(one, other)),
            None if arguments.index.is_some() && arguments.load.is_none() => Err(OptionError::IndexAlone),
            None => Ok(arguments),
        }
    }

    /// Reads `--level easy` and `--level=easy`, and `/level:easy` as users of DOS would write it.
    pub fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Arguments, OptionError> {
        let (mut words, mut pairs) = (words.into_iter(), Vec::new());
        while let Some(word) = words.next() {
            let word = word.trim_start_matches(['-', '/']);
            pairs.push(match word.split_once(['=', ':']) {
                Some((name, value)) => (name, Some(value)),
                None if find(word)?.1 => (word, None),
                None => (word, words.next()),
            });
        }
        Arguments::from_pairs(pairs)
    }

    /// The error says what the value should have been.
    fn set(&mut self, option: &str, value: &str) -> Result<(), String> {
        let startup = &mut self.startup;
        let one_of = || format!("choose among {}", first_choices(option));
        match option {
            "game" => startup.game = Some(GameKind::named(value).ok_or_else(one_of)?),
            "position" => startup.position = Some(value.to_owned()),
            "layout" => startup.layout = Some(NamedStart::named(value).ok_or_else(one_of)?),
            "win" => startup.win = Some(number(value, 1, 6)?),
            "level" => startup.strength = Some(Strength::Level(Level::named(value).ok_or_else(one_of)?)),
            "skill" => startup.strength = Some(Strength::Skill(value.parse().map_err(reason)?)),
            "black" => startup.players[0] = Some(Player::named(value).ok_or_else(one_of)?),
            "white" => startup.players[1] = Some(Player::named(value).ok_or_else(one_of)?),
            "cpu" => startup.cpu = Some(Cpu::named(value).ok_or_else(one_of)?),
            "mhz" => startup.clock_speed = Some(value.parse().map_err(reason)?),
            // An address turns the plus of `15min+10s` into a space.
            "clock" => {
                let clock = duration::parse_clock(value);
                let spaced = |error| duration::parse_clock(&value.replacen(' ', "+", 1)).or(Err(error));
                startup.clock = Some(clock.or_else(spaced).map_err(reason)?);
            }
            "pieces" => startup.pieces = Some(Pieces::named(value).ok_or_else(one_of)?),
            "fullscreen" => startup.is_full_screen = flag(value)?,
            "seed" => startup.seed = Some(number(value, 0, u64::MAX)?),
            "lang" => startup.language = Some(Language::named(value).ok_or_else(one_of)?),
            "data-dir" => self.data_dir = Some(value.to_owned()),
            "mute" => startup.is_mute = flag(value)?,
            "load" => self.load = Some(value.to_owned()),
            "index" => self.index = Some(number(value, 1, u32::MAX as usize)?),
            _ => return Err("this program does not read it".to_owned()),
        }
        Ok(())
    }
}

fn first_choices(option: &str) -> String {
    let mut choices = choices(option);
    if choices.len() > LISTED_CHOICES {
        choices.truncate(LISTED_CHOICES);
        choices.push("...");
    }
    choices.join(", ")
}

/// The values of an option that takes one of a list.
pub fn choices(option: &str) -> Vec<&'static str> {
    match option {
        "game" => GameKind::ALL.map(GameKind::name).into(),
        "layout" => NamedStart::all().map(|layout| layout.name).collect(),
        "level" => Level::ALL.map(Level::name).into_iter().chain(["facile", "dur"]).collect(),
        "black" | "white" => Player::ALL.map(Player::name).into(),
        "cpu" => Cpu::ALL.map(Cpu::name).into(),
        "pieces" => Pieces::ALL.map(Pieces::name).into(),
        "lang" => Language::ALL.map(Language::name).into(),
        _ => Vec::new(),
    }
}

fn names() -> impl Iterator<Item = &'static str> {
    OPTIONS.iter().map(|&(name, _)| name)
}

/// The option's own name, and whether it is a flag.
fn find(name: &str) -> Result<(&'static str, bool), OptionError> {
    let found = OPTIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    found.map(|&(known, value)| (known, value.is_empty())).ok_or_else(|| OptionError::Unknown(quoted(name)))
}

fn number<T: core::str::FromStr + PartialOrd + Display>(text: &str, least: T, most: T) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| least <= *number && *number <= most);
    number.ok_or_else(|| format!("give a whole number from {least} to {most}"))
}

fn flag(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "yes" | "true" | "on" => Ok(true),
        "0" | "no" | "false" | "off" => Ok(false),
        _ => Err("give it alone, or as yes or no".to_owned()),
    }
}

fn reason(error: impl Display) -> String {
    error.to_string()
}

fn quoted(text: &str) -> String {
    let shown = text.chars().take(QUOTED_CHARS).map(|letter| if letter.is_control() { '?' } else { letter });
    shown.chain(text.chars().nth(QUOTED_CHARS).map_or("", |_| "...").chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, String> {
        Arguments::from_words(line.split(' ')).map(|read| format!("{read:?}")).map_err(reason)
    }

    #[test]
    fn an_option_reads_the_same_in_each_spelling() {
        let plain = read("--level easy --mute --clock 5min+2s").unwrap();
        assert_eq!(read("/LEVEL:Facile /MUTE /CLOCK=5MIN+2S"), Ok(plain.clone()));
        let address = [("level", Some("easy")), ("mute", Some("1")), ("clock", Some("5min 2s"))];
        assert_eq!(format!("{:?}", Arguments::from_pairs(address).unwrap()), plain);
    }

    #[test]
    fn a_bad_option_names_its_fault() {
        for (line, fault) in [
            ("--levle easy", "there is no option \"levle\"; the options are game, "),
            ("--level", "level needs a value"),
            ("--lang de", "lang cannot be \"de\": choose among fr, en"),
            ("--win 7", "win cannot be \"7\": give a whole number from 1 to 6"),
            ("--mute=perhaps", "mute cannot be \"perhaps\""),
            ("--seed 1 --seed 2", "seed is given twice"),
            ("--position x --layout standard", "give position or layout, not both"),
            ("--index 2", "index needs a file to load"),
        ] {
            assert!(read(line).unwrap_err().starts_with(fault), "{line}: {:?}", read(line));
        }
        assert!(read(&format!("--seed {}", "9".repeat(9_999))).unwrap_err().len() < 200);
    }
}
