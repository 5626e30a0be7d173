//! Abalone on screen.

mod blocks;
mod board;
mod entry;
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

use super::{Exercise, Presented, View};
use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::app::text::{GameTexts, Texts};
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::abalone::{Cell, Move};
use crate::rules::{Abalone, Game};
use crate::store::settings::Handicap;

const MOTION: Duration = Duration::from_millis(300);

impl Presented for Abalone {
    type Point = Cell;
    type Entry = entry::MarbleSelection;

    const TITLE_ART: &'static str = include_str!("title.txt");
    const HAS_TUTOR: bool = false;
    const BOARD_COLOUR: Colour = slab::WOOD;
    const SCORE_TUNE: Tune = Tune::Ejection;
    const RECORD_EXTENSION: &'static str = "apgn";
    const LESSONS: &'static [&'static [Exercise<Self>]] = lessons::LESSONS;
    const TOURNAMENT_LAYOUT: Option<&'static str> = Some("belgian-daisy");
    const PIECES: &'static [char] = &['b', 'w'];

    fn texts(texts: &Texts) -> &GameTexts {
        &texts.abalone.game
    }

    fn motif_text(motif: motifs::Motif, texts: &Texts) -> String {
        motifs::text(motif, &texts.abalone.motifs)
    }

    fn layout_names(texts: &Texts) -> &[&'static str] {
        &texts.abalone.layouts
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

    fn draw_board(canvas: &mut Canvas, view: &View<Self>) {
        board::draw(canvas, view);
    }

    fn draw_score(canvas: &mut Canvas, area: Area, view: &View<Self>, texts: &Texts) {
        score::draw(canvas, area, &view.position, &texts.abalone);
    }

    fn lessons(context: &Context, _typed: Option<char>) -> Box<dyn Screen> {
        Box::new(tutorial::Tutorial::new(context.now))
    }
}
