//! What opens over another screen.

mod choice;
mod help;
mod prompt;
mod question;

pub use choice::{Choice, Offer};
pub use help::Help;
pub use prompt::Prompt;
pub use question::Question;
