//! Games as text, to and from a [`Scoresheet`](crate::sheet::Scoresheet).
//!
//! A reader writes each game down as a [transcript](transcript::Transcript) without knowing the rules: [`apgn`]
//! first, then a site's [format](format::Format), and [`paste`] for all else. [`setup`] finds its game and its
//! start, and [`playback`] plays it. What differs between the games is behind [`dialect::Dialect`]. A
//! [`line`] is no transcript, and needs none of that.

mod apgn;
mod collection;
mod comment;
mod dialect;
mod error;
mod foreign;
mod format;
mod games;
mod header;
mod layouts;
pub mod line;
mod move_list;
mod movetext;
mod numbering;
mod paste;
mod playback;
mod position;
mod post;
mod reading;
mod remark;
mod result;
mod setup;
mod tags;
mod terms;
mod time;
mod transcript;
mod words;
mod write;

pub use collection::Records;
pub use error::{MoveFault, RecordError, RecordFault, Remedy};
pub use move_list::play_list;
pub use numbering::move_numbers;
pub use position::{diagram, game_of, parse_move, parse_position};
pub use reading::Reading;
pub use remark::{Remark, RemarkKind};
pub use setup::DefaultStart;
pub use write::{local_time, numbered_moves, other_tags, text};

#[cfg(test)]
mod tests;
