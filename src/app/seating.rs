//! Seating the players at a game, and naming them on screen.

use super::canvas::{fitted, width_of};
use super::context::Context;
use super::games::Presented;
use super::text::Texts;
use crate::prelude::*;
use crate::record::{Reading, Record, RecordError};
use crate::rules::{Game, Side, with_game};
use crate::sheet::{Scoresheet, Seat};
use crate::store::save::Save;

/// The game that menu 1 starts.
pub fn new_game<G: Presented>(context: &mut Context) -> Scoresheet<G> {
    game_from(start(context), context)
}

/// Where new games start.
pub fn start<G: Presented>(context: &Context) -> G {
    let chosen = context.settings.of(G::KIND);
    let choices = [context.position.as_deref(), chosen.layout.map(|layout| layout.text), Some(G::START)];
    let start = choices.into_iter().flatten().find_map(|text| G::parse(text, chosen.win).ok());
    let start = start.unwrap_or_else(G::start);
    let handicap = chosen.handicap_in_force().filter(|_| context.position.is_none());
    handicap.and_then(|handicap| start.with_handicap(handicap)).unwrap_or(start)
}

/// A game from `start`, between the menu's players and on the options' terms.
pub fn game_from<G: Game>(start: G, context: &mut Context) -> Scoresheet<G> {
    let (mut sheet, settings) = (Scoresheet::new(start), context.settings);
    if settings.is_adaptive {
        context.read_profile();
    }
    sheet.seats = context.players.map(|player| Seat::new(player, context.strength(G::KIND)));
    for (seat, name) in sheet.seats.iter_mut().zip(settings.names).filter(|(seat, _)| seat.is_human()) {
        seat.name = name.to_string();
    }
    sheet.terms.time_controls = [settings.time_control(); 2];
    sheet.terms.repetition_draws = settings.repetition_draws;
    sheet.seed = context.take_seed();
    sheet
}

/// A sheet for the analysis board: two nameless people, and no clock.
pub fn study_from<G: Game>(start: G, context: &mut Context) -> Scoresheet<G> {
    let mut sheet = Scoresheet::new(start);
    (sheet.seed, sheet.is_assisted) = (context.take_seed(), true);
    sheet
}

/// The menu's players take the seats, which keep their names.
pub fn seat_players<G: Game>(sheet: &mut Scoresheet<G>, context: &Context) {
    for (seat, player) in sheet.seats.iter_mut().zip(context.players) {
        (seat.player, seat.strength) = (player, context.strength(G::KIND));
    }
}

/// The same start and terms, with the colours swapped. A handicap changes colour with its player.
pub fn rematch<G: Presented>(played: &Scoresheet<G>, context: &mut Context) -> Scoresheet<G> {
    let mut start = *played.history().start();
    if let Some(mut handicap) = context.settings.of(G::KIND).handicap
        && self::start::<G>(context) == start
    {
        let mut draft = context.draft();
        handicap.receiver = handicap.receiver.other();
        draft.settings.of_mut(G::KIND).handicap = Some(handicap);
        let before = context.swap(draft);
        start = self::start(context);
        context.swap(before);
    }
    let mut sheet = Scoresheet::new(start);
    (sheet.seats, sheet.terms) = (played.seats.clone(), played.terms);
    sheet.seats.reverse();
    if context.settings.is_adaptive {
        sheet.seats.iter_mut().for_each(|seat| seat.strength = context.strength(G::KIND));
    }
    sheet.terms.time_controls.reverse();
    sheet.seed = context.take_seed();
    sheet
}

/// A record as a game to go on with, between the menu's players, and a notice of what the reader skipped or
/// assumed.
pub fn of_record(record: &Record, context: &Context) -> Result<(Save, Option<String>), RecordError> {
    with_game!(record.game, G => {
        let Reading { mut sheet, remarks } = record.reading::<G>()?;
        seat_players(&mut sheet, context);
        sheet.seed = context.next_seed;
        // Nobody knows how its moves were found.
        sheet.is_assisted = true;
        Ok((Save::of(&sheet), context.texts().remarks(&remarks)))
    })
}

/// Both players in `width` columns, the one who opens first, with as much about them as fits.
pub fn caption<G: Game>(sheet: &Scoresheet<G>, texts: &Texts, width: i32) -> String {
    let sides = [G::FIRST, G::FIRST.other()];
    let who = |side: Side| {
        let seat = sheet.seat(side);
        match (seat.known_name(), seat.is_human()) {
            (Some(name), true) => name.to_owned(),
            (Some(name), false) => format!("{name}, {}", texts.strength(seat.strength)),
            (None, true) => texts.menu.players[0].to_owned(),
            (None, false) => texts.strength(seat.strength),
        }
    };
    let with_sides = sides.map(|side| format!("{} ({})", texts.play.sides[side.index()], who(side)));
    let fitting =
        [with_sides.join("   "), sides.map(who).join(" - ")].into_iter().find(|line| width_of(line) <= width);
    let shortest = || {
        let name = |side| sheet.seat(side).known_name().map_or_else(|| who(side), str::to_owned);
        sides.map(|side| fitted(&name(side), (width - 3) / 2)).join(" - ")
    };
    fitted(&fitting.unwrap_or_else(shortest), width)
}
