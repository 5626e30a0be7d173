//! Abalone: 61 cells, 14 marbles a side, and a race to push the other side's off the board.

mod cell;
mod layouts;
mod movegen;
mod moves;
mod notation;
mod position;

pub use cell::{Cell, Direction};
pub(crate) use cell::{CellSet, RINGS};
pub use layouts::Layout;
pub use moves::Move;
pub use position::Abalone;
