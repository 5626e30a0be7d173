//! The game that a friend is offered, and its terms in words.

use crate::app::context::{Context, View};
use crate::app::games::table::title_of;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, fitted};
use crate::live::LIVE_PLIES;
use crate::pc::duration::clock_text;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition, NamedStart, Side};
use crate::sheet::{Friend, Identity, Scoresheet};
use crate::store::settings::Settings;

const LABEL_WIDTH: i32 = 13;

/// A game from the end of `history`, on the options' terms. By post there are no clocks.
pub fn draft(history: &AnyHistory, friend: Friend, settings: &Settings) -> Scoresheet {
    let mut sheet = Scoresheet::new(history.start());
    sheet.friend = Some(friend);
    sheet.seats[friend.side.other().index()].name = settings.own_name().to_string();
    sheet.terms.repetition_draws = settings.repetition_draws;
    if !friend.is_by_post {
        sheet.terms.time_controls = [settings.time_control(); 2];
        sheet.terms.ply_limit = Some(LIVE_PLIES);
    }
    for played in history.moves() {
        sheet.play(played);
    }
    sheet
}

/// The same for a live game, with the origin that both copies will have.
pub fn proposal(history: &AnyHistory, friends_side: Side, context: &mut Context) -> Scoresheet {
    let mut sheet = draft(history, Friend::new(friends_side, false), context.settings());
    sheet.identity = Identity::new(context.library.new_id());
    sheet
}

/// A line for each. `own` is the side of the player here. Returns the rows below them.
pub fn draw(canvas: &mut Canvas, mut area: Area, sheet: &Scoresheet, own: Side, view: &View) -> Area {
    for (label, value) in lines(sheet, own, view) {
        draw_line(canvas, area.row(0), label, &value);
        area = area.below(1);
    }
    area
}

pub fn draw_line(canvas: &mut Canvas, line: Area, label: &str, value: &str) {
    canvas.text(line, label, Colour::LightCyan);
    canvas.text(line.indented(LABEL_WIDTH), &fitted(value, line.width - LABEL_WIDTH), Colour::White);
}

fn lines(sheet: &Scoresheet, own: Side, view: &View) -> Vec<(&'static str, String)> {
    let (texts, own_name) = (view.texts, view.preferences.settings.own_name());
    let (words, start, game) = (&texts.friend, sheet.history().start(), sheet.game());
    let [game_label, start_label, win_label, clock_label, repetition_label, moves_label] = words.terms;
    let player = |side: Side| match sheet.seat(side).known_name() {
        None if side == own && own_name.is_empty() => words.you.to_owned(),
        name if side == own => format!("{} ({})", words.you, name.unwrap_or(&own_name)),
        name => name.unwrap_or(words.your_friend).to_owned(),
    };
    let clock = |side: Side| match sheet.terms.time_controls[side.index()] {
        Some(control) => clock_text(control.initial, control.increment),
        None => texts.actions.no.full.to_lowercase(),
    };
    let mut clocks = game.sides().map(clock).to_vec();
    clocks.dedup();
    let answer = if sheet.terms.repetition_draws { words.draws } else { words.plays_on };
    let mut lines = vec![(game_label, title_of(game))];
    lines.extend(game.sides().map(|side| (texts.play.sides[side.index()], player(side))));
    lines.extend([
        (start_label, start_text(start, texts)),
        (win_label, start.win().to_string()),
        (clock_label, clocks.join(" - ")),
        (repetition_label, answer.to_owned()),
    ]);
    if let Some(side) = game.sides().into_iter().find(|&side| start.score(side) > start.score(side.other())) {
        let (name, lead) = (texts.play.sides[side.index()], start.score(side) - start.score(side.other()));
        lines.push((texts.game(game).handicap.full, fill(texts.options.head_start, &[&lead, &name])));
    }
    if sheet.plies() > 0 {
        lines.push((moves_label, sheet.plies().to_string()));
    }
    let limit = sheet.terms.ply_limit.filter(|&limit| limit != LIVE_PLIES);
    lines.extend(limit.map(|limit| (words.limit, limit.to_string())));
    lines
}

fn start_text(start: AnyPosition, texts: &Texts) -> String {
    let game = start.game();
    let is_start = |text: &str| AnyPosition::parse(game, text, start.win()).ok() == Some(start);
    match NamedStart::of(game).find(|layout| is_start(layout.text)) {
        Some(layout) => texts.layout(layout).to_owned(),
        None if is_start(game.start()) => texts.friend.usual_start.to_owned(),
        None => texts.friend.own_start.to_owned(),
    }
}
