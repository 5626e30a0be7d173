//! Exercises and puzzles: positions to solve on the board, one after another.

mod contents;
mod course;

use alloc::collections::VecDeque;
use core::time::Duration;

pub use contents::Contents;

use crate::app::context::{Context, View};
use crate::app::games::Entered;
use crate::app::games::table::Table;
use crate::app::games::task::Task;
use crate::app::screens::teaching::Voice;
use crate::app::screens::teaching::refutation::{self, Refutation};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Gesture;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, GameReport, Next, Screen};
use crate::app::ui::zones;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, GameKind};
use course::Unit;

pub struct Practice {
    unit: Unit,
    index: usize,
    task: Box<dyn Task>,
    /// How many tasks its unit has.
    count: usize,
    table: Table,
    turns_left: u32,
    /// What the other side is about to play.
    defence: VecDeque<AnyMove>,
    /// It covers the table until the next key.
    refutation: Option<Refutation>,
    is_from_contents: bool,
}

impl Practice {
    pub fn first_exercises(game: GameKind, now: Duration) -> Self {
        Practice::new(Unit::Lesson(game, 0), 0, false, now)
    }

    fn new(unit: Unit, index: usize, is_from_contents: bool, now: Duration) -> Self {
        let count = unit.positions().len();
        let task = unit.task(index % count);
        Practice {
            unit,
            index: index % count,
            count,
            table: Table::new(AnyHistory::new(task.start()), now),
            turns_left: task.turns_to_win().unwrap_or(1),
            task,
            defence: VecDeque::new(),
            refutation: None,
            is_from_contents,
        }
    }

    fn skip(&mut self, tasks: usize, now: Duration) {
        *self = Practice::new(self.unit, self.index + tasks, self.is_from_contents, now);
    }

    /// Wrong moves are never played, so a task is solved once it has run its course.
    fn is_solved(&self) -> bool {
        let position = self.table.position();
        let owes_more = position.mover() == self.task.start().mover() && position.owes_action();
        match self.task.turns_to_win() {
            None => self.table.history().plies() > 0 && !owes_more,
            Some(_) => position.outcome().is_some(),
        }
    }

    /// What the task asks for, and what to remember once it is solved.
    fn words(&self, texts: &Texts) -> [String; 2] {
        if let Unit::Lesson(game, lesson) = self.unit {
            return texts.game(game).course[lesson].exercises[self.index].map(str::to_owned);
        }
        let turns = self.task.turns_to_win().unwrap_or(1);
        let ask = if turns == 1 { texts.practice.win_at_once } else { texts.practice.win_in };
        let ask = fill(ask, &[&texts.play.sides[self.task.start().mover().index()], &turns]);
        [ask.clone(), ask]
    }

    fn is_players_turn(&self) -> bool {
        !self.is_solved() && self.defence.is_empty()
    }

    fn play(&mut self, played: AnyMove, entered: bool, context: &mut Context) {
        self.table.play(played, entered, context);
        if self.is_solved() {
            context.sound(Tune::Success);
            context.guard.show_result(context.now());
            context.library.note_solved(self.task.start());
        }
    }

    fn attempt(&mut self, tried: AnyMove, context: &mut Context) {
        let position = self.table.position();
        let answer = self.task.answer(&position, tried, self.turns_left);
        if answer.wins {
            self.turns_left = self.task.turns_after(&position, tried, self.turns_left);
            self.defence = answer.reply.into();
            return self.play(tried, true, context);
        }
        self.table.begin_turn(context.now());
        let (texts, voice) = (&context.texts().practice, Voice::to(position.mover(), context.texts()));
        let reply = refutation::words(&position, tried, &answer.reply, voice);
        let failure = match (self.task.turns_to_win(), &reply) {
            (Some(_), _) => texts.does_not_win,
            (None, Some(_)) => texts.fails,
            (None, None) => texts.not_that,
        };
        let fault = voice.handover(&position, tried).unwrap_or_else(|| fill(failure, &[&tried]));
        let Some(reply) = reply else { return context.refuse(&format!("{fault} {}", texts.ask_a_hint)) };
        let mut table = Table::new(AnyHistory::new(position), context.now());
        table.play(tried, true, context);
        self.refutation = Some(Refutation::new(table, &answer.reply, context.now()));
        context.refuse(&format!("{fault} {reply} {}", texts.try_again));
    }

    fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let was_refuting = self.refutation.take_if(|_| !gesture.is_in_passing()).is_some();
        match gesture {
            _ if was_refuting => Refutation::end(gesture, &mut self.table, context),
            Gesture::Accept | Gesture::Click(_) if self.is_solved() => return self.go_on(context),
            Gesture::Back if !self.is_players_turn() => return self.go_back(context),
            _ if !self.is_players_turn() => {}
            _ => match self.table.enter(gesture, context) {
                Entered::Move(tried) => self.attempt(tried, context),
                Entered::Leave => return self.go_back(context),
                Entered::Nothing | Entered::Refused(_) => {}
            },
        }
        Next::Stay
    }

    fn give_hint(&mut self, _context: &mut Context) {
        self.refutation = None;
        if self.is_players_turn() {
            self.table.hint = self.task.hint(&self.table.position(), self.turns_left);
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Next {
        if self.index + 1 < self.count {
            context.guard.move_on();
            self.skip(1, context.now());
            return Next::Stay;
        }
        let texts = &context.texts().practice;
        context.inform(if self.is_from_contents { texts.unit_finished } else { texts.finished });
        self.go_back(context)
    }

    fn show_contents(&self, context: &Context) -> Next {
        Next::Replace(Box::new(Contents::at(self.unit.game(), Some(self.unit), self.index, &context.view())))
    }

    fn go_back(&self, context: &Context) -> Next {
        if self.is_from_contents { self.show_contents(context) } else { Next::Close }
    }

    fn caption(&self, view: &View) -> String {
        let (texts, unit) = (view.texts, self.unit);
        let kind =
            if matches!(unit, Unit::Lesson(..)) { texts.practice.exercise } else { texts.practice.puzzle };
        let tick =
            if view.progress(unit.game()).has_solved(&self.task.start().to_string()) { '√' } else { '·' };
        format!("{kind} {}/{} {tick} {}", self.index + 1, self.count, unit.texts(texts)[0])
    }
}

impl Screen for Practice {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        self.table.bind(&mut table, view.texts, self.is_solved(), Self::enter);
        table.add("hint", keys::HELP, &labels.hint, Self::give_hint);
        table.add("previous", keys::PREVIOUS, &labels.previous_task, |practice, context| {
            practice.skip(practice.count - 1, context.now())
        });
        table.add("next", keys::NEXT, &labels.next_task, |practice, context| practice.skip(1, context.now()));
        table.add("lessons", Shortcut::Tab, &labels.lessons, |practice, context| {
            practice.show_contents(context)
        });
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        self.enter(gesture, context)
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        self.table.help_text(texts)
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if let Some(refutation) = &mut self.refutation {
            refutation.tick(context);
        }
        if self.table.motion_end().is_none()
            && let Some(reply) = self.defence.pop_front()
        {
            self.play(reply, false, context);
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        match &self.refutation {
            Some(refutation) => refutation.busy_until().or(self.table.busy_until()),
            None if self.is_solved() => self.table.motion_end(),
            None if self.defence.is_empty() => self.table.busy_until(),
            None => self.table.motion_end().or(Some(now)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let table = self.refutation.as_ref().map_or(&self.table, |refutation| &refutation.table);
        let takes_a_move = self.refutation.is_none() && self.is_players_turn();
        table.draw(
            canvas,
            view,
            takes_a_move,
            legend,
            &["accept", "back", "hint", "previous", "next", "options"],
        );
        legend.draw_in_frame(canvas, zones::KEYS, "lessons");
        let [ask, moral] = self.words(texts);
        if self.is_solved() {
            canvas.text(zones::PROMPT, texts.practice.solved, Colour::LightGreen);
            canvas.text(zones::REMARK, &moral, Colour::Yellow);
        } else {
            let rest = canvas.text(zones::REMARK, &ask, Colour::Yellow);
            if (1..self.task.turns_to_win().unwrap_or(1)).contains(&self.turns_left)
                && matches!(self.unit, Unit::Series(..))
            {
                canvas.text(
                    rest.indented(1),
                    &fill(texts.practice.on_track, &[&self.turns_left]),
                    Colour::LightGreen,
                );
            }
        }
        zones::draw_caption(canvas, &self.caption(view));
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        Some(self.table.report(self.task.start().mover()))
    }
}

#[cfg(test)]
mod tests;
