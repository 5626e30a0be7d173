//! What the hint, the coach, the review and the puzzles share: the engine's opinion, and the words for it.

mod annotate;
mod forecast;
mod judging;
pub mod refutation;
pub mod verdict;
mod voice;
mod words;

pub use annotate::{annotate, mark_of};
pub use forecast::{Forecast, draw_hint};
pub use judging::Judging;
pub use voice::Voice;
