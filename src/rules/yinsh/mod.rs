//! YINSH: 85 points, five rings a side, and a race to make rows of five markers.

mod compact;
mod game;
mod movegen;
mod moves;
mod notation;
mod point;
mod position;

pub(crate) use movegen::ring_paths;
pub use moves::{Move, Row};
pub(crate) use point::{BOARD, PointSet};
pub use point::{Direction, Point};
pub use position::{Action, Piece, Yinsh};
