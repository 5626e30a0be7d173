//! A handicap in rings. The rules let no ring leave before all are placed, so such a game starts with them
//! on the board, alike for both sides.

use crate::prelude::*;
use crate::rules::yinsh::Point;
use crate::rules::{Game, Side, Yinsh};
use crate::store::settings::Handicap;

/// Black's, then White's, which are the same turned half round. A handicap takes the last.
const RINGS: [[&str; 5]; 2] = [["g7", "e6", "f4", "h9", "c4"], ["e5", "g6", "f8", "d3", "i8"]];

pub fn give(start: &Yinsh, Handicap { receiver, points }: Handicap) -> Option<Yinsh> {
    let won = Side::BOTH.map(|side| if side == receiver { points } else { 0 });
    let has_ring = |side: Side, point: Point| {
        let mut kept = RINGS[side.index()].iter().rev().skip(won[side.index()].into());
        kept.any(|name| *name == point.to_string())
    };
    let letter = |point| {
        let owner = Side::BOTH.into_iter().find(|&side| has_ring(side, point));
        owner.map_or('.', |side| side.letter().to_ascii_uppercase())
    };
    let all: Vec<Point> = Point::all().collect();
    let columns = all.chunk_by(|one, next| one.column() == next.column());
    let board: Vec<String> = columns.map(|column| column.iter().copied().map(letter).collect()).collect();
    let [black, white] = won;
    Yinsh::parse(&format!("{} w {white} {black}", board.join("/")), start.win()).ok()
}
