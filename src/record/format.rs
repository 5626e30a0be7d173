//! What every format of record can do.

use super::dialect::Dialects;
use super::transcript::Transcript;

pub trait Format: Sync + core::fmt::Debug {
    /// Whether a file is in this format. Its content tells, never its name.
    fn recognises(&self, text: &str) -> bool;

    /// The first game of `text`, and the number of bytes that belong to it. The time that this takes must
    /// not depend on what follows the game.
    fn first_game<'a>(&self, text: &'a str, dialects: Dialects) -> Option<(Transcript<'a>, usize)>;

    /// That number alone, which a format may have a quicker way to find.
    fn first_length(&self, text: &str, dialects: Dialects) -> Option<usize> {
        self.first_game(text, dialects).map(|(_, length)| length)
    }
}
