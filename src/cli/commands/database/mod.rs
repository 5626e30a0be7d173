//! The commands on many games: `games`, `explore`, `import`, `backup` and `restore`.

mod backup;
mod explore;
mod filters;
mod import;
mod list;
mod paths;

pub use backup::{BackUp, Restore};
pub use explore::Explore;
pub use import::ImportGames;
pub use list::ListGames;
pub use paths::Refusals;
