//! A handicap in rings. The rules let no ring leave before all are placed, so such a game starts with them
//! on the board, alike for both sides.

use crate::app::games::Setup;
use crate::prelude::*;
use crate::rules::yinsh::Point;
use crate::rules::{AnyPoint, AnyPosition, Side, Yinsh};
use crate::store::settings::Handicap;

/// Black's, then White's, which are the same turned half round. A handicap takes the last.
const RINGS: [[&str; 5]; 2] = [["g7", "e6", "f4", "h9", "c4"], ["e5", "g6", "f8", "d3", "i8"]];

pub fn give(start: &Yinsh, Handicap { receiver, points }: Handicap) -> Option<Yinsh> {
    let mut setup = Setup::of(AnyPosition::of(*start));
    setup.scores[receiver.index()] = points;
    for side in Side::BOTH {
        let kept = &RINGS[side.index()][..RINGS[0].len() - usize::from(setup.scores[side.index()])];
        for point in Point::all().filter(|point| kept.contains(&point.to_string().as_str())) {
            setup.toggle(AnyPoint::Yinsh(point), side.letter().to_ascii_uppercase());
        }
    }
    setup.position().ok().map(|start| *start.typed())
}
