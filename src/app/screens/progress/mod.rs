//! The page of the player's progress: rating, mistakes and results.

mod graph;
mod training;

use core::fmt::Display;

use crate::app::context::{Context, View};
use crate::app::games::table::{other_game, title_of};
use crate::app::screens::practice::Contents;
use crate::app::screens::retry::Retry;
use crate::app::screens::seating;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part};
use crate::app::ui::dialogs::Question;
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::move_list::{self, ListRow};
use crate::app::ui::screen::{Bindings, Handler, Next, Screen};
use crate::app::ui::zones;
use crate::engine::Strength;
use crate::engine::puzzle::Listed;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{GameKind, Outcome};
use crate::sheet::{Player, Seat};
use crate::store::profile::{GameResult, Progress};

const FIGURES: Area = Area::new(0, 0, 32, 10);
const GRAPH: Area = Area::new(32, 0, 48, 10);
const RESULTS: Area = zones::DESK.below(16);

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
    pub fn new(game: GameKind, context: &mut Context) -> ProgressPage {
        context.library.refresh_profile();
        ProgressPage { game, selected: 0 }
    }

    fn jump(&mut self, jump: Jump, context: &mut Context) {
        self.selected = jump.from(self.selected, context.view().progress(self.game).results.len());
    }

    /// A game that is under way is not left without a word.
    fn play_match(&mut self, context: &mut Context) -> Next {
        let (game, texts) = (self.game, &context.texts().progress);
        if !context.game().is_under_way() {
            return matched_game(game, context);
        }
        let start = Handler::plain(move |context| matched_game(game, context));
        Next::open(Question::grave(texts.new_game, texts.new_game_remark, start))
    }

    fn retry(&mut self, context: &mut Context) -> Next {
        context.library.refresh_profile();
        let view = context.view();
        if let Some(retry) = Retry::of_own_puzzles(self.game, &view) {
            return Next::open(retry);
        }
        context.inform(&training::lack_of_puzzles(&view.progress(self.game).training, &view));
        Next::Stay
    }

    fn draw_page(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, progress) = (view.texts, view.progress(self.game));
        zones::draw_desk(canvas);
        draw_figures(canvas, self.game, progress, texts);
        let ratings = progress.rated().map(|(_, rating)| rating);
        let ratings: Vec<u16> = [progress.first_rating()].into_iter().chain(ratings).collect();
        let inner = canvas.frame(GRAPH, texts.progress.rating);
        if ratings.len() > 1 {
            graph::draw(canvas, inner, &ratings);
            canvas.mark(GRAPH, Part::Figure);
        } else {
            canvas.paragraph(inner.below(2), texts.progress.how_to_start, Colour::White);
        }
        training::draw(canvas, self.game, view, legend);
        let row = |index: usize| result_row(progress, index, view);
        move_list::draw_rows(
            canvas,
            RESULTS,
            texts.progress.results,
            progress.results.len(),
            Some(self.selected),
            &row,
        );
        legend.draw_messages(
            canvas,
            texts.progress.own_scale,
            &["play-match", "up", "down", "other-game", "back"],
        );
        zones::draw_caption(canvas, texts.actions.progress.full);
    }
}

/// One game against the matching skill, whatever the menu's players and the level are.
fn matched_game(game: GameKind, context: &mut Context) -> Next {
    let mut sheet = seating::new_game(game, context);
    let person = sheet.lone_human().unwrap_or(game.first());
    let skill = Strength::Skill(context.view().progress(game).matching_skill());
    let name = context.settings().names[person.index()].to_string();
    sheet.seats[person.index()] = Seat { name, ..Seat::new(Player::Human, skill) };
    sheet.seats[person.other().index()] = Seat::new(Player::Computer, skill);
    Next::play(context.start(sheet))
}

/// As `620 (+120)`.
pub fn rating_change(before: u16, after: u16) -> String {
    format!("{after} ({:+})", i32::from(after) - i32::from(before))
}

fn draw_figures(canvas: &mut Canvas, game: GameKind, progress: &Progress, texts: &Texts) {
    let labels = &texts.progress;
    let count = |kind| progress.results.iter().filter(|result| kind_of(result) == kind).count().to_string();
    let best = progress.rated().map(|(_, rating)| rating).max();
    let solved = Listed::all(game).filter(|puzzle| progress.has_solved(puzzle.position));
    let lines = [
        (labels.rating, progress.rating().to_string()),
        (labels.best, best.map_or("-".to_owned(), |rating| rating.to_string())),
        (labels.matching, texts.strength(Strength::Skill(progress.matching_skill()))),
        (labels.totals[0], count(0)),
        (labels.totals[1], count(1)),
        (labels.totals[2], count(2)),
        (labels.rated, progress.rated().count().to_string()),
        (labels.solved, solved.count().to_string()),
    ];
    let inner = canvas.frame(FIGURES, &title_of(game));
    for ((label, value), row) in lines.into_iter().zip(0..) {
        draw_figure(canvas, inner.row(row), label, &value, Colour::LightGreen);
    }
}

fn draw_figure(canvas: &mut Canvas, line: Area, label: &str, value: &dyn Display, colour: Colour) {
    let rest = canvas.text(line, label, Colour::White);
    canvas.text_right(rest, &value.to_string(), colour);
}

/// The result that has `index` newer ones.
fn result_row(progress: &Progress, index: usize, view: &View) -> ListRow {
    let (texts, place) = (view.texts, progress.results.len() - 1 - index);
    let (result, before) = (&progress.results[place], progress.rating_before(place));
    let text = format!(
        " {:<18}{:<7}{:<20}{:<10}{}",
        view.date_text(result.date).unwrap_or_default(),
        texts.play.sides[result.side.index()],
        fill(texts.progress.against, &[&texts.strength(result.opponent)]),
        texts.progress.outcomes[kind_of(result)],
        result.rating.map_or(texts.progress.unrated.to_owned(), |after| rating_change(before, after)),
    );
    let colour = if result.rating.is_some() { Colour::White } else { Colour::LightGrey };
    ListRow { text, colour }
}

impl Screen for ProgressPage {
    fn bindings(&self, view: &View) -> Bindings {
        let (texts, other) = (view.texts, other_game(self.game));
        let mut table = Bindings::<Self>::new();
        table.add("play-match", keys::ACCEPT, &texts.actions.play_match, Self::play_match);
        table.add("retry", keys::of_arrow(Arrow::Left), &texts.actions.own_puzzles, Self::retry);
        if let Some((theme, ..)) = view.progress(self.game).training.commonest_mistake() {
            table.add(
                "lessons",
                keys::of_arrow(Arrow::Right),
                &texts.actions.lesson_on_it,
                move |page, context| Next::open(Contents::of_theme(page.game, theme, &context.view())),
            );
        }
        table.add(
            "other-game",
            keys::NEXT | keys::PREVIOUS | Shortcut::Tab,
            &texts.game(other).go_over,
            move |page, _| *page = ProgressPage { game: other, selected: 0 },
        );
        table.add("back", keys::BACK, &texts.actions.back, |_, _| Next::Close);
        list::bind_lines(&mut table, texts, Self::jump);
        let results = view.progress(self.game).results.len();
        list::bind_pages(&mut table, texts, RESULTS.inner().height as usize, results, Self::jump);
        table.finish()
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.training.help
    }

    fn choose(&mut self, line: usize, _context: &mut Context) -> Next {
        self.selected = line;
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_page(canvas, view, legend);
    }
}
