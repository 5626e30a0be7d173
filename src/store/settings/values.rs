//! How each kind of setting is written in `settings.ini`, and read from it.

use core::time::Duration;

use super::{GameSettings, Handicap, Language, Name, Pieces, name_of};
use crate::engine::Strength;
use crate::pc::cpu::Processor;
use crate::pc::duration;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::Player;

pub const QUOTES: [char; 3] = ['"', '“', '”'];
const LAYOUT: &str = "layout";
const HANDICAP_PREFIX: &str = "handicap_";

/// A name and a value, as on a line of the file.
pub type Assignment = (String, String);

/// A field of the settings. `key` is the name that it is declared with.
pub trait Field {
    fn entries(&self, key: &str) -> Vec<Assignment>;

    /// Gives nothing unless `name` is one of its own, and `text` suits it.
    fn set(&mut self, key: &str, name: &str, text: &str) -> Option<()>;
}

/// What takes one line.
pub trait Value: Sized {
    fn text(&self) -> String;

    fn parse(text: &str) -> Option<Self>;
}

impl<T: Value> Field for T {
    fn entries(&self, key: &str) -> Vec<Assignment> {
        vec![(key.to_owned(), self.text())]
    }

    fn set(&mut self, key: &str, name: &str, text: &str) -> Option<()> {
        *self = T::parse(text).filter(|_| name == key)?;
        Some(())
    }
}

/// A value for each side, whose name stands before the key.
impl<T: Value> Field for [T; 2] {
    fn entries(&self, key: &str) -> Vec<Assignment> {
        Side::BOTH.map(|side| (format!("{side}{key}"), self[side.index()].text())).into()
    }

    fn set(&mut self, key: &str, name: &str, text: &str) -> Option<()> {
        let side = Side::BOTH.into_iter().find(|side| name == format!("{side}{key}"))?;
        self[side.index()] = T::parse(text)?;
        Some(())
    }
}

/// Each game's lines are named after what its score counts.
impl Field for [GameSettings; GameKind::ALL.len()] {
    fn entries(&self, _key: &str) -> Vec<Assignment> {
        let mut entries = Vec::new();
        for (game, chosen) in GameKind::ALL.into_iter().zip(self) {
            let handicap = chosen.handicap.map(|given| format!("{} {}", given.receiver, given.points));
            entries.extend(chosen.layout.map(|layout| (LAYOUT.to_owned(), layout.name.to_owned())));
            entries.push((game.score_unit().to_owned(), chosen.win.to_string()));
            entries
                .push((format!("{HANDICAP_PREFIX}{}", game.score_unit()), handicap.unwrap_or(false.text())));
        }
        entries
    }

    fn set(&mut self, _key: &str, name: &str, text: &str) -> Option<()> {
        if name == LAYOUT {
            let layout = NamedStart::named(text)?;
            self[layout.game as usize].layout = Some(layout);
            return Some(());
        }
        let unit = name.strip_prefix(HANDICAP_PREFIX).unwrap_or(name);
        let game = GameKind::ALL.into_iter().find(|&game| game.score_unit() == unit)?;
        let chosen = &mut self[game as usize];
        if unit == name {
            chosen.win = text.parse().ok().filter(|win| (1..=game.max_win()).contains(win))?;
        } else {
            chosen.handicap = if is_off(text) { None } else { Some(parse_handicap(text, game.max_win())?) };
        }
        Some(())
    }
}

/// `black 2`.
fn parse_handicap(text: &str, most_win: u8) -> Option<Handicap> {
    let (side, points) = text.split_once(char::is_whitespace)?;
    let receiver = Side::BOTH.into_iter().find(|each| each.to_string().eq_ignore_ascii_case(side))?;
    let points = points.trim().parse().ok().filter(|points| (1..most_win).contains(points))?;
    Some(Handicap { receiver, points })
}

fn is_off(text: &str) -> bool {
    <bool as Value>::parse(text) == Some(false)
}

impl Value for bool {
    fn text(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn parse(text: &str) -> Option<bool> {
        match text.to_lowercase().as_str() {
            "on" | "true" | "yes" | "oui" | "1" => Some(true),
            "off" | "false" | "no" | "non" | "0" => Some(false),
            _ => None,
        }
    }
}

impl Value for Duration {
    fn text(&self) -> String {
        if self.is_zero() { false.text() } else { duration::text(*self) }
    }

    fn parse(text: &str) -> Option<Duration> {
        if is_off(text) { Some(Duration::ZERO) } else { duration::parse(text).ok() }
    }
}

impl<T: Value> Value for Option<T> {
    fn text(&self) -> String {
        self.as_ref().map_or(false.text(), T::text)
    }

    fn parse(text: &str) -> Option<Option<T>> {
        if is_off(text) { Some(None) } else { T::parse(text).map(Some) }
    }
}

impl Value for Name {
    fn text(&self) -> String {
        format!("\"{}\"", self.replace(QUOTES, "\"\""))
    }

    fn parse(text: &str) -> Option<Name> {
        Some(name_of(text))
    }
}

impl Value for Processor {
    fn text(&self) -> String {
        self.to_string()
    }

    fn parse(text: &str) -> Option<Processor> {
        text.parse().ok()
    }
}

impl Value for Strength {
    fn text(&self) -> String {
        self.to_string()
    }

    fn parse(text: &str) -> Option<Strength> {
        Strength::named(text)
    }
}

/// For a type whose values each have a name.
macro_rules! named_values {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn text(&self) -> String {
                self.name().to_owned()
            }

            fn parse(text: &str) -> Option<$kind> {
                <$kind>::named(text)
            }
        }
    )*};
}

named_values!(Language, Pieces, Player);
