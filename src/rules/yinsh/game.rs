//! YINSH as a [`Game`]: its positions, its moves and its notation put together.

use super::position::{of, toggled};
use super::{Action, Direction, Move, Point, Yinsh, movegen, notation};
use crate::rules::isa::one_copy_if_small;
use crate::rules::{Game, GameKind, MoveError, MoveList, Outcome, PositionError, Side, each_direction, mix};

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
        let mut hash = mix(0, rest.into());
        for set in [self.rings, self.markers].as_flattened() {
            hash = mix(mix(hash, set.0 as u64), (set.0 >> 64) as u64);
        }
        hash
    }

    #[inline(always)]
    fn owes_action(&self) -> bool {
        matches!(self.action(), Some(Action::Remove | Action::Pass))
    }
}
