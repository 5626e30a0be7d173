//! The program's options, declared once for every host. The desktop hands them to clap, and `pairs` reads
//! them in a page's address and at the prompt of DOS.

#[cfg(any(test, feature = "dos", not(feature = "desktop")))]
mod pairs;

use core::fmt::Display;
use core::str::FromStr;

use crate::app::Startup;
use crate::engine::{Level, Strength};
use crate::link::{MAX_CODE_CHARS, code_of};
use crate::pc::cpu::Cpu;
use crate::pc::duration::parse_clock;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::Player;
use crate::store::settings::{Language, Pieces};

/// The most values of an option that a message or the help lists.
pub const LISTED_CHOICES: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Arguments {
    pub startup: Startup,
    pub data_dir: Option<String>,
    pub load: Option<String>,
    /// Which game of the loaded file, from 1.
    pub index: Option<usize>,
    /// The engines that are named for the seats.
    #[cfg(feature = "desktop")]
    pub specs: Vec<crate::arena::spec::Spec>,
}

/// How an option's value gets into the [`Arguments`].
#[derive(Clone, Copy)]
pub enum Reader {
    Flag(fn(&mut Arguments) -> &mut bool),
    #[cfg_attr(feature = "desktop", allow(dead_code, reason = "its paths need not be UTF-8"))]
    Path(fn(&mut Arguments) -> &mut Option<String>),
    /// The names that are offered, and what reads one of them.
    OneOf(fn() -> Vec<&'static str>, fn(&mut Arguments, &str) -> Option<()>),
    /// The error says what the value should have been.
    Text(fn(&mut Arguments, &str) -> Result<(), String>),
}

pub struct Declaration {
    pub name: &'static str,
    /// What stands for the value in a list of options.
    pub value_name: &'static str,
    pub help: &'static str,
    pub reader: Reader,
}

/// Reads into that field of the startup one of the values of a type that has `ALL`, `name` and `named`.
macro_rules! one_of {
    ($type:ident, $($field:tt)+) => {
        Reader::OneOf(
            || $type::ALL.map($type::name).into(),
            |to, name| $type::named(name).map(|value| to.startup.$($field)+ = Some(value)),
        )
    };
}

#[rustfmt::skip]
pub static OPTIONS: &[Declaration] = &[
    option("game", "GAME", "The game [default: abalone]", one_of!(GameKind, game)),
    option("position", "TEXT", "The position to start from, such as \"wwwww/wwwwww/..www../... b 0 0\"",
        Reader::Text(|to, text| parse(text).map(|position| to.startup.position = Some(position)))),
    option("layout", "NAME",
        "The Abalone layout to start from, such as belgian-daisy; an unknown name lists them all [default: standard]",
        Reader::OneOf(|| NamedStart::all().map(|layout| layout.name).collect(),
            |to, name| NamedStart::named(name).map(|layout| to.startup.layout = Some(layout)))),
    option("win", "N", "Marbles to eject, 1 to 6 [default: 5]; in YINSH, rings to remove, 1 to 3 [default: 3]",
        Reader::Text(|to, text| number(text, 1, 6).map(|win| to.startup.win = Some(win)))),
    option("level", "LEVEL", "The computer's level [default: normal]",
        Reader::OneOf(level_names,
            |to, name| Level::named(name).map(|level| to.startup.strength = Some(Strength::Level(level))))),
    option("skill", "N", "A rung of the ladder, from 1 to 20, in place of a level",
        Reader::Text(|to, text| parse(text).map(|skill| to.startup.strength = Some(Strength::Skill(skill))))),
    option("black", "PLAYER", "Who plays Black: human, computer, remote, or an engine's SPEC as in `match` [default: human]",
        Reader::Text(|to, text| read_player(to, Side::Black, text))),
    option("white", "PLAYER", "Who plays White, in the same way [default: computer]",
        Reader::Text(|to, text| read_player(to, Side::White, text))),
    option("cpu", "CPU", "The processor that the computer thinks on; `host` never waits [default: 486sx25]",
        one_of!(Cpu, cpu)),
    option("mhz", "N", "That processor's clock speed, in place of the one that it was sold at",
        Reader::Text(|to, text| parse(text).map(|speed| to.startup.clock_speed = Some(speed)))),
    option("clock", "TIME", "Each side's time and what a move adds, such as 15min+10s [default: no clocks]",
        Reader::Text(read_clock)),
    option("pieces", "LOOK", "The look of the boards [default: blocks]", one_of!(Pieces, pieces)),
    option("fullscreen", "", "Fills the screen with the window", Reader::Flag(|to| &mut to.startup.is_full_screen)),
    option("seed", "N", "Fixes every random choice",
        Reader::Text(|to, text| number(text, 0, u64::MAX).map(|seed| to.startup.seed = Some(seed)))),
    option("lang", "LANG", "The language on screen [default: fr]", one_of!(Language, language)),
    option("data-dir", "DIR", "The folder of saves and settings", Reader::Path(|to| &mut to.data_dir)),
    option("mute", "", "Makes no sound", Reader::Flag(|to| &mut to.startup.is_mute)),
    option("load", "FILE", "Opens a save or a text record", Reader::Path(|to| &mut to.load)),
    option("index", "N", "Which game of the loaded file, from 1 [default: 1]", Reader::Text(read_index)),
    option("listen", "[ADDRESS:]PORT", "Invites a friend to a game on the other options' terms. You are Black, unless --black is remote",
        Reader::Text(|to, text| parse(text).map(|address| to.startup.friend.listen = Some(address)))),
    option("call", "HOST:PORT", "Joins a friend who has invited you",
        Reader::Text(|to, text| parse(text).map(|address| to.startup.friend.call = Some(address)))),
    option("code", "TEXT", "The code that the caller has to give [default: eight random digits]", Reader::Text(read_code)),
];

/// Options that say the same thing in two ways.
pub const CONFLICTS: &[(&str, &str)] = &[("position", "layout"), ("skill", "level"), ("listen", "call")];
/// The first makes sense only with the second.
pub const REQUIREMENTS: &[(&str, &str)] = &[("index", "load")];

const fn option(
    name: &'static str,
    value_name: &'static str,
    help: &'static str,
    reader: Reader,
) -> Declaration {
    // Only the desktop shows the help, and DOS has no room to spare for it.
    let help = if cfg!(feature = "desktop") { help } else { "" };
    Declaration { name, value_name, help, reader }
}

pub fn level_names() -> Vec<&'static str> {
    Level::ALL.map(Level::name).into_iter().chain(["facile", "dur"]).collect()
}

