//! YINSH's moves in two bytes, and its board turned.

use super::{BOARD, Direction, Move, Point, PointSet, Row, Yinsh};
use crate::rules::{Compact, Game, Symmetry};

/// The top two bits are the axis of a row that is removed, or else this.
const NO_ROW: u16 = 3;
const PASS: u16 = u16::MAX;

impl Compact for Yinsh {
    fn code(played: Move) -> u16 {
        let (kind, one, other) = match played {
            Move::Place(point) => (NO_ROW, point, point),
            Move::Slide { from, to } => (NO_ROW, from, to),
            Move::Remove { row, ring } => (row.axis as u16, row.first, ring),
            Move::Pass => return PASS,
        };
        one.index() as u16 | (other.index() as u16) << 7 | kind << 14
    }

    #[inline(always)]
    fn decode(code: u16) -> Move {
        let [one, other] = points_of(code);
        match code >> 14 {
            _ if code == PASS => Move::Pass,
            NO_ROW if one == other => Move::Place(one),
            NO_ROW => Move::Slide { from: one, to: other },
            axis => Move::Remove {
                row: Row { first: one, axis: Direction::AXES[usize::from(axis)] },
                ring: other,
            },
        }
    }

    fn checked(&self, code: u16) -> Option<Move> {
        let is_on_board = code == PASS || points_of(code).into_iter().all(|point| BOARD.contains(point));
        is_on_board.then(|| self.check(Yinsh::decode(code)).ok())?
    }

    #[inline(always)]
    fn to_the_end(&self) -> Yinsh {
        Yinsh { win: Yinsh::MAX_WIN, ..*self }
    }

    fn image(&self, symmetry: Symmetry) -> Yinsh {
        let place = |point: Point| (point.column(), point.number());
        let turned = |set: PointSet| {
            let places = set.iter().map(|point| symmetry.map(place(point), place(Point::CENTRE)));
            let points = places.filter_map(|(column, number)| Point::new(column, number));
            points.fold(PointSet::EMPTY, |set, point| set | point.bit())
        };
        Yinsh { rings: self.rings.map(turned), markers: self.markers.map(turned), ..self.to_the_end() }
    }

    #[inline(always)]
    fn sketch(&self) -> u64 {
        let pieces = self.rings[0].0 ^ self.rings[1].0.rotate_left(29) ^ self.markers[0].0.rotate_left(47);
        pieces as u64 ^ (pieces >> 64) as u64
    }
}

#[inline(always)]
fn points_of(code: u16) -> [Point; 2] {
    [code, code >> 7].map(|bits| Point::from_index(bits as u8 & 127))
}
