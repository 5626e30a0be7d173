//! A YINSH position, and how a move changes it.

use super::point::BOARD;
use super::{Direction, Move, Point, PointSet, Row, movegen, notation};
use crate::prelude::*;
use crate::rules::isa::one_copy_if_small;
use crate::rules::{Game, GameKind, MoveError, MoveList, Outcome, PositionError, Side, each_direction, mix};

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

/// A position of YINSH. See [`Game`] for what it can do.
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
fn of([black, white]: [PointSet; 2], side: Side) -> PointSet {
    if side == Side::Black { black } else { white }
}

/// `sets` with `points` added to one side's, or taken from it.
#[inline(always)]
fn toggled([black, white]: [PointSet; 2], side: Side, points: PointSet) -> [PointSet; 2] {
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
    fn each_row(&self) -> impl Iterator<Item = Row> {
        let markers = self.remover.map_or(PointSet::EMPTY, |side| of(self.markers, side));
        let along =
            move |axis| Point::each(movegen::row_starts(markers, axis)).map(move |first| Row { first, axis });
        Direction::AXES.into_iter().flat_map(along)
    }

    /// [`Yinsh::action`] without the search for a ring that can move.
    #[inline(always)]
    fn action_unless_blocked(&self) -> Option<Action> {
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

impl Game for Yinsh {
    type Move = Move;

    const KIND: GameKind = GameKind::Yinsh;
    const FIRST: Side = Side::White;
    const DEFAULT_WIN: u8 = 3;
    const MAX_WIN: u8 = 3;
    const START: &'static str = "..../......./......../........./........../........./........../........./......../......./.... w 0 0";
    const SCORE_UNIT: &'static str = "rings";

    fn parse(text: &str, win: u8) -> Result<Self, PositionError> {
        notation::parse_position(text, win)
    }

    #[inline(always)]
    fn win(&self) -> u8 {
        self.win
    }

    #[inline(always)]
    fn score(&self, side: Side) -> u8 {
        self.scores[side.index()]
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        self.remover.unwrap_or(self.turn)
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        self.action().is_none().then(|| self.outcome_by_score())
    }

    #[inline(always)]
    fn generate(&self, moves: &mut MoveList<Move>) {
        let rings = of(self.rings, self.mover());
        match self.action() {
            Some(Action::Slide) => {
                one_copy_if_small!(movegen::generate_slides(rings, self.all_markers(), self.empty(), moves))
            }
            Some(Action::Place) => moves.extend(Point::each(self.empty()).map(Move::Place)),
            Some(Action::Remove) => {
                self.each_row()
                    .for_each(|row| moves.extend(Point::each(rings).map(|ring| Move::Remove { row, ring })));
            }
            Some(Action::Pass) => moves.push(Move::Pass),
            None => {}
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        match self.action_unless_blocked() {
            Some(Action::Place) => self.empty().count() as usize,
            Some(Action::Remove) => {
                let markers = of(self.markers, self.mover());
                let mut rows = 0;
                each_direction!(axis in [0 1 2] => rows += movegen::row_starts(markers, axis).count());
                (rows * of(self.rings, self.mover()).count()) as usize
            }
            Some(_) => match self.mobility(self.turn) {
                0 => usize::from(self.action().is_some()),
                slides => slides,
            },
            None => 0,
        }
    }

    #[inline(always)]
    fn play(&mut self, legal_move: Move) {
        let mover = self.mover();
        match legal_move {
            Move::Place(point) => {
                self.rings = toggled(self.rings, mover, point.bit());
                self.rings_to_place -= 1;
                self.turn = self.turn.other();
            }
            Move::Slide { from, to } => {
                let flipped = from.between(to) & self.all_markers();
                self.markers =
                    toggled([self.markers[0] ^ flipped, self.markers[1] ^ flipped], mover, from.bit());
                self.rings = toggled(self.rings, mover, from.bit() | to.bit());
                self.markers_left -= 1;
                self.turn = self.turn.other();
                // No row stood before the move, so one needs a flip or a fifth marker. Looking is costly.
                if !flipped.is_empty() || of(self.markers, mover).count() >= 5 {
                    self.find_remover();
                }
            }
            Move::Remove { row, ring } => {
                self.markers = toggled(self.markers, mover, row.set());
                self.rings = toggled(self.rings, mover, ring.bit());
                self.markers_left += 5;
                // Not by an index, for the reason given at `of`.
                self.scores[0] += u8::from(mover == Side::Black);
                self.scores[1] += u8::from(mover == Side::White);
                self.find_remover();
            }
            Move::Pass => self.turn = self.turn.other(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.check(notation::parse_move(text)?)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let rest = u32::from_le_bytes([self.turn as u8, self.scores[0], self.scores[1], self.win]);
        let sets = self.rings.into_iter().chain(self.markers);
        sets.fold(mix(0, rest.into()), |hash, set| mix(mix(hash, set.0 as u64), (set.0 >> 64) as u64))
    }

    #[inline(always)]
    fn owes_action(&self) -> bool {
        matches!(self.action(), Some(Action::Remove | Action::Pass))
    }
}
