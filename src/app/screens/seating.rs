//! Seating the players at a new game, and naming them on screen. The settings are read here, once.

use crate::app::context::{Context, View};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{fitted, width_of};
use crate::app::ui::screen::{FirstScreen, Next};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition, GameKind, NamedStart, Side};
use crate::sheet::{Claim, Scoresheet, Seat};
use crate::store::settings::{Handicap, Settings};

/// The game that menu 1 starts.
pub fn new_game(game: GameKind, context: &mut Context) -> Scoresheet {
    game_from(start(game, &context.view()), context)
}

/// Where new games start.
pub fn start(game: GameKind, view: &View) -> AnyPosition {
    let chosen = view.preferences.settings.of(game);
    let parse = |text: &str| AnyPosition::parse(game, text, chosen.win).ok();
    view.next_game.position.as_deref().and_then(parse).unwrap_or_else(|| {
        let start = parse(chosen.layout.map_or(game.start(), |layout| layout.text));
        let start = start.unwrap_or(AnyPosition::start(game));
        chosen.handicap_in_force().and_then(|handicap| start.with_handicap(handicap)).unwrap_or(start)
    })
}

/// The menu's players, with their names.
pub fn table(game: GameKind, view: &View) -> [Seat; 2] {
    let settings = &view.preferences.settings;
    Side::BOTH.map(|side| {
        let seat = Seat::new(settings.players[side.index()], view.strength(game));
        if seat.is_human() { Seat { name: settings.names[side.index()].to_string(), ..seat } } else { seat }
    })
}

/// A game from `start`, between the menu's players and on the options' terms.
pub fn game_from(start: AnyPosition, context: &mut Context) -> Scoresheet {
    game_after(&AnyHistory::new(start), context)
}

fn game_after(history: &AnyHistory, context: &mut Context) -> Scoresheet {
    let (mut sheet, settings) = (Scoresheet::of_history(history), *context.settings());
    if settings.is_adaptive {
        context.library.refresh_profile();
    }
    sheet.seats = table(sheet.game(), &context.view());
    sheet.terms.time_controls = [settings.time_control(); 2];
    sheet.terms.repetition_draws = settings.repetition_draws;
    sheet.seed = context.next_game.take_seed();
    sheet
}

/// A sheet for the analysis board: two nameless people, and no clock.
pub fn study_from(start: AnyPosition, context: &mut Context) -> Scoresheet {
    let mut sheet = Scoresheet::new(start);
    sheet.seed = context.next_game.take_seed();
    sheet
}

/// Opens the analysis board on `start`.
pub fn analyse_from(start: AnyPosition, context: &mut Context) -> Next {
    analyse_line(&AnyHistory::new(start), context)
}

/// Opens the analysis board at the end of `line`.
pub fn analyse_line(line: &AnyHistory, context: &mut Context) -> Next {
    let mut study = study_from(line.start(), context);
    for played in line.moves() {
        study.play(played);
    }
    Next::board(context.start(study), FirstScreen::Analysis(line.plies()))
}

/// Starts a new game with the moves of `history`, a line of `source`, and says who plays it. A person who has
/// played `source` against the computer keeps their side. Any other game goes to the menu's players.
pub fn play_on(source: &Scoresheet, history: &AnyHistory, context: &mut Context) -> Next {
    let mut sheet = game_after(history, context);
    if let Some(side) = source.local_human() {
        sheet.seats[side.index()] = source.seat(side).clone();
        let computer = Seat::new(source.seat(side.other()).player, context.view().strength(sheet.game()));
        sheet.seats[side.other().index()] = computer;
    }
    sheet.inherit_from(source);
    start_from_here(sheet, context)
}

/// Starts a game that has moves already, and says who plays it.
pub fn start_from_here(mut sheet: Scoresheet, context: &mut Context) -> Next {
    let texts = context.texts();
    if sheet.ending().is_some() {
        context.refuse(texts.play.nothing_to_play);
        return Next::Stay;
    }
    sheet.standing.is_assisted = true;
    context.inform(&fill(texts.play.new_from_here, &[&caption(&sheet, texts, 50)]));
    Next::play(context.start(sheet))
}

/// The same start and terms, with the colours swapped. A handicap changes colour with its player. What has been
/// chosen for the next game since the settings were `earlier` comes first.
pub fn rematch(earlier: &Settings, context: &mut Context) -> Scoresheet {
    let (played, chosen, view) = (context.game().sheet(), context.settings(), context.view());
    let (game, last_start) = (played.game(), played.history().start());
    let mut sheet = Scoresheet::new(match chosen.of(game) == earlier.of(game) {
        true => with_handicap_swapped(last_start).unwrap_or(last_start),
        false => start(game, &view),
    });
    sheet.seats = played.seats.clone();
    sheet.seats.reverse();
    sheet.terms = played.terms;
    sheet.terms.time_controls.reverse();
    if chosen.time_control() != earlier.time_control() {
        sheet.terms.time_controls = [chosen.time_control(); 2];
    }
    if chosen.repetition_draws != earlier.repetition_draws {
        sheet.terms.repetition_draws = chosen.repetition_draws;
    }
    if chosen.is_adaptive || earlier.is_adaptive || chosen.strength != earlier.strength {
        for seat in &mut sheet.seats {
            seat.strength = view.strength(game);
        }
    }
    sheet.seed = context.next_game.take_seed();
    sheet
}

/// Nothing, unless `start` is a layout with a handicap.
fn with_handicap_swapped(start: AnyPosition) -> Option<AnyPosition> {
    let receiver = Side::BOTH.into_iter().find(|&side| start.score(side) > 0)?;
    let given = Handicap { receiver, points: start.score(receiver) };
    let game = start.game();
    let texts = NamedStart::of(game).map(|layout| layout.text).chain([game.start()]);
    let mut layouts = texts.filter_map(|text| AnyPosition::parse(game, text, start.win()).ok());
    let layout = layouts.find(|layout| layout.with_handicap(given) == Some(start))?;
    layout.with_handicap(Handicap { receiver: receiver.other(), ..given })
}

/// Both players in `width` columns, the one who opens first, with as much about them as fits.
pub fn caption(sheet: &Scoresheet, texts: &Texts, width: i32) -> String {
    let sides = sheet.game().sides();
    let who = |side: Side| {
        let seat = sheet.seat(side);
        let is_unknown =
            !seat.name.is_empty() && sheet.result().is_some() && sheet.standing.claim == Claim::None;
        match seat.known_name() {
            _ if !seat.is_human() => texts.strength(seat.strength),
            Some(name) => name.to_owned(),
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
