//! Exercises and puzzles: positions to solve on the board, one after another.

use core::time::Duration;

use super::table::Table;
use crate::app::canvas::Canvas;
use crate::app::context::Context;
use crate::app::games::{Entered, Presented};
use crate::app::input::{Command, Input};
use crate::app::screen::{GameReport, Next, Screen};
use crate::app::text::{Texts, fill};
use crate::app::zones;
use crate::engine::solver::wins_within;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Game;
use crate::sheet::Scoresheet;

pub struct Task<G: Game> {
    pub start: G,
    pub goal: Goal<G>,
}

pub enum Goal<G: Game> {
    /// One move of the kind that the exercise's text asks for.
    Exercise { texts: fn(&Texts) -> &[&'static str], index: usize, is_met_by: fn(&G, G::Move) -> bool },
    /// A forced win, and the moves that begin it.
    Win { turns: u32, openings: Vec<G::Move> },
}

pub struct Practice<G: Presented> {
    tasks: Vec<Task<G>>,
    current: usize,
    table: Table<G>,
}

fn puzzle<G: Game>(row: &str) -> Option<Task<G>> {
    let [turns, position, solutions] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
    let start = G::parse(position, G::DEFAULT_WIN).ok()?;
    let openings = solutions.split(' ').map(|text| start.parse_move(text).ok()).collect::<Option<_>>()?;
    Some(Task { start, goal: Goal::Win { turns: turns.parse().ok()?, openings } })
}

impl<G: Presented> Practice<G> {
    pub fn new(tasks: Vec<Task<G>>, now: Duration) -> Self {
        Practice { table: Table::new(Scoresheet::new(tasks[0].start), now), tasks, current: 0 }
    }

    pub fn puzzles(now: Duration) -> Self {
        Practice::new(G::PUZZLES.lines().filter_map(puzzle).collect(), now)
    }

    fn task(&self) -> &Task<G> {
        &self.tasks[self.current]
    }

    fn open(&mut self, index: usize, now: Duration) {
        self.current = index % self.tasks.len();
        self.table = Table::new(Scoresheet::new(self.task().start), now);
    }

    /// Wrong moves are never played, so a task is solved once it has run its course.
    fn is_solved(&self) -> bool {
        match self.task().goal {
            Goal::Exercise { .. } => !self.table.history().moves().is_empty(),
            Goal::Win { .. } => self.table.position().outcome().is_some(),
        }
    }

    fn is_solvers_turn(&self) -> bool {
        !self.is_solved() && self.table.position().mover() == self.task().start.mover()
    }

    /// The solver's turns that are left of `turns`, once the mover has acted.
    fn turns_left(&self, turns: u32) -> u32 {
        let is_a_turn =
            |position: &&G| position.mover() == self.task().start.mover() && !position.owes_action();
        turns.saturating_sub(self.table.history().positions().iter().filter(is_a_turn).count() as u32)
    }

    fn is_right(&self, candidate: G::Move) -> bool {
        let (task, position) = (self.task(), self.table.position());
        match &task.goal {
            Goal::Exercise { is_met_by, .. } => is_met_by(position, candidate),
            Goal::Win { openings, .. } if self.table.history().moves().is_empty() => {
                openings.contains(&candidate)
            }
            Goal::Win { turns, .. } => {
                wins_within(&position.after(candidate), position.mover(), self.turns_left(*turns))
            }
        }
    }

    /// The reply that holds out longest.
    fn defence(&self) -> Option<G::Move> {
        let (Goal::Win { turns, .. }, position) = (&self.task().goal, self.table.position()) else {
            return None;
        };
        let solver = self.task().start.mover();
        let holds_out = |&reply: &G::Move| {
            (0..self.turns_left(*turns))
                .take_while(|&turns| !wins_within(&position.after(reply), solver, turns))
                .count()
        };
        position.legal_moves().into_iter().max_by_key(holds_out)
    }

    fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        self.table.play(played, entered, context);
        if self.is_solved() {
            context.sound(Tune::Success);
            if matches!(self.task().goal, Goal::Win { .. }) {
                context.note_solved(&self.task().start);
            }
        }
    }

    fn attempt(&mut self, candidate: G::Move, context: &mut Context) {
        if self.is_right(candidate) {
            return self.play(candidate, true, context);
        }
        self.table.begin_turn(context.now);
        let texts = &context.texts().practice;
        let is_exercise = matches!(self.task().goal, Goal::Exercise { .. });
        context.refuse(fill(if is_exercise { texts.not_that } else { texts.does_not_win }, &[&candidate]));
    }

    fn instruction(&self, texts: &Texts) -> (&'static str, String) {
        match self.task().goal {
            Goal::Exercise { texts: asks, index, .. } => {
                (texts.practice.exercise, asks(texts)[index].to_owned())
            }
            Goal::Win { turns, .. } => {
                let side = texts.play.sides[self.task().start.mover().index()];
                let ask = if turns == 1 { texts.practice.win_at_once } else { texts.practice.win_in };
                (texts.practice.puzzle, fill(ask, &[&side, &turns]))
            }
        }
    }
}

impl<G: Presented> Screen for Practice<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        let goes_on = self.is_solved() && matches!(command, Command::Confirm | Command::Click(_));
        match command {
            _ if goes_on && self.current + 1 == self.tasks.len() => {
                context.inform(context.texts().practice.finished);
                return Next::Close;
            }
            _ if goes_on || command == Command::Plus => self.open(self.current + 1, context.now),
            Command::Minus => self.open(self.current + self.tasks.len() - 1, context.now),
            Command::Back if !self.is_solvers_turn() => return Next::Close,
            _ if !self.is_solvers_turn() => {}
            Command::Hint => {
                self.table.hint =
                    self.table.position().legal_moves().into_iter().find(|&each| self.is_right(each))
            }
            _ => match self.table.enter(command, context) {
                Entered::Move(candidate) => self.attempt(candidate, context),
                Entered::Leave => return Next::Close,
                Entered::Nothing | Entered::Refused(_) => {}
            },
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now);
        if self.table.motion_end().is_none()
            && !self.is_solvers_turn()
            && let Some(reply) = self.defence()
        {
            self.play(reply, false, context);
        }
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        match (self.is_solved(), self.is_solvers_turn()) {
            (true, _) => self.table.motion_end(),
            (false, true) => self.table.busy_until(),
            (false, false) => self.table.motion_end().or(Some(context.now)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let keys = [
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("Esc  0", texts.keys.back, Command::Back),
            ("F1   /", texts.keys.hint, Command::Hint),
            ("F3   -", texts.keys.before, Command::Minus),
            ("F4   +", texts.keys.next, Command::Plus),
        ];
        self.table.draw(canvas, context, self.is_solvers_turn(), &keys);
        let (kind, instruction) = self.instruction(texts);
        if self.is_solved() {
            canvas.text(zones::PROMPT, texts.practice.solved, Colour::LightGreen);
        }
        canvas.text(zones::REMARK, &instruction, Colour::Yellow);
        let tick = if context.has_solved(&self.task().start) { " √" } else { "" };
        zones::draw_caption(canvas, &format!("{kind} {}/{}{tick}", self.current + 1, self.tasks.len()));
    }

    fn report(&self) -> Option<GameReport> {
        Some(self.table.report(self.task().start.mover()))
    }
}
