//! What the engine knows of a position of either game. Each is the function of the same name for one game.

use super::{AnyMotif, Tactics};
use crate::engine::reason::Motifs;
use crate::engine::solver::wins_within;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPoint, AnyPosition, Side, each_game, map_game};

impl AnyPosition {
    pub fn scores(&self, of: AnyMove) -> bool {
        each_game!(self, position => position.scores(*of.typed()))
    }

    pub fn is_won_within(&self, winner: Side, turns: u32) -> bool {
        each_game!(self, position => wins_within(position, winner, turns))
    }

    pub fn threats(&self, attacker: Side) -> Vec<AnyPoint> {
        map_game!(self, position => position.threats(attacker)).into_items()
    }

    pub fn merits(&self, of: AnyMove) -> Vec<AnyMotif> {
        map_game!(self, position => position.merits(*of.typed())).into_items()
    }

    pub fn flaw(&self, of: AnyMove) -> Option<AnyMotif> {
        Some(map_game!(self, position => position.flaw(*of.typed())?))
    }
}