fn read_player(to: &mut Arguments, side: Side, text: &str) -> Result<(), String> {
    if text.trim().eq_ignore_ascii_case("remote") {
        to.startup.friend.is_remote[side.index()] = true;
        return Ok(());
    }
    let player = Player::named(text.trim());
    to.startup.players[side.index()] = player.or(Some(Player::Computer));
    if player.is_some() { Ok(()) } else { read_engine(to, side, text) }
}

#[cfg(feature = "desktop")]
fn read_engine(to: &mut Arguments, side: Side, text: &str) -> Result<(), String> {
    let spec = text.parse().map_err(|cause| match text.contains('=') {
        true => cause,
        false => "give human, computer, remote, random, or an engine's settings such as level=hard,cpu=286"
            .to_owned(),
    })?;
    to.startup.entrants[side.index()] = Some(super::guests::entrant(&spec));
    to.specs.push(spec);
    Ok(())
}

#[cfg(not(feature = "desktop"))]
fn read_engine(_to: &mut Arguments, _side: Side, _text: &str) -> Result<(), String> {
    Err("choose among human, computer, remote".to_owned())
}

fn read_code(to: &mut Arguments, text: &str) -> Result<(), String> {
    to.startup.friend.code =
        Some(code_of(text).ok_or(format!("give 1 to {MAX_CODE_CHARS} letters or digits"))?);
    Ok(())
}

fn read_clock(to: &mut Arguments, text: &str) -> Result<(), String> {
    // An address turns the plus of `15min+10s` into a space.
    let clock = parse_clock(text).or_else(|error| parse_clock(&text.replacen(' ', "+", 1)).or(Err(error)));
    to.startup.clock = Some(clock.map_err(|error| error.to_string())?);
    Ok(())
}

/// It is for the file to refuse a game that it lacks, as it can say how many it has.
fn read_index(to: &mut Arguments, text: &str) -> Result<(), String> {
    to.index = Some(text.parse().or(Err("give a whole number, from 1"))?);
    Ok(())
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn number<T: FromStr + PartialOrd + Display>(text: &str, least: T, most: T) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| least <= *number && *number <= most);
    number.ok_or_else(|| format!("give a whole number from {least} to {most}"))
}
