//! The tags that say what the players agreed on: their clocks, and the draw by repetition.

use super::time::{control_text, read_control};
use crate::prelude::*;
use crate::sheet::{Tags, Terms};

const BOTH_CLOCKS: &str = "TimeControl";
const OWN_CLOCK: [&str; 2] = ["BlackTimeControl", "WhiteTimeControl"];
const REPETITION: (&str, &str) = ("Repetition", "draw");

fn read(tags: &Tags) -> Terms {
    let (repetition, draws) = REPETITION;
    Terms {
        time_controls: OWN_CLOCK.map(|own| tags.get(own).or(tags.get(BOTH_CLOCKS)).and_then(read_control)),
        repetition_draws: tags.get(repetition).is_some_and(|value| value.eq_ignore_ascii_case(draws)),
        ..Terms::default()
    }
}

fn clock_tags(terms: Terms) -> Vec<(&'static str, String)> {
    match terms.time_controls {
        [Some(black), Some(white)] if black == white => vec![(BOTH_CLOCKS, control_text(black))],
        controls => {
            let named = OWN_CLOCK.into_iter().zip(controls);
            named.filter_map(|(name, control)| Some((name, control_text(control?)))).collect()
        }
    }
}

/// Takes the terms out of `tags`. A tag that [`put`] would spell another way stays.
pub fn take(tags: &mut Tags) -> Terms {
    let terms = read(tags);
    let clocks = clock_tags(terms);
    if clocks.iter().all(|(name, value)| tags.get(name) == Some(value)) {
        clocks.iter().for_each(|(name, _)| tags.remove(name));
    }
    if terms.repetition_draws {
        tags.remove(REPETITION.0);
    }
    terms
}

/// Makes `tags` say `terms`.
pub fn put(terms: Terms, tags: &mut Tags) {
    let said = read(tags);
    let clocks = clock_tags(terms);
    if said.time_controls != terms.time_controls && !clocks.is_empty() {
        OWN_CLOCK.into_iter().chain([BOTH_CLOCKS]).for_each(|name| tags.remove(name));
        clocks.iter().for_each(|(name, value)| tags.add(name, value));
    }
    if terms.repetition_draws && !said.repetition_draws {
        tags.remove(REPETITION.0);
        tags.add(REPETITION.0, REPETITION.1);
    }
}
