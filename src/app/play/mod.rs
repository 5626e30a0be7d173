//! A game in progress, of any kind.

mod advice;
mod coach;
mod commands;
mod ending;
mod picture;
mod thinking;
mod turn;

use core::time::Duration;

use super::autosave::Autosave;
use super::canvas::Canvas;
use super::context::Context;
use super::dialogs::LineEditor;
use super::games::Presented;
use super::input::Input;
use super::screen::{GameReport, Next, Opened, Origin, Screen};
use super::table::Table;
use super::teaching::Hint;
use super::text::fill;
use crate::prelude::*;
use crate::rules::{Side, with_game};
use crate::sheet::{Ending, Scoresheet};
use crate::store::save::SaveError;
use crate::store::settings::Settings;
use turn::{Turn, forced_move};

pub struct Play<G: Presented> {
    table: Table<G>,
    turn: Turn<G>,
    autosave: Autosave,
    /// The settings as the game last followed them.
    followed: Settings,
    typed_move: Option<LineEditor>,
    hint: Option<Hint<G>>,
    /// Whether an earlier state of it may have been played to an end.
    is_resumed: bool,
    /// What its end did to the player's rating.
    rating_remark: Option<String>,
}

pub fn open(opened: Opened, context: &mut Context) -> Result<Box<dyn Screen>, SaveError> {
    with_game!(opened.save.game, G => Ok(Box::new(Play::<G>::new(opened.save.sheet()?, opened.origin, context))))
}

impl<G: Presented> Play<G> {
    fn new(sheet: Scoresheet<G>, origin: Origin, context: &mut Context) -> Self {
        context.game = G::KIND;
        context.settings.strength =
            sheet.seats.iter().find(|seat| !seat.is_human()).unwrap_or(&sheet.seats[0]).strength;
        let needs_saving = matches!(origin, Origin::Loose) && sheet.has_moves();
        let mut play = Play {
            table: Table::new(sheet, context.now),
            turn: Turn::Over,
            is_resumed: !matches!(origin, Origin::New),
            autosave: Autosave::of(origin),
            followed: context.settings,
            typed_move: None,
            hint: None,
            rating_remark: None,
        };
        if play.sheet().ending().is_none() {
            play.turn = play.next_turn(context);
            if let Some(outcome) = play.sheet().declared().filter(|_| context.notice.is_none()) {
                context.inform(fill(context.texts().play.declared, &[&context.texts().verdict(outcome)]));
            }
        }
        if needs_saving {
            play.autosave.keep(&mut play.table.sheet, context);
        }
        play
    }

    fn sheet(&self) -> &Scoresheet<G> {
        &self.table.sheet
    }

    fn is_human(&self, side: Side) -> bool {
        self.sheet().seat(side).is_human()
    }

    /// The side at the keyboard: the mover, unless only the other side is human.
    fn watcher(&self) -> Side {
        let mover = self.sheet().position().mover();
        if !self.is_human(mover) && self.is_human(mover.other()) { mover.other() } else { mover }
    }

    /// What follows every change to the game.
    fn go_on(&mut self, context: &mut Context) {
        (self.turn, self.typed_move) = (self.next_turn(context), None);
        (self.hint, self.table.hint) = (None, None);
        self.autosave.keep(&mut self.table.sheet, context);
        if self.sheet().ending().is_some() {
            self.rating_remark = context.note_result(self.sheet(), self.is_resumed);
            self.is_resumed = true;
        }
    }

    fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        let is_coached = context.settings.has_coach && matches!(self.turn, Turn::Human { .. });
        self.table.play(played, entered, context);
        if is_coached && self.sheet().ending().is_none() {
            self.check_move(context)
        } else {
            self.go_on(context)
        }
    }

    /// Ends the game off the board.
    fn stop(&mut self, ending: Ending, context: &mut Context) {
        if self.sheet().ending().is_none() {
            self.table.sheet.stopped = Some(ending);
            self.go_on(context);
            self.turn = Turn::Over;
        }
    }

    /// A game that is over has been played, whatever help is asked afterwards.
    fn note_help(&mut self) {
        self.table.sheet.is_assisted |= self.sheet().ending().is_none();
    }

    /// Undo and redo stop where a human has something to decide.
    fn is_decision(&self, position: &G) -> bool {
        self.is_human(position.mover()) && forced_move(position).is_none()
    }

    fn undo(&mut self, context: &mut Context) {
        let stopped = self.table.sheet.stopped.take();
        self.table.sheet.thinking_time = Duration::ZERO;
        if stopped.is_none() {
            let earlier = &self.sheet().history().positions()[..self.sheet().plies()];
            let Some(plies) = earlier.iter().rposition(|position| self.is_decision(position)) else {
                return context.refuse(context.texts().play.nothing_to_undo);
            };
            while self.sheet().plies() > plies {
                self.table.sheet.undo();
            }
            self.table.begin_turn(context.now);
        }
        self.table.sheet.is_assisted = true;
        context.inform(context.texts().play.undone);
        self.go_on(context);
    }

    fn redo(&mut self, context: &mut Context) {
        if self.table.sheet.redo().is_none() {
            return context.refuse(context.texts().play.nothing_to_redo);
        }
        while !self.is_decision(self.sheet().position()) && self.table.sheet.redo().is_some() {}
        self.table.begin_turn(context.now);
        self.go_on(context);
    }

    /// The strength and the names apply at once, when the options change them.
    fn follow_settings(&mut self, context: &mut Context) {
        let (before, now) = (self.followed, context.settings);
        if (before.strength, before.names) == (now.strength, now.names) || self.sheet().ending().is_some() {
            return;
        }
        self.followed = now;
        for (index, seat) in self.table.sheet.seats.iter_mut().enumerate() {
            if now.names[index] != before.names[index] && seat.is_human() {
                seat.name = now.names[index].to_string();
            }
            seat.strength = now.strength;
        }
        if now.strength != before.strength {
            self.table.sheet.is_assisted |= self.sheet().has_moves();
            if matches!(self.turn, Turn::Computer(_)) {
                self.turn = self.next_turn(context);
            }
        }
        if self.sheet().has_moves() {
            self.autosave.keep(&mut self.table.sheet, context);
        }
    }
}

impl<G: Presented> Screen for Play<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        if self.typed_move.is_some() {
            self.type_move(input, context);
            return Next::Stay;
        }
        let Some(command) = input.command else { return Next::Stay };
        if self.hint.as_mut().is_some_and(|hint| hint.take(command)) {
            return Next::Stay;
        }
        self.obey(command, input, context)
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now);
        self.follow_settings(context);
        self.advance(context);
        self.show_threats(context);
    }

    fn spend(&mut self, time: Duration, context: &mut Context) {
        self.run_clock(time, context);
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        self.next_event(context)
    }

    fn is_still(&self, context: &Context) -> bool {
        let clock_runs = matches!(self.turn, Turn::Human { .. }) && self.movers_time().is_some();
        !clock_runs && self.next_event(context).is_none()
    }

    fn takes_text(&mut self, text: &str) -> bool {
        self.typed_move.as_mut().map(|editor| editor.append(text.trim())).is_some()
    }

    /// Between two moves, only the clock and the use of help can have changed.
    fn leave(&mut self, context: &mut Context) {
        let has_run = !self.sheet().thinking_time.is_zero() && self.sheet().ending().is_none();
        if self.sheet().has_moves() && (has_run || self.autosave.was_needed && self.sheet().is_assisted) {
            self.autosave.keep(&mut self.table.sheet, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_game(canvas, context);
    }

    fn report(&self) -> Option<GameReport> {
        Some(self.table.report(self.watcher()))
    }
}
