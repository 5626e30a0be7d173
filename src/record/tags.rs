//! A record's tags, and the results that they name.

use super::Fault;
use crate::prelude::*;

pub(super) const MAX_TAGS: usize = 200;
/// The rest of a longer value is dropped.
const MAX_VALUE_CHARS: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        if self.0.len() == MAX_TAGS {
            return Err(Fault::TooManyTags);
        }
        self.0.push((harmless(name), harmless(value)));
        Ok(())
    }

    /// Names match in any case. An empty value is no value.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found =
            self.0.iter().find(|(known, value)| known.eq_ignore_ascii_case(name) && !value.is_empty());
        found.map(|(_, value)| value.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = &(String, String)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Whether `c` could steer a terminal, end a line or turn the direction of the text.
pub(super) fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn harmless(text: &str) -> String {
    let calmed: String =
        text.chars().take(MAX_VALUE_CHARS).map(|c| if steers(c) { ' ' } else { c }).collect();
    calmed.trim().to_owned()
}
