//! What is known about a game beside its moves: its event, its date, its site.

use crate::prelude::*;

pub const MAX_TAGS: usize = 200;
/// The rest of a longer value is dropped.
const MAX_VALUE_CHARS: usize = 1_000;

/// Names and values in the order given. Names match in any case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Appends a tag, even if there is one of that name.
    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((harmless(name), harmless(value)));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// An empty value is no value.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.iter().find(|(known, value)| known.eq_ignore_ascii_case(name) && !value.is_empty());
        found.map(|(_, value)| value)
    }

    /// As [`Tags::get`], unless the value says that it is unknown, as `?` and `????.??.??` do.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| value.contains(|c| c != '?' && c != '.'))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// Whether `c` could steer a terminal, end a line or turn the direction of the text.
pub fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether it shows at a glance that [`harmless`] would change nothing.
pub fn is_harmless(text: &str) -> bool {
    let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
    is_plain && text.len() <= MAX_VALUE_CHARS && text.trim_ascii().len() == text.len()
}

/// A name or a tag's value, as one line of plain text.
pub fn harmless(text: &str) -> String {
    if is_harmless(text) {
        return text.to_owned();
    }
    let calmed: String =
        text.chars().take(MAX_VALUE_CHARS).map(|c| if steers(c) { ' ' } else { c }).collect();
    calmed.trim().to_owned()
}
