//! Menu 6: pages of text under diagrams that the real rules play.

use core::time::Duration;

use super::MOTION;
use super::board::{Hexagon, Marbles, lay_move};
use crate::app::context::{Context, View};
use crate::app::games::Fraction;
use crate::app::games::spots::Role;
use crate::app::screens::practice::Practice;
use crate::app::text::{TUTORIAL_PAGES, TutorialPage};
use crate::app::ui::canvas::{Area, Canvas, Part};
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::keys;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::abalone::{Cell, Move};
use crate::rules::{Abalone, Game};

/// A diagram shows rows G to C through this window.
const BAND: Area = Area::new(0, 1, 64, 11);
const BAND_BOARD: Hexagon = Hexagon::unlabelled((30, 6));
/// A diagram rests this long before its moves, and again after them.
const PAUSE: Duration = Duration::from_millis(1_600);

enum Figure {
    None,
    OpeningPosition,
    /// Rows G to C, and a move of Black on each of G, E and C.
    Band(&'static str, [&'static str; 3]),
}

const FIGURES: [Figure; TUTORIAL_PAGES] = [
    Figure::OpeningPosition,
    Figure::Band("..b..../......../..bb...../......../bbb....", ["g5g6", "e3e4", "c1c2"]),
    Figure::Band("bb...../......../......bbb/......../bbbb...", ["g3g4f3", "e7e9f7", "c3c4d4"]),
    Figure::Band(".bbw.../......../..bbbw.../......../bbbww..", ["g4g5", "e3e4", "c1c2"]),
    Figure::Band("..bw.../......../..bbww.../......../bbbbwww", ["g5g6", "e3e4", "c2c3"]),
    Figure::Band("....bbw/......../....bbbww/......../..bbbwb", ["g7g8", "e5e6", "c3c4"]),
    Figure::None,
    Figure::None,
];

fn band_position(rows: &str) -> Abalone {
    Abalone::parse(&format!("w..../....../{rows}/....../..... b 0 0"), 5)
        .expect("a diagram is a valid position")
}

pub struct Tutorial {
    page: usize,
    opened_at: Duration,
}

impl Tutorial {
    pub fn new(now: Duration) -> Tutorial {
        Tutorial { page: 0, opened_at: now }
    }

    fn turn_page(&mut self, context: &mut Context) -> Next {
        if self.page + 1 == TUTORIAL_PAGES {
            return Next::Replace(Box::new(Practice::first_exercises(Abalone::KIND, context.now())));
        }
        *self = Tutorial { page: self.page + 1, opened_at: context.now() };
        Next::Stay
    }

    fn draw_band(&self, canvas: &mut Canvas, rows: &str, attempts: [&str; 3], now: Duration) {
        let position = band_position(rows);
        let legal: Vec<Move> = attempts.iter().filter_map(|text| position.parse_move(text).ok()).collect();
        let in_cycle = (now - self.opened_at).as_millis() % (2 * PAUSE + MOTION).as_millis();
        let progress = Fraction::of(Duration::from_millis(in_cycle as u64).saturating_sub(PAUSE), MOTION);
        let mut marbles = Marbles::new(false, |cell| position.marble(cell));
        for refused in attempts.iter().filter(|text| position.parse_move(text).is_err()) {
            let mut on_its_row = Cell::all().filter(|cell| cell.to_string()[..1] == refused[..1]);
            let blocker = on_its_row.find(|&cell| position.marble(cell) == Some(position.mover().other()));
            if let Some(cell) = blocker {
                marbles.at(cell).sign = Some(('X', Role::Played));
            }
        }
        if progress != Fraction::NOTHING {
            return BAND_BOARD.draw_moving(canvas, marbles, &position, &legal, progress);
        }
        for &each in &legal {
            lay_move(&mut marbles, Role::Hint, &position, each);
        }
        BAND_BOARD.draw(canvas, &marbles);
    }

    /// Draws the figure, and returns the place that it leaves for the text.
    fn draw_figure(&self, canvas: &mut Canvas, page: &TutorialPage, now: Duration) -> Area {
        match FIGURES[self.page] {
            Figure::None => zones::DESK,
            Figure::OpeningPosition => {
                let start = Abalone::start();
                Hexagon::unlabelled((29, 10)).draw(canvas, &Marbles::new(false, |cell| start.marble(cell)));
                canvas.mark(Area { width: 60, ..zones::DESK }, Part::Stage);
                zones::DESK.indented(60)
            }
            Figure::Band(rows, attempts) => {
                canvas.clipped(BAND, |canvas| self.draw_band(canvas, rows, attempts, now));
                canvas.mark(BAND, Part::Stage);
                for (caption, index) in page.captions.iter().zip(0..) {
                    canvas.text(zones::SIDE.indented(3).row(2 + 4 * index), caption, Colour::Yellow);
                }
                zones::DESK.below(BAND.y + BAND.height)
            }
        }
    }
}

impl Screen for Tutorial {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add_steering(
            "previous",
            keys::of_arrow(Arrow::Left) | keys::PREVIOUS,
            &labels.previous_page,
            |tutorial, context| {
                *tutorial = Tutorial { page: tutorial.page.saturating_sub(1), opened_at: context.now() };
            },
        );
        let label = if self.page + 1 == TUTORIAL_PAGES { &labels.exercises } else { &labels.next_page };
        table.add_steering(
            "next",
            keys::of_arrow(Arrow::Right) | keys::NEXT | keys::ACCEPT,
            label,
            Self::turn_page,
        );
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        if gesture.is_in_passing() { Next::Stay } else { self.turn_page(context) }
    }

    fn is_still(&self, _now: Duration) -> bool {
        !matches!(FIGURES[self.page], Figure::Band(..))
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let page = &texts.abalone.tutorial[self.page];
        zones::draw_desk(canvas);
        let area = self.draw_figure(canvas, page, view.now);
        let inner = canvas.frame(area, page.title);
        canvas.paragraph(inner.below(1), page.body, Colour::White);
        legend.draw_messages(canvas, "", &["previous", "next", "back"]);
        zones::draw_caption(
            canvas,
            &format!("{} {}/{TUTORIAL_PAGES}", texts.abalone.game.tutorial.full, self.page + 1),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::MoveError;

    #[test]
    fn the_diagrams_refuse_only_the_moves_that_their_captions_call_blocked() {
        let refusals = FIGURES.iter().flat_map(|figure| match figure {
            Figure::Band(rows, attempts) => {
                attempts.iter().filter_map(|text| band_position(rows).parse_move(text).err()).collect()
            }
            _ => Vec::new(),
        });
        let expected = [MoveError::Pac, MoveError::Pac, MoveError::Pac, MoveError::OwnMarbleInTheWay];
        assert_eq!(refusals.collect::<Vec<_>>(), expected);
    }
}
