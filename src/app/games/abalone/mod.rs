//! Abalone on screen.

mod blocks;
mod board;
pub(super) mod entry;
mod handicap;
mod lessons;
mod miniature;
mod motifs;
mod places;
mod round;
mod score;
mod slab;
mod tutorial;

use core::time::Duration;

use super::{BoardPoint, Exercise, Presentation, Presented, TypedView};
use crate::app::text::{GameTexts, Texts};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::keys;
use crate::app::ui::screen::Screen;
use crate::pc::speaker::Tune;
use crate::prelude::*;
use crate::rules::abalone::{Cell, Move};
use crate::rules::{Abalone, Game};
use crate::store::settings::Handicap;

const MOTION: Duration = Duration::from_millis(300);

impl Presented for Abalone {
    type Point = Cell;
    type Entry = entry::MarbleSelection;

    const PRESENTATION: Presentation = Presentation {
        title_art: include_str!("title.txt"),
        tutor_keys: keys::NONE,
        board_colour: slab::WOOD,
        arrows: Cell::ARROWS,
        score_tune: Tune::Ejection,
        record_extension: "apgn",
        tournament_layout: Some("belgian-daisy"),
        pieces: &['b', 'w'],
        lessons_by_theme: [3, 4, 4, 2],
    };
    const LESSONS: &'static [&'static [Exercise<Self>]] = lessons::LESSONS;

    fn texts(texts: &Texts) -> &GameTexts {
        &texts.abalone.game
    }

    fn motif_text(motif: motifs::Motif, texts: &Texts) -> String {
        motifs::text(motif, &texts.abalone.motifs)
    }

    fn draw_miniature(canvas: &mut Canvas, area: Area, position: &Abalone) {
        miniature::draw(canvas, area, position);
    }

    fn with_handicap(&self, handicap: Handicap) -> Option<Self> {
        handicap::give(self, handicap)
    }

    fn sketch(pieces: &mut dyn Iterator<Item = (Cell, char)>) -> Self {
        let mut sketch = Abalone::start();
        (sketch.own, sketch.theirs) = Default::default();
        for (cell, letter) in pieces {
            let marbles =
                if letter == sketch.mover().letter() { &mut sketch.own } else { &mut sketch.theirs };
            *marbles |= cell.bit();
        }
        sketch
    }

    fn motion_length(_played: Move, _entered: bool) -> Duration {
        MOTION
    }

    fn draw_board(canvas: &mut Canvas, view: &TypedView<Self>) {
        board::draw(canvas, view);
    }

    fn draw_score(canvas: &mut Canvas, area: Area, view: &TypedView<Self>, texts: &Texts) {
        score::draw(canvas, area, &view.position, &texts.abalone);
    }

    fn rules_screen(now: Duration) -> Box<dyn Screen> {
        Box::new(tutorial::Tutorial::new(now))
    }
}
