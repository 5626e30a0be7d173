//! Abalone as a [`Game`]: its positions, its moves and its notation put together.

use super::{Abalone, Move, movegen, notation};
use crate::rules::isa::one_copy_if_small;
use crate::rules::{Game, GameKind, MoveError, MoveList, Outcome, PositionError, Side, mix};

impl Game for Abalone {
    type Move = Move;

    const KIND: GameKind = GameKind::Abalone;
    const FIRST: Side = Side::Black;
    const DEFAULT_WIN: u8 = 5;
    const MAX_WIN: u8 = 6;
    const START: &'static str = "wwwww/wwwwww/..www../......../........./......../..bbb../bbbbbb/bbbbb b 0 0";
    const SCORE_UNIT: &'static str = "marbles";
    const LAYOUTS: &'static str = include_str!("layouts.tsv");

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
        self.side
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        if self.is_won_on_score() {
            return Some(self.outcome_by_score());
        }
        (!one_copy_if_small!(movegen::can_move(self.own, self.theirs)))
            .then_some(Outcome::Win(self.side.other()))
    }

    #[inline(always)]
    fn generate(&self, moves: &mut MoveList<Move>) {
        if !self.is_won_on_score() {
            one_copy_if_small!(movegen::generate(self.own, self.theirs, moves));
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        if self.is_won_on_score() { 0 } else { movegen::count(self.own, self.theirs) }
    }

    #[inline(always)]
    fn play(&mut self, legal_move: Move) {
        let (group, direction) = (legal_move.group(), legal_move.direction);
        let arrived = direction.ahead(group);
        let met = arrived & self.theirs;
        if !met.is_empty() {
            let pushed = met | (direction.ahead(met) & self.theirs);
            let ejects = pushed.meets(!direction.inland());
            self.scores[self.side.index()] += u8::from(ejects);
            self.theirs ^= pushed ^ direction.ahead(pushed);
        }
        (self.own, self.theirs) = (self.theirs, self.own ^ group ^ arrived);
        self.side = self.side.other();
    }

    /// The notation would not do here, since it leaves the length of a line to the position.
    fn try_play(&mut self, candidate: Move) -> Result<(), MoveError> {
        let last = candidate.marbles().last().unwrap_or(candidate.first);
        self.play(self.group_move(candidate.first, last, candidate.direction)?);
        Ok(())
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(self, text)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let rest = u32::from_le_bytes([self.side as u8, self.scores[0], self.scores[1], self.win]);
        mix(mix(mix(0, rest.into()), self.own.0), self.theirs.0)
    }
}
