//! What an outside engine answers to `ugi`: its name and its options.

use super::fault::EngineFault;
use super::plain::{plain, shortened};
use crate::sheet::steers;

/// Of a list of options or values in a message.
const MAX_LIST_BYTES: usize = 1_000;

#[derive(Default)]
pub struct Greeting {
    /// Its `id name`, as plain text.
    pub name: Option<String>,
    options: Vec<Offer>,
}

struct Offer {
    name: String,
    /// What follows `type`, such as `spin default 1 min 0 max 9`.
    kind: String,
}

impl Greeting {
    /// Takes what it can from a line, which may be anything.
    pub fn hear(&mut self, line: &str) {
        let line = line.replace(steers, " ").split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(name) = line.strip_prefix("id name ") {
            self.name = Some(name.to_owned());
        } else if let Some(offer) = line.strip_prefix("option name ") {
            let (name, kind) = offer.split_once(" type ").unwrap_or((offer, ""));
            self.options.push(Offer { name: name.to_owned(), kind: kind.to_owned() });
        }
    }

    /// The lines that set those of `ours` that the engine offers, and all of the `users`, which win.
    pub fn option_lines(
        &self,
        ours: &[(&str, Option<usize>)],
        users: &[(String, String)],
    ) -> Result<Vec<String>, EngineFault> {
        let mut lines = Vec::new();
        for &(name, value) in ours {
            let is_the_users = users.iter().any(|(theirs, _)| is_same_option(theirs, name));
            if let (Some(offer), Some(value), false) = (self.offer(name), value, is_the_users) {
                lines.push(offer.line(&value.to_string()));
            }
        }
        for (name, value) in users {
            let offer = self.offer(name).ok_or_else(|| self.lacks(name))?;
            offer.check(value)?;
            lines.push(offer.line(value));
        }
        Ok(lines)
    }

    fn offer(&self, name: &str) -> Option<&Offer> {
        self.options.iter().find(|offer| is_same_option(&offer.name, name))
    }

    fn lacks(&self, name: &str) -> EngineFault {
        let names: Vec<&str> = self.options.iter().map(|offer| offer.name.as_str()).collect();
        let offered = if names.is_empty() { "none".to_owned() } else { listed(&names) };
        EngineFault::BadOption(format!("has no option {}; it offers {offered}", plain(name)))
    }
}

impl Offer {
    /// The name is spelt as the engine spells it, since a simple one knows no other way.
    fn line(&self, value: &str) -> String {
        format!("setoption name {} value {value}", self.name)
    }

    /// The protocol gives an engine no way to refuse a value, so it would play on without it.
    fn check(&self, value: &str) -> Result<(), EngineFault> {
        let words: Vec<&str> = self.kind.split(' ').collect();
        let number_after = |word| words.windows(2).find(|pair| pair[0] == word)?[1].parse::<i128>().ok();
        let (fits, wanted) = match (words[0], number_after("min"), number_after("max")) {
            ("spin", Some(min), Some(max)) => {
                let fits = value.parse().is_ok_and(|number| (min..=max).contains(&number));
                (fits, format!("a whole number from {min} to {max}"))
            }
            ("check", ..) => (["true", "false"].contains(&value), "true or false".to_owned()),
            ("combo", ..) => {
                let choices: Vec<&str> = self.kind.split(" var ").skip(1).collect();
                let fits = choices.iter().any(|choice| choice.eq_ignore_ascii_case(value));
                (fits || choices.is_empty(), format!("one of {}", listed(&choices)))
            }
            _ => return Ok(()),
        };
        if fits {
            return Ok(());
        }
        Err(EngineFault::BadOption(format!("takes {wanted} for {}, not {}", self.name, plain(value))))
    }
}

pub fn is_same_option(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

fn listed(names: &[&str]) -> String {
    shortened(&names.join(", "), MAX_LIST_BYTES)
}
