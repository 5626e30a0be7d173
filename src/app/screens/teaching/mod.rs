//! What the hint, the coach and the review share: the engine's opinion, and the words for it.

mod annotate;
mod forecast;
mod judging;
pub mod words;

pub use annotate::{annotate, mark_of};
pub use forecast::{Forecast, draw_hint};
pub use judging::Judging;
