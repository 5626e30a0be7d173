//! YINSH: 85 points, five rings a side, and a race to make rows of five markers.

mod movegen;
mod moves;
mod notation;
mod point;
mod position;

pub use moves::{Move, Row};
pub use point::{Direction, Point};
pub use position::{Action, Piece, Yinsh};
