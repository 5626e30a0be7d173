//! A handicap in marbles: the giver's outermost are off the board before the first move.

use core::cmp::Reverse;

use crate::prelude::*;
use crate::rules::abalone::Cell;
use crate::rules::{Abalone, Game, Side};
use crate::store::settings::Handicap;

pub fn give(start: &Abalone, Handicap { receiver, points }: Handicap) -> Option<Abalone> {
    let mut given: Vec<Cell> =
        Cell::all().filter(|&cell| start.marble(cell) == Some(receiver.other())).collect();
    given.sort_by_key(|&cell| Reverse(squared_distance_from_centre(cell)));
    given.truncate(points.into());
    let letter = |cell| start.marble(cell).filter(|_| !given.contains(&cell)).map_or('.', Side::letter);
    let cells: Vec<Cell> = Cell::all().collect();
    let rows = cells.chunk_by(|one, next| one.row() == next.row());
    let board: Vec<String> = rows.map(|row| row.iter().copied().map(letter).collect()).collect();
    let [black_off, white_off] = Side::BOTH.map(|side| if side == receiver { 0 } else { points });
    let text = format!("{} {} {black_off} {white_off}", board.join("/"), start.mover().letter());
    Abalone::parse(&text, start.win()).ok()
}

fn squared_distance_from_centre(cell: Cell) -> i32 {
    let (rows, numbers) = (i32::from(cell.row()) - 4, i32::from(cell.number()) - 5);
    rows * rows - rows * numbers + numbers * numbers
}
