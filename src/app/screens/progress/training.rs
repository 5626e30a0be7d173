//! What the reviews have found: the puzzles that are due, the commonest mistake, and each game's accuracy.

use super::draw_figure;
use crate::app::context::View;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, Part};
use crate::app::ui::legend::Legend;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::GameKind;
use crate::store::profile::{ReviewedGame, Training};

const MISTAKES: Area = Area::new(0, 10, 40, 6);
const ACCURACY: Area = Area::new(40, 10, 40, 6);
const BAR_WIDTH: i32 = 3;

pub fn draw(canvas: &mut Canvas, game: GameKind, view: &View, legend: &Legend) {
    let (texts, training) = (view.texts, &view.progress(game).training);
    draw_mistakes(canvas, game, training, view);
    legend.draw_in_frame(canvas, Area { width: MISTAKES.width / 2, ..MISTAKES }, "retry");
    legend.draw_in_frame(canvas, MISTAKES.indented(MISTAKES.width / 2), "lessons");
    let inner = canvas.frame(ACCURACY, texts.training.accuracy);
    if training.games.is_empty() {
        canvas.paragraph(inner, texts.training.how_to_start, Colour::White);
    } else {
        draw_accuracy(canvas, inner, &training.games);
        canvas.mark(ACCURACY, Part::Figure);
    }
}

/// That no puzzle is due, and when one will be.
pub fn lack_of_puzzles(training: &Training, view: &View) -> String {
    let (texts, today) = (&view.texts.training, view.today());
    match training.puzzles.iter().map(|puzzle| puzzle.days_to_wait(today)).min() {
        None => texts.no_puzzle.to_owned(),
        Some(..=1) => texts.next_tomorrow.to_owned(),
        Some(days) => fill(texts.next_in, &[&days]),
    }
}

fn draw_mistakes(canvas: &mut Canvas, game: GameKind, training: &Training, view: &View) {
    let texts = view.texts;
    let (labels, due) = (&texts.training, training.due(view.today()).count());
    let inner = canvas.frame(MISTAKES, &fill(labels.mistakes, &[&training.learnt]));
    draw_figure(
        canvas,
        inner.row(0),
        labels.due,
        &due,
        if due > 0 { Colour::Yellow } else { Colour::LightGreen },
    );
    draw_figure(canvas, inner.row(1), labels.later, &(training.puzzles.len() - due), Colour::LightGreen);
    if let Some((theme, count)) = training.commonest_mistake() {
        draw_figure(canvas, inner.row(2), labels.commonest, &count, Colour::LightGreen);
        canvas.text(inner.row(3).indented(2), texts.game(game).points.themes[theme as usize], Colour::Yellow);
    }
}

/// The last games that fit, each as a bar over its figure.
fn draw_accuracy(canvas: &mut Canvas, area: Area, games: &[ReviewedGame]) {
    let room = (area.width + 1) / (BAR_WIDTH + 1);
    let figures = area.row(area.height - 1);
    for (game, place) in games[games.len().saturating_sub(room as usize)..].iter().zip(0..) {
        let column = Area { width: BAR_WIDTH, ..figures.indented(place * (BAR_WIDTH + 1)) };
        let percent = game.accuracy.min(100);
        canvas.text_right(column, &percent.to_string(), Colour::LightCyan);
        let height = (i32::from(percent) * 2 * (area.height - 1) + 50) / 100;
        let bar = Area { y: 2 * column.y - height, height, ..column };
        for (x, half_row) in bar.cells() {
            canvas.pixel(x, half_row, Colour::Cyan);
        }
    }
}
