//! Format 2, which is only read: a [body](super::body) with no identity.

use crate::prelude::*;
use crate::sheet::{GameId, Identity, Player, Scoresheet, Seat};

/// Gives a game of format 1 or 2 what those formats do not hold.
pub fn migrate(mut sheet: Scoresheet, id: GameId) -> Scoresheet {
    sheet.identity = Identity { origin: result_key(&sheet).unwrap_or(id), ..Identity::new(id) };
    sheet.standing.is_imported = sheet.standing.is_assisted && bears_marks_of_a_record(&sheet);
    // These formats let the computer sit down under a person's name.
    for seat in &mut sheet.seats {
        if seat.known_name().is_some_and(|name| Seat::of_record_name(name).is_human()) {
            seat.player = Player::Human;
        }
    }
    sheet
}

/// What format 1 of the progress file calls the game. Games under one seed may share it, so it is no identity.
fn result_key(sheet: &Scoresheet) -> Option<GameId> {
    let side = sheet.lone_human()?;
    let table = format!("{} {side} {}", sheet.history().start(), sheet.seat(side.other()).strength);
    Some(GameId(sheet.seed ^ u64::from(crc32fast::hash(table.as_bytes())) << 32))
}

fn bears_marks_of_a_record(sheet: &Scoresheet) -> bool {
    let is_from_a_record = |seat: &Seat| seat.name == "?" || !seat.is_human() && !seat.name.is_empty();
    sheet.tags.iter().len() > 0 || sheet.declared().is_some() || sheet.seats.iter().any(is_from_a_record)
}
