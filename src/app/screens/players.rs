//! Who takes each seat of a new game: a person, the computer, or an engine that the command line has named.

use crate::app::context::View;
use crate::app::text::Texts;
use crate::app::ui::canvas::{fitted, width_of};
use crate::engine::Strength;
use crate::prelude::*;
use crate::rules::{GameKind, Side};
use crate::sheet::{Claim, Player, Scoresheet, Seat, TimeControl};

/// The menu's players, with their names.
pub fn table(game: GameKind, view: &View) -> [Seat; 2] {
    let settings = &view.preferences.settings;
    let mut seats = Side::BOTH.map(|side| match settings.players[side.index()] {
        Player::Human => Seat {
            name: settings.names[side.index()].to_string(),
            ..Seat::new(Player::Human, view.strength(game))
        },
        Player::Computer => engine(side, game, view),
    });
    settle_engines(&mut seats, view);
    seats
}

/// What plays `side` when no person does.
pub fn engine(side: Side, game: GameKind, view: &View) -> Seat {
    match view.next_game.guest(side) {
        Some(guest) => {
            Seat { processor: guest.processor.or(Some(view.machine().processor)), ..guest.clone() }
        }
        None => computer(side, game, view),
    }
}

pub fn computer(side: Side, game: GameKind, view: &View) -> Seat {
    Seat {
        processor: view.preferences.settings.own_cpus[side.index()],
        ..Seat::new(Player::Computer, view.strength_of(side, game))
    }
}

/// Two engines that are more than the computer of 1994 twice over each get a processor, and so play a match.
pub fn settle_engines(seats: &mut [Seat; 2], view: &View) {
    let has_its_own = |side: Side| {
        seats[side.index()].processor.is_some()
            || view.preferences.settings.own_strengths[side.index()].is_some()
    };
    if !seats.iter().any(Seat::is_human) && Side::BOTH.into_iter().any(has_its_own) {
        for seat in seats {
            seat.processor.get_or_insert(view.machine().processor);
        }
    }
}

/// The clock that the command line has given the engine in this seat, if any.
pub fn own_clock(side: Side, seat: &Seat, view: &View) -> Option<TimeControl> {
    let entrants = &view.next_game.entrants;
    // A guest may have changed sides in a rematch.
    let sides = if seat.is_guest() { &[side, side.other()][..] } else { &[side] };
    let mut named = sides.iter().filter_map(|side| entrants[side.index()].as_ref());
    named.find(|entrant| !seat.is_human() && entrant.seat.spec == seat.spec)?.clock
}

/// Gives both sides `clock`, but for an engine that has its own.
pub fn set_clocks(sheet: &mut Scoresheet, clock: Option<TimeControl>, view: &View) {
    sheet.terms.time_controls = Side::BOTH.map(|side| own_clock(side, sheet.seat(side), view).or(clock));
}

/// What the menu and the options call the player of `side`.
pub fn name(side: Side, view: &View) -> String {
    let player = view.preferences.settings.players[side.index()];
    match view.next_game.guest(side).filter(|_| player == Player::Computer) {
        Some(guest) => fitted(&guest.name, 18),
        None => view.texts.menu.players[player as usize].to_owned(),
    }
}

/// The strengths that the computer has at the table, White's first as on the menu. With no seat there, it has
/// the options'.
pub fn strengths(game: GameKind, view: &View) -> Vec<Strength> {
    let seats = table(game, view);
    let seated = seats.iter().rev().filter(|seat| seat.is_computer());
    let mut strengths: Vec<Strength> = seated.map(|seat| seat.strength).collect();
    strengths.dedup();
    if strengths.is_empty() { vec![view.strength(game)] } else { strengths }
}

/// Both players in `width` columns, the one who opens first, with as much about them as fits.
pub fn caption(sheet: &Scoresheet, texts: &Texts, width: i32) -> String {
    let sides = sheet.game().sides();
    let who = |side: Side| {
        let seat = sheet.seat(side);
        let is_unknown =
            !seat.name.is_empty() && sheet.result().is_some() && sheet.standing.claim == Claim::None;
        match seat.known_name() {
            _ if seat.is_computer() => texts.strength(seat.strength),
            Some(name) => name.to_owned(),
            None if sheet.is_friends(side) => texts.friend.your_friend.to_lowercase(),
            None if sheet.friend.is_some() => texts.friend.you.to_lowercase(),
            None if is_unknown => seat.name.clone(),
            None => texts.menu.players[0].to_owned(),
        }
    };
    let with_sides = sides.map(|side| format!("{} ({})", texts.play.sides[side.index()], who(side)));
    let fitting =
        [with_sides.join("   "), sides.map(who).join(" - ")].into_iter().find(|line| width_of(line) <= width);
    let shortest = || sides.map(|side| fitted(&who(side), (width - 3) / 2)).join(" - ");
    fitted(&fitting.unwrap_or_else(shortest), width)
}
