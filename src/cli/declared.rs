//! Hands clap the options of `host::arguments`, and reads back what was given.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::host::arguments::{
    Arguments, CONFLICTS, Declaration, LISTED_CHOICES, OPTIONS, REQUIREMENTS, Reader,
};

/// The options of one of the groups below. Paths stand apart, since on the desktop they need not be UTF-8.
pub struct Declared<const GROUP: u8> {
    pub arguments: Arguments,
    pub data_dir: Option<PathBuf>,
    pub load: Option<PathBuf>,
}

pub const START: u8 = 0;
pub const DATA_DIR: u8 = 1;
pub const ALL: u8 = 2;

fn options_of(group: u8) -> impl Iterator<Item = &'static Declaration> {
    OPTIONS.iter().filter(move |option| match group {
        START => ["game", "position", "layout", "win"].contains(&option.name),
        DATA_DIR => option.name == "data-dir",
        _ => true,
    })
}

fn arg(option: &Declaration) -> Arg {
    let others =
        |pairs: &'static [(&str, &str)]| pairs.iter().filter(|pair| pair.0 == option.name).map(|pair| pair.1);
    let arg = Arg::new(option.name).long(option.name).help(option.help);
    let arg = arg.conflicts_with_all(others(CONFLICTS)).requires_all(others(REQUIREMENTS));
    let with_value = arg.clone().value_name(option.value_name);
    match option.reader {
        Reader::Flag(_) => arg.action(ArgAction::SetTrue),
        Reader::Path(_) => with_value.value_parser(clap::value_parser!(PathBuf)),
        Reader::OneOf(names, _) => with_value
            .value_parser(PossibleValuesParser::new(names()))
            .ignore_case(true)
            .hide_possible_values(names().len() > LISTED_CHOICES),
        Reader::Text(read) => with_value
            .value_parser(move |text: &str| read(&mut Arguments::default(), text).map(|()| text.to_owned())),
    }
}

impl<const GROUP: u8> clap::Args for Declared<GROUP> {
    fn augment_args(command: Command) -> Command {
        command.args(options_of(GROUP).map(arg))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const GROUP: u8> clap::FromArgMatches for Declared<GROUP> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut arguments = Arguments::default();
        for option in options_of(GROUP).filter(|option| matches.contains_id(option.name)) {
            let text = || matches.get_one::<String>(option.name).expect("it has a value");
            match option.reader {
                Reader::Flag(field) => *field(&mut arguments) = matches.get_flag(option.name),
                Reader::Path(_) => {}
                Reader::OneOf(_, read) => read(&mut arguments, text()).expect("clap has checked it"),
                Reader::Text(read) => read(&mut arguments, text()).expect("clap has checked it"),
            }
        }
        let path = |name| matches.try_get_one(name).ok().flatten().cloned();
        Ok(Declared { arguments, data_dir: path("data-dir"), load: path("load") })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}
