//! Abalone: 61 cells, 14 marbles a side, and a race to push the other side's off the board.

mod cell;
mod compact;
mod game;
mod layouts;
mod movegen;
mod moves;
mod notation;
mod position;

pub(crate) use cell::{CELLS, CellSet, RINGS};
pub use cell::{Cell, Direction};
pub use layouts::Layout;
pub use moves::Move;
pub use position::Abalone;
