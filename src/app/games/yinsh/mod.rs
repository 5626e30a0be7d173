//! YINSH on screen.

mod blocks;
mod board;
mod chapters;
pub(super) mod entry;
mod handicap;
mod lessons;
mod motifs;
mod places;
mod round;
mod score;
mod spots;
mod tutor;

use core::time::Duration;

use super::{BoardPoint, Exercise, Presentation, Presented, TypedView};
use crate::app::text::{GameTexts, Texts};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::keys::{Keys, Shortcut};
use crate::app::ui::screen::Screen;
use crate::pc::speaker::Tune;
use crate::prelude::*;
use crate::rules::yinsh::{Move, Point};
use crate::rules::{Game, Yinsh};
use crate::store::settings::Handicap;

const SLIDE: Duration = Duration::from_millis(400);
/// Three blinks of the adapter.
const ROW_BLINKS: Duration = Duration::from_millis(1_370);

impl Presented for Yinsh {
    type Point = Point;
    type Entry = entry::RingSelection;

    const PRESENTATION: Presentation = Presentation {
        title_art: include_str!("title.txt"),
        tutor_keys: Keys::of(&[Shortcut::Symbol(b'@')]),
        board_colour: places::FELT,
        arrows: Point::ARROWS,
        score_tune: Tune::Success,
        record_extension: "txt",
        tournament_layout: None,
        pieces: &['W', 'B', 'w', 'b'],
        lessons_by_theme: [4, 3, 5, 3],
    };
    const LESSONS: &'static [&'static [Exercise<Self>]] = lessons::LESSONS;

    fn texts(texts: &Texts) -> &GameTexts {
        &texts.yinsh.game
    }

    fn motif_text(motif: motifs::Motif, texts: &Texts) -> String {
        motifs::text(motif, &texts.yinsh.motifs)
    }

    fn with_handicap(&self, handicap: Handicap) -> Option<Self> {
        handicap::give(self, handicap)
    }

    fn sketch(pieces: &mut dyn Iterator<Item = (Point, char)>) -> Self {
        let mut sketch = Yinsh::start();
        for (point, letter) in pieces {
            let sets = if letter.is_ascii_uppercase() { &mut sketch.rings } else { &mut sketch.markers };
            sets[usize::from(letter.eq_ignore_ascii_case(&'w'))] |= point.bit();
        }
        sketch
    }

    fn motion_length(played: Move, entered: bool) -> Duration {
        match played {
            Move::Slide { .. } => SLIDE,
            Move::Remove { .. } if !entered => ROW_BLINKS,
            Move::Place(_) if !entered => SLIDE / 2,
            _ => Duration::ZERO,
        }
    }

    fn draw_board(canvas: &mut Canvas, view: &TypedView<Self>) {
        board::draw(canvas, places::Lattice::InGame, view);
    }

    fn draw_score(canvas: &mut Canvas, area: Area, view: &TypedView<Self>, texts: &Texts) {
        score::draw(canvas, area, view, texts);
    }

    fn rules_screen(_now: Duration) -> Box<dyn Screen> {
        Box::new(tutor::Tutor::default())
    }
}
