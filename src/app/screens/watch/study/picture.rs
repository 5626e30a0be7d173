//! What the viewer of a study shows: the game, or the standings.

use super::{Board, Stage, StudyViewer};
use crate::app::context::View;
use crate::app::screens::clocks;
use crate::app::screens::watch::picture::{Picture, draw_speed};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Canvas, fitted, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;

impl StudyViewer {
    pub(super) fn draw_study(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        match &self.board {
            Some(board) if !self.shows_table() => self.draw_game(canvas, board, view, legend),
            _ => self.draw_table(canvas, view.texts, legend),
        }
        if let Some(board) = &self.board {
            let count = fill(view.texts.study.game, &[&board.bout.number, &self.scores.planned]);
            canvas.text_right(zones::STATUS.inset(1, 0), &count, Colour::Black);
        }
    }

    fn draw_game(&self, canvas: &mut Canvas, board: &Board, view: &View, legend: &Legend) {
        let picture = Picture {
            sheet: &board.bout.sheet,
            table: &board.table,
            figures: board.figures.each_ref().map(Option::as_ref),
            usual_machine: None,
            pace: Some(self.pace),
            keys: &["pause", "standings"],
            caption: Some(&self.points_of(board)),
        };
        picture.draw(canvas, view, legend);
        clocks::draw_noted(canvas, view, picture.sheet, picture.sheet.plies());
    }

    /// Those of the two engines on the board, which keep their order when they change colours.
    fn points_of(&self, board: &Board) -> String {
        let mut sides = Side::BOTH;
        sides.sort_by_key(|side| board.bout.engines[side.index()]);
        let parts = sides.map(|side| {
            let points = self.scores.engines[board.bout.engines[side.index()]].points_of_games();
            let room = zones::CAPTION.width / 2 - 2 - width_of(&points);
            format!("{} {points}", fitted(&board.bout.sheet.seat(side).name, room))
        });
        parts.join("  ")
    }

    fn draw_table(&self, canvas: &mut Canvas, texts: &Texts, legend: &Legend) {
        let board = self.board.as_ref().filter(|_| self.stage != Stage::Over);
        self.scores.draw(canvas, self.first_line, board.map_or(&[], |board| &board.bout.engines), texts);
        let news = match board {
            _ if self.stage == Stage::Over && self.pace.is_held() => texts.study.over.to_owned(),
            _ if self.stage == Stage::Over => format!("{} {}", texts.study.over, texts.study.closes),
            Some(board) => news_of(board, texts),
            None => String::new(),
        };
        let names = ["pause", "next-game", "standings", "page-up", "page-down", "back"];
        legend.draw_messages(canvas, &fitted(&news, zones::PROMPT.width), &names);
        draw_speed(canvas, self.pace, texts);
    }
}

/// Who plays the game, and how it stands.
fn news_of(board: &Board, texts: &Texts) -> String {
    let sheet = &board.bout.sheet;
    let [first, second] = sheet
        .game()
        .sides()
        .map(|side| format!("{} ({})", fitted(&sheet.seat(side).name, 16), texts.play.sides[side.index()]));
    let state = match sheet.result() {
        Some(outcome) => texts.verdict(outcome),
        None => fill(texts.ending.moves, &[&sheet.plies()]),
    };
    format!("{first} - {second}. {state}.")
}
