//! The screens around a game.

mod farewell;
mod help;
mod list;
mod load;
mod menu;
mod options;
mod question;
mod setting;

pub use help::Help;
pub use menu::Menu;
pub use options::Options;
pub use question::Question;
