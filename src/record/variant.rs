//! The names that records give to ways of starting a game.

use crate::rules::abalone::Layout;

/// APGN's name for each of our layouts that it knows.
const APGN_NAMES: [(&str, &str); 10] = [
    ("standard", "standard"),
    ("belgian", "belgian-daisy"),
    ("german_daisy", "german-daisy"),
    ("dutch_daisy", "dutch-daisy"),
    ("swiss_daisy", "swiss-daisy"),
    ("alien", "alien-attack"),
    ("domination", "domination"),
    ("fujiyama", "fujiyama"),
    ("star", "star"),
    ("the_wall", "the-wall"),
];

/// The layout with this name, APGN's or ours.
pub(super) fn layout(name: &str) -> Option<Layout> {
    let ours = APGN_NAMES.iter().find(|(theirs, _)| theirs.eq_ignore_ascii_case(name));
    Layout::named(&ours.map_or(name, |(_, ours)| ours).replace(super::words::is_dash, "-"))
}

/// APGN's name for the position written `text`.
pub(super) fn apgn_name(text: &str) -> Option<&'static str> {
    let layout = Layout::all().find(|layout| layout.text() == text)?;
    APGN_NAMES.iter().find(|(_, ours)| *ours == layout.name()).map(|(theirs, _)| *theirs)
}

pub(super) fn is_blitz(name: &str) -> bool {
    name.to_ascii_lowercase().contains("blitz")
}
