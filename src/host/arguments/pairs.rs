//! Reads the options where there is no clap: in a page's address, and on the command line of DOS.

use super::{Arguments, CONFLICTS, Declaration, LISTED_CHOICES, OPTIONS, REQUIREMENTS, Reader};
use crate::prelude::*;

/// The most of a user's text that a message repeats.
const QUOTED_CHARS: usize = 40;

impl Arguments {
    /// Names and named values may be in any case. A flag stands alone, or has a value such as `1` or `no`.
    pub fn from_pairs<'a>(
        pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Result<Arguments, String> {
        let (mut arguments, mut given) = (Arguments::default(), Vec::new());
        for (name, value) in pairs {
            let option = Declaration::named(name)?;
            let name = option.name;
            if given.contains(&name) {
                return Err(format!("{name} is given twice"));
            }
            given.push(name);
            let value = value.map(str::trim).filter(|value| !value.is_empty());
            let value = value.or(option.is_flag().then_some("yes")).ok_or(format!("{name} needs a value"))?;
            let read = option.read(&mut arguments, value);
            read.map_err(|expected| format!("{name} cannot be \"{}\": {expected}", quoted(value)))?;
        }
        let has = |name| given.contains(name);
        if let Some((one, other)) = CONFLICTS.iter().find(|(one, other)| has(one) && has(other)) {
            return Err(format!("give {one} or {other}, not both"));
        }
        match REQUIREMENTS.iter().find(|(one, other)| has(one) && !has(other)) {
            Some((one, other)) => Err(format!("{one} needs {other} too")),
            None => Ok(arguments),
        }
    }

    /// Reads `--level easy` and `--level=easy`, and `/level:easy` as users of DOS would write it.
    pub fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Arguments, String> {
        let (mut words, mut pairs) = (words.into_iter(), Vec::new());
        while let Some(word) = words.next() {
            let word = word.trim_start_matches(['-', '/']);
            pairs.push(match word.split_once(['=', ':']) {
                Some((name, value)) => (name, Some(value)),
                None if Declaration::named(word)?.is_flag() => (word, None),
                None => (word, words.next()),
            });
        }
        Arguments::from_pairs(pairs)
    }
}

impl Declaration {
    pub fn named(name: &str) -> Result<&'static Declaration, String> {
        let found = OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            let names: Vec<&str> = OPTIONS.iter().map(|option| option.name).collect();
            format!("there is no option \"{}\"; the options are {}", quoted(name), names.join(", "))
        })
    }

    fn is_flag(&self) -> bool {
        matches!(self.reader, Reader::Flag(_))
    }

    fn read(&self, to: &mut Arguments, value: &str) -> Result<(), String> {
        match self.reader {
            Reader::Flag(field) => *field(to) = flag(value)?,
            Reader::Path(field) => *field(to) = Some(value.to_owned()),
            Reader::OneOf(names, read) => read(to, value).ok_or_else(|| choose_among(names()))?,
            Reader::Text(read) => read(to, value)?,
        }
        Ok(())
    }
}

fn choose_among(mut names: Vec<&str>) -> String {
    if names.len() > LISTED_CHOICES {
        names.truncate(LISTED_CHOICES);
        names.push("...");
    }
    format!("choose among {}", names.join(", "))
}

fn flag(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "yes" | "true" | "on" => Ok(true),
        "0" | "no" | "false" | "off" => Ok(false),
        _ => Err("give it alone, or as yes or no".to_owned()),
    }
}

fn quoted(text: &str) -> String {
    let shown = text.chars().take(QUOTED_CHARS).map(|letter| if letter.is_control() { '?' } else { letter });
    shown.chain(text.chars().nth(QUOTED_CHARS).map_or("", |_| "...").chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, String> {
        Arguments::from_words(line.split(' ')).map(|read| format!("{read:?}"))
    }

    #[test]
    fn an_option_reads_the_same_in_each_spelling() {
        let plain = read("--level easy --mute --clock 5min+2s").unwrap();
        assert_eq!(read("/LEVEL:Facile /MUTE /CLOCK=5MIN+2S"), Ok(plain.clone()));
        let address = [("level", Some("easy")), ("mute", Some("1")), ("clock", Some("5min 2s"))];
        assert_eq!(format!("{:?}", Arguments::from_pairs(address).unwrap()), plain);
    }

    #[test]
    fn each_name_that_is_offered_is_read() {
        for option in OPTIONS {
            let Reader::OneOf(names, read) = option.reader else { continue };
            for name in names() {
                assert!(read(&mut Arguments::default(), &name.to_uppercase()).is_some(), "{name}");
            }
        }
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
            ("--index 2", "index needs load too"),
        ] {
            assert!(read(line).unwrap_err().starts_with(fault), "{line}: {:?}", read(line));
        }
        assert!(read(&format!("--seed {}", "9".repeat(9_999))).unwrap_err().len() < 200);
    }
}
