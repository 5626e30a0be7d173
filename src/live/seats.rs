//! Who sits at a game, and what follows from that.

use super::game::LiveGame;
use crate::rules::{Outcome, Side};
use crate::sheet::{Player, Scoresheet, Seat};

/// What the end of a game is to the people at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Victory,
    Defeat,
    Draw,
    /// None of them has played in it.
    Spectator,
}

/// Seats the players of a record. A person whom it names keeps the seat, and so does the computer. If the game
/// is unfinished, so does a guest, and those of `table` take the seats that have no name.
pub fn seat_record(sheet: &mut Scoresheet, table: [Seat; 2]) {
    let is_over = sheet.result().is_some();
    for (side, newcomer) in Side::BOTH.into_iter().zip(table) {
        let seat = sheet.seat(side);
        let name = seat.name.clone();
        sheet.seats[side.index()] = match seat.known_name() {
            _ if !is_over && sheet.tagged_spec(side).is_some() => {
                Seat { name, player: Player::Computer, ..Seat::default() }
            }
            None if !is_over && newcomer.is_guest() => newcomer,
            None if !is_over => Seat { name, ..newcomer },
            _ => Seat::of_record_name(&name),
        };
    }
    sheet.take_engine_tags();
}

impl LiveGame {
    /// The side that the keyboard acts for: the mover, or else the only person.
    pub fn person_here(&self) -> Option<Side> {
        let mover = self.sheet().position().mover();
        [mover, mover.other()].into_iter().find(|&side| self.is_here(side))
    }

    fn is_here(&self, side: Side) -> bool {
        self.sheet().seat(side).is_human() && !self.sheet().is_friends(side)
    }

    /// UGI has no words for it.
    pub fn may_agree_to_a_draw(&self) -> bool {
        match self.sheet().friend {
            Some(_) => self.may_ask_friend(),
            None => !self.sheet().seats.iter().any(Seat::is_guest),
        }
    }

    /// Whether it was begun here, or played to its end here.
    pub fn is_own(&self) -> bool {
        self.sheet().standing.is_own() || self.sheet().friend.is_some()
    }

    pub fn is_own_and_unfinished(&self) -> bool {
        self.is_own() && !self.is_over()
    }

    /// Whether it has begun, and is not over.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && (self.is_in_play() || self.sheet().has_moves())
    }

    pub fn may_take_end_back(&self) -> bool {
        let sheet = self.sheet();
        self.is_own() && self.person_here().is_some() && sheet.ending().is_some() && sheet.friend.is_none()
    }

    /// Whether it is somebody else's, and stands in a position from which a new game could start.
    pub fn may_be_played_on(&self) -> bool {
        !self.is_own() && self.sheet().position().outcome().is_none()
    }

    /// Whether a move that is written at its end is the game's own, as when a game is entered from paper.
    pub fn is_open_to_entry(&self) -> bool {
        let sheet = self.sheet();
        self.is_own()
            && sheet.seats.iter().all(Seat::is_human)
            && sheet.friend.is_none()
            && !sheet.terms.has_clocks()
            && !self.is_over()
    }

    pub fn fortune(&self) -> Option<Fortune> {
        Some(match self.sheet().result()? {
            Outcome::Draw => Fortune::Draw,
            _ if !self.is_own() || self.person_here().is_none() => Fortune::Spectator,
            Outcome::Win(winner) if self.is_here(winner) => Fortune::Victory,
            Outcome::Win(_) => Fortune::Defeat,
        })
    }
}
