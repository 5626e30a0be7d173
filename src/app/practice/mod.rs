//! Exercises and puzzles: positions to solve on the board, one after another.

mod contents;
mod course;
mod refutation;

use alloc::collections::VecDeque;
use core::time::Duration;

pub use contents::Contents;

use super::table::Table;
use crate::app::canvas::Canvas;
use crate::app::context::Context;
use crate::app::games::{Entered, Presented};
use crate::app::input::{Command, Input};
use crate::app::screen::{GameReport, Next, Screen};
use crate::app::text::fill;
use crate::app::zones;
use crate::engine::solver::Solver;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::sheet::Scoresheet;
use course::{Goal, Task, Unit};
use refutation::Refutation;

pub struct Practice<G: Presented> {
    task: Task<G>,
    /// How many tasks its unit has.
    count: usize,
    table: Table<G>,
    turns_left: u32,
    /// What the other side is about to play.
    defence: VecDeque<G::Move>,
    /// It covers the table until the next key.
    refutation: Option<Refutation<G>>,
    is_from_contents: bool,
}

impl<G: Presented> Practice<G> {
    pub fn first_exercises(now: Duration) -> Self {
        Practice::new(Unit::Lesson(0), 0, false, now)
    }

    fn new(unit: Unit, index: usize, is_from_contents: bool, now: Duration) -> Self {
        let count = unit.positions::<G>().len();
        let task = unit.task::<G>(index % count);
        let (table, turns_left) = (Table::new(Scoresheet::new(task.start), now), task.turns());
        Practice {
            task,
            count,
            table,
            turns_left,
            defence: VecDeque::new(),
            refutation: None,
            is_from_contents,
        }
    }

    fn skip(&mut self, tasks: usize, now: Duration) {
        *self = Practice::new(self.task.unit, self.task.index + tasks, self.is_from_contents, now);
    }

    /// Wrong moves are never played, so a task is solved once it has run its course.
    fn is_solved(&self) -> bool {
        let position = self.table.position();
        let owes_more = position.mover() == self.task.start.mover() && position.owes_action();
        match self.task.goal {
            Goal::Move(_) => !self.table.history().moves().is_empty() && !owes_more,
            Goal::Win(_) => position.outcome().is_some(),
        }
    }

    fn is_players_turn(&self) -> bool {
        !self.is_solved() && self.defence.is_empty()
    }

    fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        self.table.play(played, entered, context);
        if self.is_solved() {
            context.sound(Tune::Success);
            context.note_solved(&self.task.start);
        }
    }

    fn attempt(&mut self, tried: G::Move, context: &mut Context) {
        let position = *self.table.position();
        let answer = self.task.answer(&position, tried, self.turns_left);
        if answer.wins {
            let left = Solver::new(position.mover()).turns_after(&position, tried, self.turns_left);
            (self.turns_left, self.defence) = (left.unwrap_or(0), answer.reply.into());
            return self.play(tried, true, context);
        }
        self.table.begin_turn(context.now);
        let texts = &context.texts().practice;
        let Some(reply) = refutation::words(&position, tried, &answer.reply, context.texts()) else {
            let fault =
                if matches!(self.task.goal, Goal::Win(_)) { texts.does_not_win } else { texts.not_that };
            return context.refuse(format!("{} {}", fill(fault, &[&tried]), texts.ask_a_hint));
        };
        let fault = if matches!(self.task.goal, Goal::Win(_)) { texts.does_not_win } else { texts.fails };
        self.refutation = Some(Refutation::new(position, tried, &answer.reply, context));
        context.refuse(format!("{} {reply} {}", fill(fault, &[&tried]), texts.try_again));
    }

    fn show_contents(&self, context: &Context) -> Next {
        Next::Replace(Box::new(Contents::<G>::at(Some(self.task.unit), self.task.index, context)))
    }

    fn go_back(&self, context: &Context) -> Next {
        if self.is_from_contents { self.show_contents(context) } else { Next::Close }
    }

    fn caption(&self, context: &Context) -> String {
        let (texts, unit) = (context.texts(), self.task.unit);
        let kind =
            if matches!(unit, Unit::Lesson(_)) { texts.practice.exercise } else { texts.practice.puzzle };
        let tick = if context.has_solved(&self.task.start) { '√' } else { '·' };
        format!("{kind} {}/{} {tick} {}", self.task.index + 1, self.count, unit.texts::<G>(texts)[0])
    }
}

impl<G: Presented> Screen for Practice<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        // The key that ends a refutation also does its usual work, but Enter and Esc are spent on ending it.
        let was_refuting = self.refutation.take_if(|_| !command.is_in_passing()).is_some();
        if was_refuting && matches!(command, Command::Confirm | Command::Back) {
            return Next::Stay;
        }
        let goes_on = self.is_solved() && matches!(command, Command::Confirm | Command::Click(_));
        match command {
            _ if goes_on && self.task.index + 1 == self.count => {
                let texts = &context.texts().practice;
                context.inform(if self.is_from_contents { texts.unit_finished } else { texts.finished });
                return self.go_back(context);
            }
            _ if goes_on || command == Command::Plus => self.skip(1, context.now),
            Command::Minus => self.skip(self.count - 1, context.now),
            Command::Save => return self.show_contents(context),
            Command::Back if !self.is_players_turn() => return self.go_back(context),
            _ if !self.is_players_turn() => {}
            Command::Hint => self.table.hint = self.task.hint(self.table.position(), self.turns_left),
            _ => match self.table.enter(command, context) {
                Entered::Move(tried) => self.attempt(tried, context),
                Entered::Leave => return self.go_back(context),
                Entered::Nothing | Entered::Refused(_) => {}
            },
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now);
        if let Some(refutation) = &mut self.refutation {
            refutation.tick(context);
        }
        if self.table.motion_end().is_none()
            && let Some(reply) = self.defence.pop_front()
        {
            self.play(reply, false, context);
        }
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        match &self.refutation {
            Some(refutation) => refutation.busy_until().or(self.table.busy_until()),
            None if self.is_solved() => self.table.motion_end(),
            None if self.defence.is_empty() => self.table.busy_until(),
            None => self.table.motion_end().or(Some(context.now)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let keys = zones::exercise_keys(texts);
        match &self.refutation {
            Some(refutation) => refutation.table.draw(canvas, context, false, &keys),
            None => self.table.draw(canvas, context, self.is_players_turn(), &keys),
        }
        zones::draw_frame_key(canvas, zones::KEYS, ("F2   *", texts.practice.list, Command::Save));
        let [ask, moral] = self.task.words(texts);
        if self.is_solved() {
            canvas.text(zones::PROMPT, texts.practice.solved, Colour::LightGreen);
            canvas.text(zones::REMARK, &moral, Colour::Yellow);
        } else {
            let rest = canvas.text(zones::REMARK, &ask, Colour::Yellow);
            if (1..self.task.turns()).contains(&self.turns_left) && matches!(self.task.unit, Unit::Series(_))
            {
                canvas.text(
                    rest.indented(1),
                    &fill(texts.practice.on_track, &[&self.turns_left]),
                    Colour::LightGreen,
                );
            }
        }
        zones::draw_caption(canvas, &self.caption(context));
    }

    fn report(&self) -> Option<GameReport> {
        Some(self.table.report(self.task.start.mover()))
    }
}

#[cfg(test)]
mod tests;
