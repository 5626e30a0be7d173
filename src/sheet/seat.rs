//! Who plays a side.

use crate::engine::Strength;
use crate::prelude::*;

/// What stands before and after the strength, where a record names the computer.
const COMPUTER_NAME: [&str; 2] = ["ABALONE 94 (", ")"];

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
    pub player: Player,
    /// How well the computer plays, if it has this seat.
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

    /// The seat of a record's player. Only this program's own name seats the computer.
    pub fn of_record_name(name: &str) -> Seat {
        let strength =
            name.strip_prefix(COMPUTER_NAME[0]).and_then(|rest| rest.strip_suffix(COMPUTER_NAME[1]));
        let seat = match strength.and_then(Strength::named) {
            Some(strength) => Seat::new(Player::Computer, strength),
            None => Seat::default(),
        };
        Seat { name: if name == Player::Human.name() { String::new() } else { name.to_owned() }, ..seat }
    }

    /// What a record calls whoever sits here.
    pub fn record_name(&self) -> String {
        match self.player {
            _ if !self.name.is_empty() => self.name.clone(),
            Player::Human => self.player.name().to_owned(),
            Player::Computer => format!("{}{}{}", COMPUTER_NAME[0], self.strength, COMPUTER_NAME[1]),
        }
    }
}
