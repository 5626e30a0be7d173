//! What opens over another screen.

mod choice;
mod help;
mod question;

pub use choice::{Choice, Offer};
pub use help::Help;
pub use question::Question;
