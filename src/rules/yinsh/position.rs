//! A YINSH position, and what can be read from it.

use super::point::BOARD;
use super::{Direction, Move, Point, PointSet, Row, movegen};
use crate::prelude::*;
use crate::rules::Side;
use crate::rules::isa::one_copy_if_small;

pub(super) const RINGS_A_SIDE: u8 = 5;
pub(super) const MARKERS: u8 = 51;

/// What stands on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A ring of this side.
    Ring(Side),
    /// A marker that shows this side's colour.
    Marker(Side),
}

/// The kind of [`Move`] that a position calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the move of the same name")]
pub enum Action {
    Place,
    Slide,
    Remove,
    Pass,
}

/// A position of YINSH. See [`Game`](crate::rules::Game) for what it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Yinsh {
    pub(crate) rings: [PointSet; 2],
    pub(crate) markers: [PointSet; 2],
    /// The side that next places or moves a ring.
    pub(crate) turn: Side,
    /// The side that must take a row first.
    pub(super) remover: Option<Side>,
    pub(super) rings_to_place: u8,
    pub(super) markers_left: u8,
    pub(super) scores: [u8; 2],
    pub(super) win: u8,
}

/// One side's set. An index would be plainer, but it would keep a position out of the registers.
#[inline(always)]
pub(super) fn of([black, white]: [PointSet; 2], side: Side) -> PointSet {
    if side == Side::Black { black } else { white }
}

/// `sets` with `points` added to one side's, or taken from it.
#[inline(always)]
pub(super) fn toggled([black, white]: [PointSet; 2], side: Side, points: PointSet) -> [PointSet; 2] {
    if side == Side::Black { [black ^ points, white] } else { [black, white ^ points] }
}

impl Yinsh {
    /// What stands on `point`.
    pub fn piece(&self, point: Point) -> Option<Piece> {
        let owner =
            |sets: [PointSet; 2]| Side::BOTH.into_iter().find(|side| sets[side.index()].contains(point));
        owner(self.rings).map(Piece::Ring).or(owner(self.markers).map(Piece::Marker))
    }

    /// The markers that are not on the board.
    #[inline(always)]
    pub fn markers_left(&self) -> u8 {
        self.markers_left
    }

    /// What the mover has to do, unless the game is over.
    #[inline(always)]
    pub fn action(&self) -> Option<Action> {
        match self.action_unless_blocked() {
            Some(Action::Slide) if !self.can_slide(self.turn) => {
                self.can_slide(self.turn.other()).then_some(Action::Pass)
            }
            action => action,
        }
    }

    /// The rows among which the mover must take one.
    pub fn rows(&self) -> Vec<Row> {
        self.each_row().collect()
    }

    #[inline(always)]
    pub(super) fn each_row(&self) -> impl Iterator<Item = Row> {
        let markers = self.remover.map_or(PointSet::EMPTY, |side| of(self.markers, side));
        let along =
            move |axis| Point::each(movegen::row_starts(markers, axis)).map(move |first| Row { first, axis });
        Direction::AXES.into_iter().flat_map(along)
    }

    /// [`Yinsh::action`] without the search for a ring that can move.
    #[inline(always)]
    pub(super) fn action_unless_blocked(&self) -> Option<Action> {
        if self.scores[0].max(self.scores[1]) >= self.win {
            None
        } else if self.remover.is_some() {
            Some(Action::Remove)
        } else if self.rings_to_place > 0 {
            Some(Action::Place)
        } else {
            (self.markers_left > 0).then_some(Action::Slide)
        }
    }

    #[inline(always)]
    fn can_slide(&self, side: Side) -> bool {
        movegen::can_slide(of(self.rings, side), self.all_markers(), self.empty())
    }

    /// The number of ring moves that `side` would have if it were its turn.
    #[inline(always)]
    pub(crate) fn mobility(&self, side: Side) -> usize {
        one_copy_if_small!(movegen::count_slides(of(self.rings, side), self.all_markers(), self.empty()))
    }

    /// Whether a legal move gives its mover a row.
    #[inline(always)]
    pub(crate) fn makes_own_row(&self, legal_move: Move) -> bool {
        let Move::Slide { from, to } = legal_move else { return false };
        let flipped = from.between(to) & self.all_markers();
        movegen::has_row((of(self.markers, self.turn) ^ flipped) | from.bit())
    }

    #[inline(always)]
    pub(crate) fn is_placing(&self) -> bool {
        self.rings_to_place > 0
    }

    #[inline(always)]
    pub(crate) fn all_rings(&self) -> PointSet {
        self.rings[0] | self.rings[1]
    }

    #[inline(always)]
    pub(crate) fn all_markers(&self) -> PointSet {
        self.markers[0] | self.markers[1]
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> PointSet {
        BOARD & !(self.all_rings() | self.all_markers())
    }

    /// Rows are owed first by the side that has just moved, then by the other.
    #[inline(always)]
    pub(super) fn find_remover(&mut self) {
        self.remover = None;
        for side in [self.turn, self.turn.other()] {
            if one_copy_if_small!(movegen::has_row(of(self.markers, side))) {
                self.remover = Some(side);
            }
        }
    }
}
