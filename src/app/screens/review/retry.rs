//! Trying each mistake of a game again, until a good move is found.

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::games::Entered;
use crate::app::games::table::Table;
use crate::app::screens::teaching::{Hint, Judging, words};
use crate::app::text::fill;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::{Command, Input};
use crate::app::ui::screen::{GameReport, Next, Screen};
use crate::app::ui::zones;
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
    Seeking(Option<Hint>),
    Judging(Judging),
    Found(Judgement),
}

impl Retry {
    pub fn new(game: AnyHistory, mistakes: Vec<(usize, Judgement)>, now: Duration) -> Self {
        let table = Table::new(game.until(mistakes[0].0), now);
        Retry { game, mistakes, current: 0, table, stage: Stage::Seeking(None) }
    }

    fn mistake(&self) -> &Judgement {
        &self.mistakes[self.current].1
    }

    fn open(&mut self, index: usize, now: Duration) {
        self.current = index % self.mistakes.len();
        self.table = Table::new(self.game.until(self.mistakes[self.current].0), now);
        self.stage = Stage::Seeking(None);
    }

    /// The review is left at the mistake that was last tried.
    fn close(&self) -> Next {
        Next::CloseWith(Command::Choose(self.mistakes[self.current].0))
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
            self.stage = Stage::Found(judgement);
        } else {
            context.refuse(&words::criticism(&judgement, context.texts()));
            self.table.show(self.game.until(self.mistakes[self.current].0), context.now());
            self.stage = Stage::Seeking(None);
        }
    }
}

impl Screen for Retry {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        if let Stage::Seeking(Some(hint)) = &mut self.stage
            && hint.take(command)
        {
            return Next::Stay;
        }
        let is_last = self.current + 1 == self.mistakes.len();
        match (&self.stage, command) {
            (Stage::Found(_), Command::Confirm | Command::Click(_)) if is_last => return self.close(),
            (Stage::Found(_), Command::Confirm | Command::Click(_)) | (_, Command::Plus) => {
                self.open(self.current + 1, context.now())
            }
            (_, Command::Minus) => self.open(self.current + self.mistakes.len() - 1, context.now()),
            (Stage::Seeking(_), Command::Hint) => {
                let hint = Hint::new(self.mistake().before, self.mistake().best.clone());
                self.table.hint = Some(hint.best());
                self.stage = Stage::Seeking(Some(hint));
            }
            (Stage::Seeking(_), _) => match self.table.enter(command, context) {
                Entered::Move(tried) => self.attempt(tried, context),
                Entered::Leave => return self.close(),
                Entered::Nothing | Entered::Refused(_) => {}
            },
            (_, Command::Back) => return self.close(),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if self.table.motion_end().is_none() {
            self.hear_verdict(context);
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        match self.stage {
            Stage::Seeking(_) => self.table.busy_until(),
            Stage::Judging(_) => self.table.motion_end().or(Some(now + JOB_POLL)),
            Stage::Found(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let texts = view.texts;
        let keys = zones::exercise_keys(texts);
        self.table.draw(canvas, view, matches!(self.stage, Stage::Seeking(_)), &keys);
        let mut caption = fill(texts.review.retrying, &[&(self.current + 1), &self.mistakes.len()]);
        match &self.stage {
            Stage::Seeking(Some(hint)) if hint.is_open() => {
                hint.draw(canvas, view);
                caption = hint.caption(texts);
            }
            Stage::Seeking(Some(hint)) => hint.draw_offer(canvas, texts),
            Stage::Seeking(None) => {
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
        zones::draw_caption(canvas, &caption);
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        Some(self.table.report(self.mistake().before.mover()))
    }
}
