//! What opens over another screen, and the parts that lists and prompts share.

mod choice;
mod help;
mod line_editor;
pub mod list;
mod options;
mod question;

pub use choice::{Choice, Offer};
pub use help::Help;
pub use line_editor::{Edited, LineEditor};
pub use options::{Options, Setting};
pub use question::Question;
