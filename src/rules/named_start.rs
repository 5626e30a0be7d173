//! The layouts of any game, for code that does not know which game it has.

use super::{Game, GameKind, with_game};

/// An opening position that players know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedStart {
    pub game: GameKind,
    pub name: &'static str,
    pub text: &'static str,
}

impl NamedStart {
    /// Those of one game, the usual one first. A game that always starts alike has none.
    pub fn of(game: GameKind) -> impl Iterator<Item = NamedStart> {
        let rows = with_game!(game, G => G::LAYOUTS).lines().skip(1);
        rows.filter_map(|row| row.split_once('\t')).map(move |(name, text)| NamedStart { game, name, text })
    }

    pub fn all() -> impl Iterator<Item = NamedStart> {
        GameKind::ALL.into_iter().flat_map(NamedStart::of)
    }

    /// The one with this name, in any case, with `-`, `_` or a space between its words.
    pub fn named(name: &str) -> Option<NamedStart> {
        let name = name.trim().replace(['_', ' '], "-");
        NamedStart::all().find(|start| start.name.eq_ignore_ascii_case(&name))
    }
}
