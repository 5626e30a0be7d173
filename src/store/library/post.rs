//! Which of the library's games a friend's line is for.

use super::{Library, OpenGame};
use crate::record;
use crate::sheet::{Claim, Ignored, Mismatch, Scoresheet, Seat};

/// What a line has made of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    New,
    /// The game had so many plies before.
    Continued(usize),
    Ignored(Ignored),
}

impl Library {
    /// The game of `line`, with what that adds to it. Nothing is written yet. In a new game the player goes by
    /// `name`, if they have one.
    pub fn deliver(&mut self, line: &Scoresheet, name: &str, date: i64) -> (OpenGame, Delivery) {
        let sender = line.friend.expect("only a line with a sender is delivered").side;
        // The library may have a save of the friend's too, or two copies that have gone on apart.
        let merit = |sheet: &Scoresheet| match sheet.friend {
            Some(friend) if friend.side == sender => Some(2 + sheet.stage()),
            Some(_) => Some(1),
            None => sheet.seats.iter().all(Seat::is_human).then_some(0),
        };
        let (mut game, delivery) = match self.best_copy(line.identity.origin, true, &merit) {
            Some(mut game) => match game.sheet.continued_by(line, sender) {
                Ok(sheet) => {
                    let plies = core::mem::replace(&mut game.sheet, sheet).plies();
                    (game, Delivery::Continued(plies))
                }
                Err(why) => return (game, Delivery::Ignored(why)),
            },
            None => {
                let mut game = self.add_copy(line.clone());
                game.sheet.note_posted();
                if !name.is_empty() {
                    game.sheet.seats[sender.other().index()].name = name.into();
                }
                (game, Delivery::New)
            }
        };
        game.sheet.played_at = Some(date);
        if game.sheet.result().is_some() {
            game.sheet.standing.claim = Claim::Ended;
        }
        (game, delivery)
    }
}

/// The number that the screen and a record give to the move of `line` that is at fault, or else 0.
pub fn move_number(mismatch: Mismatch, line: &Scoresheet) -> usize {
    match mismatch {
        Mismatch::Rewritten(ply) | Mismatch::WrongSide(ply) | Mismatch::TooLate(ply) => {
            record::move_numbers(line.history()).nth(ply - 1).unwrap_or_default()
        }
        Mismatch::Terms | Mismatch::FalseEnd => 0,
    }
}
