//! A format that a whole file is in.

use super::transcript::Transcript;

pub trait Format: Sync + core::fmt::Debug {
    /// Whether a file that opens with `text` is in this format. Its content tells, never its name.
    fn recognises(&self, text: &str) -> bool;

    /// The first game of `text`, and the number of bytes that belong to it. The time that this takes must
    /// not depend on what follows the game.
    fn first_game<'a>(&self, text: &'a str) -> Option<(Transcript<'a>, usize)>;
}
