//! The layouts of any game, for code that does not know which game it has.

use super::{Game, GameKind, with_game};

/// An opening position that players know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedStart {
    pub game: GameKind,
    /// The name that options and settings give it, such as `belgian-daisy`.
    pub name: &'static str,
    pub text: &'static str,
    /// The rest of its line in [`Game::LAYOUTS`].
    columns: &'static str,
}

impl NamedStart {
    /// Those of one game, the usual one first. A game that always starts alike has none.
    pub fn of(game: GameKind) -> impl Iterator<Item = NamedStart> {
        with_game!(game, G => G::LAYOUTS).lines().skip(1).filter_map(move |line| {
            let (name, rest) = line.split_once('\t')?;
            let (text, columns) = rest.split_once('\t')?;
            Some(NamedStart { game, name, text, columns })
        })
    }

    pub fn all() -> impl Iterator<Item = NamedStart> {
        GameKind::ALL.into_iter().flat_map(NamedStart::of)
    }

    /// The one that has this among its [names](Self::names), in any case, with `-`, `_` or a space between
    /// its words.
    pub fn named(name: &str) -> Option<NamedStart> {
        let is_it = |known: &str| plain_letters(known).eq(plain_letters(name.trim()));
        NamedStart::all().find(|start| start.names().any(is_it))
    }

    pub fn english(self) -> &'static str {
        self.column(0)
    }

    pub fn french(self) -> &'static str {
        self.column(1)
    }

    /// The value of a record's `Variant` tag, if the format names this layout.
    pub fn variant(self) -> Option<&'static str> {
        Some(self.column(2)).filter(|name| !name.is_empty())
    }

    /// All that players and records call it. No two layouts share a name.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let others = self.columns.split(['\t', ',']).map(str::trim).filter(|name| !name.is_empty());
        [self.name].into_iter().chain(others)
    }

    fn column(self, index: usize) -> &'static str {
        self.columns.split('\t').nth(index).unwrap_or_default()
    }
}

fn plain_letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().map(|byte| if matches!(byte, b'_' | b' ') { b'-' } else { byte.to_ascii_lowercase() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::*;

    #[test]
    fn each_name_and_each_board_belongs_to_one_layout() {
        for layout in NamedStart::all() {
            assert!(!layout.english().is_empty() && !layout.french().is_empty(), "{}", layout.name);
            for name in layout.names() {
                assert_eq!(NamedStart::named(name), Some(layout), "{name}");
            }
            let twins: Vec<_> = NamedStart::all().filter(|other| other.text == layout.text).collect();
            assert_eq!(twins, [layout]);
        }
    }

    #[test]
    fn a_name_is_matched_whole() {
        let found = |name| NamedStart::named(name).map(|layout| layout.name);
        assert_eq!(found("Snakes"), Some("snakes"));
        assert_eq!(found("SNAKES_VARIANT"), Some("snakes-variant"));
        assert_eq!(found("Marguerite française"), Some("french-daisy"));
        assert_eq!(["snake", "daisy", ""].map(found), [None; 3]);
    }
}
