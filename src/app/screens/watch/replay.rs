//! A stored game plays itself.

use core::time::Duration;

use super::pace::{MOST_ARREARS, Pace};
use super::picture::Picture;
use crate::app::context::{Context, View};
use crate::app::games::table::Table;
use crate::app::screens::clocks;
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, of_arrow};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, GameReport, Next, Screen};
use crate::prelude::*;
use crate::sheet::Scoresheet;

pub struct Replay {
    sheet: Scoresheet,
    table: Table,
    pace: Pace,
    /// When the position on the board has come.
    shown_at: Duration,
}

impl Replay {
    /// Plays the game from `ply` on, or from its start if it has no more moves.
    pub fn open(sheet: Scoresheet, ply: usize, context: &mut Context) -> Next {
        if sheet.plies() == 0 {
            context.refuse(context.texts().watch.no_move);
            return Next::Stay;
        }
        let first = if ply < sheet.plies() { ply } else { 0 };
        Next::open(Replay::new(sheet, first, context.now()))
    }

    pub fn new(sheet: Scoresheet, ply: usize, now: Duration) -> Replay {
        Replay {
            table: Table::new(sheet.history().until(ply), now),
            sheet,
            pace: Pace::default(),
            shown_at: now,
        }
    }

    pub fn ply(&self) -> usize {
        self.table.history().plies()
    }

    #[cfg(feature = "desktop")]
    pub fn is_in_motion(&self) -> bool {
        self.table.motion_end().is_some()
    }

    fn is_at_the_end(&self) -> bool {
        self.ply() == self.sheet.plies()
    }

    /// Opens it paused, a move before the end.
    pub fn look_back(sheet: Scoresheet, context: &mut Context) -> Next {
        let Some(ply) = sheet.plies().checked_sub(1) else { return Replay::open(sheet, 0, context) };
        let mut replay = Replay::new(sheet, ply, context.now());
        replay.pace.pause();
        Next::open(replay)
    }

    /// Pauses there.
    fn go_to(&mut self, ply: usize, context: &mut Context) {
        self.table.show(self.sheet.history().until(ply), context.now());
        self.shown_at = context.now();
        self.pace.pause();
    }

    fn start_again(&mut self, context: &mut Context) {
        self.go_to(0, context);
        self.pace.go_on();
    }

    fn next_move_at(&self) -> Option<Duration> {
        let at = (self.shown_at + self.pace.move_time()).max(self.table.motion_end().unwrap_or_default());
        self.pace.due(at).filter(|_| !self.is_at_the_end())
    }
}

impl Screen for Replay {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        if self.is_at_the_end() {
            table.add("pause", keys::ACCEPT, &view.texts.watch.again, Self::start_again);
            self.pace.bind_step_and_speed(&mut table, view.texts, |replay| &mut replay.pace);
        } else {
            self.pace.bind(&mut table, view.texts, |replay| &mut replay.pace);
        }
        table.add_repeating(
            "previous",
            of_arrow(Arrow::Left) | keys::PREVIOUS,
            &labels.previous_move,
            |replay, context| replay.go_to(replay.ply().saturating_sub(1), context),
        );
        table.add("first", of_arrow(Arrow::UpLeft), &labels.first_move, |replay, context| {
            replay.go_to(0, context)
        });
        table.add("last", of_arrow(Arrow::DownLeft), &labels.last_move, |replay, context| {
            replay.go_to(usize::MAX, context)
        });
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        table.finish()
    }

    /// A click on the graph.
    fn choose(&mut self, ply: usize, context: &mut Context) -> Next {
        self.go_to(ply + 1, context);
        Next::Stay
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.watch.help
    }

    fn shows_processor(&self, _view: &View) -> bool {
        false
    }

    fn tick(&mut self, context: &mut Context) {
        let now = context.now();
        self.table.tick(now);
        while let Some(due) = self.next_move_at().filter(|&due| due <= now)
            && let Some(played) = self.sheet.history().move_at(self.ply())
        {
            self.shown_at = due.max(now.saturating_sub(MOST_ARREARS));
            self.pace.show(played, &mut self.table, context);
        }
        if self.is_at_the_end() {
            // Nothing is left to hold back, and no step to take.
            self.pace.go_on();
        }
    }

    fn busy_until(&self, _now: Duration) -> Option<Duration> {
        self.table.motion_end().into_iter().chain(self.next_move_at()).min()
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let picture = Picture {
            sheet: &self.sheet,
            table: &self.table,
            figures: [None; 2],
            usual_machine: None,
            pace: Some(self.pace),
            keys: &["pause", "options"],
            caption: None,
        };
        picture.draw(canvas, view, legend);
        if self.is_at_the_end() && self.sheet.result().is_none() {
            picture.draw_result(canvas, view.texts.watch.unfinished);
        }
        clocks::draw_noted(canvas, view, &self.sheet, self.ply());
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        let result = self.sheet.result().filter(|_| self.is_at_the_end()).map(|outcome| outcome.to_string());
        Some(GameReport { result, cursor: None, ..self.table.report(self.table.position().mover()) })
    }
}
