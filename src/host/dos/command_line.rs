//! What follows `ABALONE` at the prompt.

use super::machine::{self, FarPointer, STUB};
use crate::host::arguments::{Arguments, OPTIONS, Reader};
use crate::pc::vga::cp437;
use crate::prelude::*;

/// In the program segment prefix: a length, then the text.
const COMMAND_TAIL: u16 = 0x80;
/// The most of an option's values that `--help` lists.
const CHOICES_WIDTH: usize = 58;

pub enum Command {
    Help,
    Bench,
    Play { arguments: Box<Arguments>, timings_file: Option<String> },
}

pub fn read() -> Result<Command, String> {
    let [length, text @ ..] =
        machine::read::<128>(FarPointer { offset: COMMAND_TAIL, segment: STUB.psp_segment }.address());
    let codes = text.into_iter().take(length.into());
    let mut words = split(codes.map(|code| if code < b' ' { ' ' } else { cp437::decode(code) }));
    let is_one_of = |word: &String, names: &[&str]| {
        names.iter().any(|name| word.trim_start_matches(['-', '/']).eq_ignore_ascii_case(name))
    };
    if words.iter().any(|word| word.starts_with(['-', '/']) && is_one_of(word, &["?", "h", "help"])) {
        return Ok(Command::Help);
    }
    match &words[..] {
        [word] if is_one_of(word, &["?", "help"]) => return Ok(Command::Help),
        [word] if is_one_of(word, &["bench"]) => return Ok(Command::Bench),
        [word, ..] if is_one_of(word, &["bench"]) => return Err("bench takes no options".to_owned()),
        _ => {}
    }
    let timings_file = take_timings_file(&mut words)?;
    let arguments = Arguments::from_words(words.iter().map(String::as_str))?;
    Ok(Command::Play { arguments: Box::new(arguments), timings_file })
}

/// Spaces part words, except between double quotes.
fn split(line: impl Iterator<Item = char>) -> Vec<String> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), String::new(), false);
    for character in line {
        match character {
            '"' => is_quoted = !is_quoted,
            ' ' if !is_quoted => words.push(core::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// Takes out the one option that only DOS has. It is for measuring, so the usage does not list it.
fn take_timings_file(words: &mut Vec<String>) -> Result<Option<String>, String> {
    let is_the_option = |word: &String| {
        let name = word.strip_prefix(['-', '/']).and_then(|rest| rest.split(['=', ':']).next());
        name.is_some_and(|name| name.trim_start_matches('-').eq_ignore_ascii_case("timings"))
    };
    let Some(index) = words.iter().position(is_the_option) else { return Ok(None) };
    match words.remove(index).split_once(['=', ':']) {
        Some((_, file)) => Ok(Some(file.to_owned())),
        None if index < words.len() => Ok(Some(words.remove(index))),
        None => Err("timings needs a value".to_owned()),
    }
}

pub fn usage() -> Vec<String> {
    let lines = OPTIONS.iter().filter(|option| option.name != "fullscreen").map(|option| {
        let mut choices =
            if let Reader::OneOf(names, _) = option.reader { names().join(" ") } else { String::new() };
        if choices.len() > CHOICES_WIDTH {
            choices.truncate(choices[..CHOICES_WIDTH - 4].rfind(' ').unwrap_or(0));
            choices += " ...";
        }
        let value_name = match option.name {
            "listen" => "COM1",
            "call" => "COM1[:NUMBER]",
            _ => option.value_name,
        };
        format!("  {:<18}{choices}", format!("--{} {value_name}", option.name)).trim_end().to_owned()
    });
    let head = ["ABALONE bench       measures this PC", "ABALONE [OPTIONS]   plays; see README.TXT"];
    head.into_iter().map(str::to_owned).chain(lines).collect()
}
