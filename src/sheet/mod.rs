//! A game as people play it. Play, review, saves, records and matches all hold one [`Scoresheet`].

mod clock;
mod ending;
mod figures;
mod friend;
mod identity;
mod letters;
mod notes;
mod post;
mod scoresheet;
mod seat;
mod tags;
mod tree;

pub use clock::TimeControl;
pub use ending::{Cause, ENGINE_GAME_PLIES, Ending, MAX_PLIES, TERMINATION, Terms};
pub use figures::{Evaluation, Figures};
pub use friend::{Friend, Mismatch};
pub use identity::{Claim, GameId, Identity, Standing};
pub use letters::{fold, nearest};
pub use notes::{Mark, Notes};
pub use post::{Ignored, stage};
pub use scoresheet::Scoresheet;
#[cfg(feature = "desktop")]
pub use seat::dice_of_pair;
pub use seat::{ON_PROCESSOR, Player, Seat};
pub use tags::{MAX_TAGS, Tags, harmless, is_harmless, steers};
pub use tree::{Node, Tree};

#[cfg(test)]
mod tests;
