//! Who plays a side.

use crate::engine::Strength;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    Computer,
}

impl Player {
    pub const ALL: [Player; 2] = [Player::Human, Player::Computer];

    pub const fn name(self) -> &'static str {
        ["human", "computer"][self as usize]
    }

    pub fn named(name: &str) -> Option<Player> {
        Player::ALL.into_iter().find(|player| player.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// Empty if nobody gave one. A record's `?` stays, and says that the player is not known.
    pub name: String,
    /// Who makes the moves here. The computer may go on with a game that a named person began.
    pub player: Player,
    /// How well the computer plays, if it has this seat or is given it.
    pub strength: Strength,
}

impl Seat {
    pub fn new(player: Player, strength: Strength) -> Seat {
        Seat { name: String::new(), player, strength }
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }

    pub fn known_name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !matches!(*name, "" | "?"))
    }

    /// What a record calls whoever sits here.
    pub fn record_name(&self) -> String {
        match self.player {
            _ if !self.name.is_empty() => self.name.clone(),
            Player::Human => self.player.name().to_owned(),
            Player::Computer => format!("ABALONE 94 ({})", self.strength),
        }
    }
}
