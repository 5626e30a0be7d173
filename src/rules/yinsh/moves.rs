//! A move, and the check that says why a move is not legal.

use super::{Action, Direction, Piece, Point, PointSet, Yinsh};
use crate::rules::{Game, MoveError};

/// Five points in line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The end with the earlier column or the lower number.
    pub(crate) first: Point,
    pub(crate) axis: Direction,
}

impl Row {
    /// The row with these two ends, in either order, if they are four steps apart.
    pub fn between(one_end: Point, other_end: Point) -> Option<Row> {
        let (first, last) = (one_end.min(other_end), one_end.max(other_end));
        let axis = first.direction_to(last)?;
        (first.between(last).count() == 3).then_some(Row { first, axis })
    }

    /// Its lower end and its other end.
    pub fn ends(self) -> [Point; 2] {
        [self.first, self.axis.shift(self.first.bit(), 4).lowest()]
    }

    /// Its five points, from the lower end.
    pub fn points(self) -> impl Iterator<Item = Point> {
        Point::each(self.set())
    }

    #[inline(always)]
    pub(crate) fn set(self) -> PointSet {
        let [first, last] = self.ends();
        first.bit() | first.between(last) | last.bit()
    }
}

/// One action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub enum Move {
    /// Sets a ring down, at the start of the game.
    Place(Point),
    /// Leaves a marker in a ring and moves the ring, flipping the markers that it jumps.
    Slide {
        /// Where the ring stands.
        from: Point,
        /// Where it lands.
        to: Point,
    },
    /// Takes a row and a ring off the board, and scores.
    Remove {
        /// The five markers.
        row: Row,
        /// The ring.
        ring: Point,
    },
    /// What a side does when all its rings are blocked.
    Pass,
}

impl Yinsh {
    /// Hands `candidate` back if it is legal, or says why it is not.
    pub fn check(&self, candidate: Move) -> Result<Move, MoveError> {
        match (self.action().ok_or(MoveError::GameOver)?, candidate) {
            (Action::Place, Move::Place(point)) => self.check_empty(point),
            (Action::Place, _) => Err(MoveError::PlacementOwed),
            (Action::Remove, Move::Remove { row, .. }) if !self.rows().contains(&row) => {
                Err(MoveError::NoRow)
            }
            (Action::Remove, Move::Remove { ring, .. }) => self.check_own_ring(ring),
            (Action::Remove, _) => Err(MoveError::RemovalOwed),
            (_, Move::Place(_)) => Err(MoveError::AllRingsPlaced),
            (_, Move::Remove { .. }) => Err(MoveError::NoRow),
            (_, Move::Slide { from, to }) => self.check_slide(from, to),
            (Action::Pass, Move::Pass) => Ok(()),
            (Action::Slide, Move::Pass) => Err(MoveError::CanMove),
        }
        .map(|()| candidate)
    }

    fn check_empty(&self, point: Point) -> Result<(), MoveError> {
        self.piece(point).is_none().then_some(()).ok_or(MoveError::Taken)
    }

    fn check_own_ring(&self, point: Point) -> Result<(), MoveError> {
        (self.piece(point) == Some(Piece::Ring(self.mover()))).then_some(()).ok_or(MoveError::NotOwnRing)
    }

    fn check_slide(&self, from: Point, to: Point) -> Result<(), MoveError> {
        self.check_own_ring(from)?;
        self.check_empty(to)?;
        let direction = from.direction_to(to).ok_or(MoveError::NotInLine)?;
        let path = from.between(to);
        if path.meets(self.all_rings()) {
            return Err(MoveError::RingInTheWay);
        }
        let after_a_marker = direction.shift(path & self.all_markers(), 1);
        if after_a_marker.meets(path & self.empty()) {
            return Err(MoveError::PastMarkers);
        }
        Ok(())
    }
}
