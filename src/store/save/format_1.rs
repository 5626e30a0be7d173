//! Format 1, which is only read: one line of moves, and one level for both seats.

use serde::Deserialize;

use super::body::{Body, SavedMove, SavedSeat};
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::Cause;

#[derive(Deserialize)]
pub struct FirstBody {
    game: String,
    start: String,
    win: u8,
    players: [String; 2],
    level: String,
    seed: u64,
    saved_at: i64,
    resigned: String,
    moves: Vec<String>,
}

impl FirstBody {
    pub fn migrate(self) -> Option<Body> {
        let loser = Side::named(&self.resigned);
        if loser.is_none() && !self.resigned.is_empty() {
            return None;
        }
        let seat = |player| SavedSeat { name: String::new(), player, strength: self.level.clone() };
        Some(Body {
            game: self.game,
            start: self.start,
            win: self.win,
            seats: self.players.map(seat),
            seed: self.seed,
            played_at: Some(self.saved_at),
            stopped: loser.map(|side| [side.other().to_string(), Cause::Resignation.name().to_owned()]),
            plies: self.moves.len() as u32,
            moves: self
                .moves
                .into_iter()
                .zip(1..)
                .map(|(text, ply)| SavedMove { ply, text, notes: None })
                .collect(),
            ..Body::default()
        })
    }
}
