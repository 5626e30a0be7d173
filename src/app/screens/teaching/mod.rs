//! What the hint, the coach and the review share: the engine's opinion, and the words for it.

mod annotate;
mod hint;
mod judging;
pub mod words;

pub use annotate::{annotate, mark_of};
pub use hint::Hint;
pub use judging::Judging;
