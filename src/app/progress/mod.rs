//! The page of the player's progress: rating, graph and results.

mod graph;

use super::canvas::{Area, Canvas};
use super::context::Context;
use super::dialogs::list;
use super::games::Presented;
use super::input::{Arrow, Command, Input};
use super::move_list::{self, Row};
use super::profile::rating_change;
use super::screen::{Next, Opened, Screen};
use super::text::{Texts, fill};
use super::{seating, zones};
use crate::engine::puzzle::Listed;
use crate::engine::{Playable, Strength};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{GameKind, Outcome, with_game};
use crate::sheet::Player;
use crate::store::profile::{GameResult, Progress};

const FIGURES: Area = Area::new(0, 0, 32, 12);
const GRAPH: Area = Area::new(32, 0, 48, 12);
const RESULTS: Area = zones::DESK.below(12);

pub struct ProgressPage {
    game: GameKind,
    /// Among the results, the newest first.
    selected: usize,
}

/// 0 for a win, 1 for a draw and 2 for a loss.
fn kind_of(result: &GameResult) -> usize {
    match result.outcome {
        Outcome::Win(winner) if winner == result.side => 0,
        Outcome::Draw => 1,
        Outcome::Win(_) => 2,
    }
}

impl ProgressPage {
    pub fn new(context: &mut Context) -> ProgressPage {
        context.read_profile();
        ProgressPage { game: context.game, selected: 0 }
    }

    fn other_game(&self) -> GameKind {
        let mut other = self.game;
        list::turn(&mut other, GameKind::ALL, true);
        other
    }

    fn draw_for<G: Presented>(&self, canvas: &mut Canvas, context: &Context) {
        let (texts, progress) = (context.texts(), context.profile.of(G::KIND));
        zones::draw_desk(canvas);
        draw_figures::<G>(canvas, progress, texts);
        let ratings = progress.rated().map(|(_, rating)| rating);
        let ratings: Vec<u16> = [Progress::first_rating::<G>()].into_iter().chain(ratings).collect();
        let inner = canvas.frame(GRAPH, texts.progress.rating);
        if ratings.len() > 1 {
            graph::draw(canvas, inner, &ratings);
        } else {
            canvas.paragraph(inner.below(2), texts.progress.how_to_start, Colour::White);
        }
        let row = |index: usize| result_row::<G>(progress, index, context);
        move_list::draw_rows(
            canvas,
            RESULTS,
            texts.progress.results,
            progress.results.len(),
            Some(self.selected),
            &row,
        );
        let other = self.other_game().name().to_uppercase();
        let play = fill(texts.progress.play, &[&progress.matching_skill::<G>()]);
        let keys = [
            (texts.keys.enter, play.as_str(), Command::Confirm),
            ("8 2", texts.progress.results, Command::Step(Arrow::Down)),
            ("+", other.as_str(), Command::Plus),
            ("0", texts.keys.back, Command::Back),
        ];
        zones::draw_legend(canvas, texts.progress.own_scale, &keys);
        zones::draw_caption(canvas, texts.learning.progress[0]);
    }
}

/// One game against the matching skill, whatever the menu's players and the level are.
fn matched_game<G: Presented>(context: &mut Context) -> Next {
    context.game = G::KIND;
    let mut sheet = seating::new_game::<G>(context);
    if sheet.lone_human().is_none() {
        sheet.seats[G::FIRST.index()].player = Player::Human;
        sheet.seats[G::FIRST.other().index()] = Default::default();
        sheet.seats[G::FIRST.other().index()].player = Player::Computer;
    }
    let skill = context.profile.of(G::KIND).matching_skill::<G>();
    sheet.seats.iter_mut().for_each(|seat| seat.strength = Strength::Skill(skill));
    Next::Play(Opened::new(&sheet))
}

fn draw_figures<G: Playable>(canvas: &mut Canvas, progress: &Progress, texts: &Texts) {
    let labels = &texts.progress;
    let count = |kind| progress.results.iter().filter(|result| kind_of(result) == kind).count().to_string();
    let best = progress.rated().map(|(_, rating)| rating).max();
    let solved = Listed::all::<G>().filter(|puzzle| progress.has_solved(puzzle.position));
    let lines = [
        (0, labels.rating, progress.rating::<G>().to_string()),
        (1, labels.best, best.map_or("-".to_owned(), |rating| rating.to_string())),
        (2, labels.matching, texts.strength(Strength::Skill(progress.matching_skill::<G>()))),
        (4, labels.totals[0], count(0)),
        (5, labels.totals[1], count(1)),
        (6, labels.totals[2], count(2)),
        (7, labels.rated, progress.rated().count().to_string()),
        (9, labels.solved, solved.count().to_string()),
    ];
    let inner = canvas.frame(FIGURES, &G::KIND.name().to_uppercase());
    for (row, label, value) in lines {
        let rest = canvas.text(inner.row(row), label, Colour::White);
        canvas.text_right(rest, &value, Colour::LightGreen);
    }
}

/// The result that has `index` newer ones.
fn result_row<G: Playable>(progress: &Progress, index: usize, context: &Context) -> Row {
    let (texts, place) = (context.texts(), progress.results.len() - 1 - index);
    let (result, earlier) = (&progress.results[place], &progress.results[..place]);
    let before =
        earlier.iter().rev().find_map(|earlier| earlier.rating).unwrap_or(Progress::first_rating::<G>());
    let text = format!(
        " {:<18}{:<7}{:<20}{:<10}{}",
        context.date_text(result.date).unwrap_or_default(),
        texts.play.sides[result.side.index()],
        fill(texts.progress.against, &[&texts.strength(result.opponent)]),
        texts.progress.outcomes[kind_of(result)],
        result.rating.map_or(texts.progress.unrated.to_owned(), |after| rating_change(before, after)),
    );
    let colour = if result.rating.is_some() { Colour::White } else { Colour::LightGrey };
    Row { text, colour, command: Command::Choose(index) }
}

impl Screen for ProgressPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let count = context.profile.of(self.game).results.len();
        match input.command {
            Some(Command::Back) => return Next::Close,
            Some(Command::Confirm) => return with_game!(self.game, G => matched_game::<G>(context)),
            Some(Command::Plus | Command::Minus | Command::Tab) => {
                (self.game, self.selected) = (self.other_game(), 0)
            }
            Some(Command::Step(arrow)) => self.selected = list::moved(self.selected, count, arrow),
            Some(Command::Choose(index)) => self.selected = index,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        with_game!(self.game, G => self.draw_for::<G>(canvas, context));
    }
}
