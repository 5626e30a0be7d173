//! A handicap in marbles: the giver's outermost are off the board before the first move.

use core::cmp::Reverse;

use crate::app::games::{EMPTY, Setup};
use crate::prelude::*;
use crate::rules::abalone::Cell;
use crate::rules::{Abalone, AnyPoint, AnyPosition};
use crate::store::settings::Handicap;

pub fn give(start: &Abalone, Handicap { receiver, points }: Handicap) -> Option<Abalone> {
    let mut given: Vec<Cell> =
        Cell::all().filter(|&cell| start.marble(cell) == Some(receiver.other())).collect();
    given.sort_by_key(|&cell| Reverse(squared_distance_from_centre(cell)));
    let mut setup = Setup::of(AnyPosition::of(*start));
    given.into_iter().take(points.into()).for_each(|cell| setup.toggle(AnyPoint::Abalone(cell), EMPTY));
    setup.scores[receiver.index()] = points;
    setup.position().ok().map(|start| *start.typed())
}

fn squared_distance_from_centre(cell: Cell) -> i32 {
    let (rows, numbers) = (i32::from(cell.row()) - 4, i32::from(cell.number()) - 5);
    rows * rows - rows * numbers + numbers * numbers
}
