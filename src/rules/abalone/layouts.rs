//! The opening positions that players know by name.

use super::Abalone;
use crate::rules::{Game, NamedStart, PositionError};

/// A named opening position.
///
/// ```
/// use abalone94::rules::{Game, abalone::Layout};
///
/// let daisy = Layout::named("belgian-daisy").unwrap().position(6).unwrap();
/// assert_eq!(daisy.legal_moves().len(), 52);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    name: &'static str,
    text: &'static str,
}

impl Layout {
    /// The layout of the 1994 manual.
    pub const STANDARD: Layout = Layout { name: "standard", text: Abalone::START };

    /// All layouts, the standard one first.
    pub fn all() -> impl Iterator<Item = Layout> {
        NamedStart::of(Abalone::KIND).map(|NamedStart { name, text, .. }| Layout { name, text })
    }

    /// The layout with this name, or this English, French or APGN name, in any case, with `-`, `_` or a space
    /// between its words.
    pub fn named(name: &str) -> Option<Layout> {
        let start = NamedStart::named(name)?;
        Layout::all().find(|layout| layout.name == start.name)
    }

    /// Its name, such as `belgian-daisy`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its position, for a game won at `win` marbles.
    pub fn position(self, win: u8) -> Result<Abalone, PositionError> {
        Abalone::parse(self.text, win)
    }
}
