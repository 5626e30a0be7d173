//! A game between two engines, which is only watched, and what a guest has to say in any game.

use core::time::Duration;

use super::Play;
use crate::app::context::{Context, View};
use crate::app::screens::watch::picture::Picture;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, Part};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::Bindings;
use crate::app::ui::zones;
use crate::live::{Action, LiveGame, Speed, Thinking, Turn};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;

/// Whether engines play it, or have played it, with nobody to wait for.
pub fn is_watched(game: &LiveGame) -> bool {
    match game.turn() {
        Turn::Paused | Turn::Absent => false,
        _ => game.person_here().is_none() || is_record_of_a_match(game),
    }
}

/// No engine takes the seats of a finished record, but its tags name their machines.
pub fn is_record_of_a_match(game: &LiveGame) -> bool {
    let names_a_machine = |side| game.sheet().processor_of(side).is_some();
    game.is_over() && !game.is_own() && Side::BOTH.into_iter().all(names_a_machine)
}

/// How long it has thought, and how long it will in all, once that is known.
pub fn times(thinking: &Thinking, view: &View) -> String {
    let wait = thinking.wait(view.machine()).filter(|wait| !wait.is_zero());
    let to_the_nearest_second = wait.map(|wait| wait + Duration::from_millis(500));
    let shown = [thinking.elapsed(view.machine())]
        .into_iter()
        .chain(to_the_nearest_second)
        .map(zones::minutes_and_seconds);
    shown.collect::<Vec<_>>().join(" / ")
}

impl Play {
    pub(super) fn bind_engines(&self, table: &mut Bindings<Play>, view: &View) {
        let texts = &view.texts.play;
        if is_watched(view.game) {
            let label = &texts.engines[usize::from(self.shows_engines)];
            table.add("engines", keys::of_arrow(Arrow::UpRight), label, |play, _| play.shows_engines ^= true);
        }
        if !view.game.last_words().is_empty() {
            let label = &texts.errors[usize::from(self.shows_errors)];
            table.add("hint", keys::HELP, label, |play, _| play.shows_errors ^= true);
        }
    }

    pub(super) fn keep_pace(&self, context: &mut Context) {
        let speed = match self.pace {
            pace if pace.is_held() => Speed::PAUSED,
            pace if pace.is_stepping() => Speed::NO_WAIT,
            pace => Speed(pace.speed()),
        };
        // A game in which a person plays refuses it, and keeps the speed of life.
        let _ = context.act(Action::SetSpeed(speed));
    }

    /// Whether the engines' figures and their graph stand in place of the messages and the keys of 1994.
    pub(super) fn has_engines_picture(&self, game: &LiveGame) -> bool {
        self.shows_engines && is_watched(game)
    }

    pub(super) fn picture<'a>(&'a self, view: &'a View) -> Picture<'a> {
        let game = view.game;
        Picture {
            sheet: game.sheet(),
            table: &self.table,
            figures: Side::BOTH.map(|side| game.figures(side)),
            usual_machine: game.is_in_play().then(|| view.machine().processor),
            pace: (!game.is_over()).then_some(self.pace),
            keys: match game.is_over() {
                true if game.is_own() => &["rematch", "replay", "options"],
                true => &["replay", "review", "options"],
                false => &["pause", "options"],
            },
            caption: None,
        }
    }

    pub(super) fn draw_engines(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let caption = match view.game.turn() {
            Turn::Engine(Some(thinking)) if !self.pace.is_held() => {
                let side = view.texts.play.sides[self.table.position().mover().index()];
                Some(fill(view.texts.play.side_thinks, &[&side, &times(thinking, view)]))
            }
            _ => None,
        };
        Picture { caption: caption.as_deref(), ..self.picture(view) }.draw(canvas, view, legend);
    }

    /// The end of the standard error of a guest that has forfeited, over the board.
    pub(super) fn draw_errors(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        if view.game.last_words().is_empty() {
            return;
        }
        if !self.shows_errors {
            return legend.draw_in_frame(canvas, zones::SCORE, "hint");
        }
        let width = zones::BOARD.inner().width as usize;
        let mut rows: Vec<String> = Vec::new();
        for line in view.game.last_words() {
            let letters: Vec<char> = line.chars().collect();
            rows.extend(letters.chunks(width).map(String::from_iter));
        }
        // The result has the last two rows of the board.
        let rows = &rows[rows.len().saturating_sub(zones::BOARD.height as usize - 4)..];
        let frame = Area { height: rows.len() as i32 + 2, ..zones::BOARD };
        let inner = canvas.frame(frame, view.texts.play.errors_title);
        for (text, row) in rows.iter().zip(0..) {
            canvas.text(inner.row(row), text, Colour::White);
        }
        canvas.mark(frame, Part::Reading);
        legend.draw_in_frame(canvas, frame, "hint");
    }
}
