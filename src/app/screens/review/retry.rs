//! Trying each mistake of a game again, until a good move is found.

use core::time::Duration;

use super::Review;
use crate::app::context::{Context, View};
use crate::app::games::Entered;
use crate::app::games::table::{Table, bind_board};
use crate::app::screens::teaching::{Forecast, Judging, draw_hint, words};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Gesture;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, GameReport, Handler, Next, Screen};
use crate::app::ui::{keys, zones};
use crate::engine::{Class, Judgement};
use crate::live::JOB_POLL;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove};

pub struct Retry {
    game: AnyHistory,
    /// Each with its ply. There is at least one.
    mistakes: Vec<(usize, Judgement)>,
    current: usize,
    table: Table,
    stage: Stage,
}

enum Stage {
    Seeking,
    Judging(Judging),
    Found(Judgement),
}

impl Retry {
    pub fn new(game: AnyHistory, mistakes: Vec<(usize, Judgement)>, now: Duration) -> Self {
        let table = Table::new(game.until(mistakes[0].0), now);
        Retry { game, mistakes, current: 0, table, stage: Stage::Seeking }
    }

    fn mistake(&self) -> &Judgement {
        &self.mistakes[self.current].1
    }

    fn open(&mut self, index: usize, now: Duration) {
        self.current = index % self.mistakes.len();
        self.table = Table::new(self.game.until(self.mistakes[self.current].0), now);
        self.stage = Stage::Seeking;
    }

    /// The review is left at the mistake that was last tried.
    fn close(&self) -> Next {
        let ply = self.mistakes[self.current].0;
        Next::CloseWith(Handler::new(move |review: &mut Review, _| review.go_to(ply)))
    }

    fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let is_last = self.current + 1 == self.mistakes.len();
        match (&self.stage, gesture) {
            (Stage::Found(_), Gesture::Accept | Gesture::Click(_)) if is_last => return self.close(),
            (Stage::Found(_), Gesture::Accept | Gesture::Click(_)) => {
                context.guard.move_on();
                self.open(self.current + 1, context.now());
            }
            (Stage::Seeking, _) => match self.table.enter(gesture, context) {
                Entered::Move(tried) => self.attempt(tried, context),
                Entered::Leave => return self.close(),
                Entered::Nothing | Entered::Refused(_) => {}
            },
            (_, Gesture::Back) => return self.close(),
            _ => {}
        }
        Next::Stay
    }

    fn give_hint(&mut self, _context: &mut Context) -> Next {
        let Judgement { before, best, .. } = self.mistake();
        match self.stage {
            Stage::Seeking if self.table.hint.is_some() => {
                return Next::open(Forecast::new(*before, best.clone()));
            }
            Stage::Seeking => self.table.hint = Some(best.first()),
            Stage::Judging(_) | Stage::Found(_) => {}
        }
        Next::Stay
    }

    fn attempt(&mut self, tried: AnyMove, context: &mut Context) {
        self.table.play(tried, true, context);
        self.stage = Stage::Judging(Judging::of_last_move(self.table.history(), context.outside()));
    }

    fn hear_verdict(&mut self, context: &mut Context) {
        let Stage::Judging(judging) = &mut self.stage else { return };
        let Some(judgement) = judging.poll() else { return };
        if judgement.class() == Class::Good {
            context.sound(Tune::Success);
            context.guard.show_result(context.now());
            self.stage = Stage::Found(judgement);
        } else {
            context.refuse(&words::criticism(&judgement, context.texts()));
            self.table.show(self.game.until(self.mistakes[self.current].0), context.now());
            self.stage = Stage::Seeking;
        }
    }
}

impl Screen for Retry {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        bind_board(&mut table, view.texts, &labels.accept, Self::enter);
        table.add(
            "hint",
            keys::HELP,
            if self.table.hint.is_some() { &labels.why } else { &labels.hint },
            Self::give_hint,
        );
        table.add("previous", keys::PREVIOUS, &labels.previous_task, |retry, context| {
            retry.open(retry.current + retry.mistakes.len() - 1, context.now())
        });
        table.add("next", keys::NEXT, &labels.next_task, |retry, context| {
            retry.open(retry.current + 1, context.now())
        });
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        self.enter(gesture, context)
    }

    fn pointing_advice(&self, texts: &'static Texts) -> &'static str {
        self.table.pointing_advice(texts)
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if self.table.motion_end().is_none() {
            self.hear_verdict(context);
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        match self.stage {
            Stage::Seeking => self.table.busy_until(),
            Stage::Judging(_) => self.table.motion_end().or(Some(now + JOB_POLL)),
            Stage::Found(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let actions = ["accept", "back", "hint", "previous", "next", "options"];
        self.table.draw(canvas, view, matches!(self.stage, Stage::Seeking), legend, &actions);
        match &self.stage {
            Stage::Seeking if self.table.hint.is_some() => draw_hint(canvas, &self.mistake().best, legend),
            Stage::Seeking => {
                let task = fill(texts.review.find_better, &[&self.mistake().played.first()]);
                canvas.text(zones::REMARK, &task, Colour::Yellow);
            }
            Stage::Judging(_) => _ = canvas.text(zones::PROMPT, texts.review.not_judged, Colour::LightGrey),
            Stage::Found(found) => {
                let praise = fill(texts.review.found, &[&found.chance(), &self.mistake().chance()]);
                canvas.paragraph(zones::PROMPT, &praise, Colour::LightCyan);
                let deed = words::deed(&found.before, found.played.first(), texts);
                canvas.paragraph(zones::REMARK, &deed, Colour::LightGreen);
            }
        }
        zones::draw_caption(
            canvas,
            &fill(texts.review.retrying, &[&(self.current + 1), &self.mistakes.len()]),
        );
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        Some(self.table.report(self.mistake().before.mover()))
    }
}
