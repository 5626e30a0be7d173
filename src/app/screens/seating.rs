//! Starting a new game, with its players and its terms. The settings are read here, once.

use super::players;
use crate::app::context::{Context, View};
use crate::app::text::fill;
use crate::app::ui::screen::{FirstScreen, Next};
use crate::rules::{AnyHistory, AnyPosition, GameKind, NamedStart, Side};
use crate::sheet::{Friend, Scoresheet, Seat};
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

/// A game from `start`, between the menu's players and on the options' terms.
pub fn game_from(start: AnyPosition, context: &mut Context) -> Scoresheet {
    game_after(&AnyHistory::new(start), context)
}

fn game_after(history: &AnyHistory, context: &mut Context) -> Scoresheet {
    let (mut sheet, settings) = (Scoresheet::of_history(history), *context.settings());
    if settings.is_adaptive {
        context.library.refresh_profile();
    }
    sheet.seats = players::table(sheet.game(), &context.view());
    players::set_clocks(&mut sheet, settings.time_control(), &context.view());
    sheet.terms.repetition_draws = settings.repetition_draws;
    sheet.seed = context.next_game.take_seed();
    sheet
}

/// A sheet for the analysis board: two nameless people, and no clock.
pub fn study_of(line: &AnyHistory, context: &mut Context) -> Scoresheet {
    let mut sheet = Scoresheet::of_history(line);
    sheet.seed = context.next_game.take_seed();
    sheet
}

/// Opens the analysis board on `start`.
pub fn analyse_from(start: AnyPosition, context: &mut Context) -> Next {
    analyse_line(&AnyHistory::new(start), context)
}

/// Opens the analysis board at the end of `line`.
pub fn analyse_line(line: &AnyHistory, context: &mut Context) -> Next {
    let study = study_of(line, context);
    Next::board(context.start(study), FirstScreen::Analysis(line.plies()))
}

/// Starts a new game with the moves of `history`, a line of `source`, and says who plays it. A person who has
/// played `source` against the computer keeps their side. Any other game goes to the menu's players.
pub fn play_on(source: &Scoresheet, history: &AnyHistory, context: &mut Context) -> Next {
    let mut sheet = game_after(history, context);
    if let Some(side) = source.local_human() {
        sheet.seats[side.index()] = source.seat(side).clone();
        let (view, opponent) = (context.view(), source.seat(side.other()));
        let is_here = |side| view.next_game.guest(side).is_some_and(|guest| guest.spec == opponent.spec);
        sheet.seats[side.other().index()] = match Side::BOTH.into_iter().any(is_here) {
            true => opponent.clone(),
            false => players::engine(side.other(), sheet.game(), &view),
        };
        players::set_clocks(&mut sheet, context.settings().time_control(), &view);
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
    context.inform(&fill(texts.play.new_from_here, &[&players::caption(&sheet, texts, 50)]));
    Next::play(context.start(sheet))
}

/// The same start and terms, with the colours swapped. A handicap changes colour with its player.
pub fn swapped(played: &Scoresheet) -> Scoresheet {
    let start = played.history().start();
    let mut sheet = Scoresheet::new(with_handicap_swapped(start).unwrap_or(start));
    sheet.seats = played.seats.clone();
    sheet.seats.reverse();
    sheet.terms = played.terms;
    sheet.terms.time_controls.reverse();
    sheet.friend = played.friend.map(|friend| Friend::new(friend.side.other(), friend.is_by_post));
    sheet
}

/// The same, but what has been chosen for the next game since the settings were `earlier` comes first.
pub fn rematch(earlier: &Settings, context: &mut Context) -> Scoresheet {
    let (played, chosen, view) = (context.game().sheet(), context.settings(), context.view());
    let (game, mut sheet) = (played.game(), swapped(played));
    if chosen.of(game) != earlier.of(game) {
        let last = core::mem::replace(&mut sheet, Scoresheet::new(start(game, &view)));
        sheet.seats = last.seats;
        sheet.terms = last.terms;
    }
    if chosen.time_control() != earlier.time_control() {
        // An engine's own clock is found by the side that it had.
        let mut retimed = played.clone();
        players::set_clocks(&mut retimed, chosen.time_control(), &view);
        sheet.terms.time_controls = swapped(&retimed).terms.time_controls;
    }
    if has_chosen_other_engines(earlier, chosen, &sheet.seats) {
        for (side, seat) in
            Side::BOTH.into_iter().zip(&mut sheet.seats).filter(|(_, seat)| seat.is_computer())
        {
            *seat = players::computer(side, game, &view);
        }
        players::settle_engines(&mut sheet.seats, &view);
    }
    if chosen.repetition_draws != earlier.repetition_draws {
        sheet.terms.repetition_draws = chosen.repetition_draws;
    }
    sheet.seed = context.next_game.take_seed();
    sheet
}

/// Matching the player's rating chooses anew each time. The PC's processor needs no new seat to take effect.
fn has_chosen_other_engines(earlier: &Settings, chosen: &Settings, seats: &[Seat; 2]) -> bool {
    let choice = |settings: &Settings| (settings.strength, settings.own_strengths, settings.own_cpus);
    let has_own_processor = seats.iter().any(|seat| seat.processor.is_some());
    chosen.is_adaptive
        || earlier.is_adaptive
        || choice(chosen) != choice(earlier)
        || has_own_processor && chosen.cpu != earlier.cpu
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
