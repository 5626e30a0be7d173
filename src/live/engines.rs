//! An engine's turn: who is asked for the move, and what becomes of the answer.

use core::time::Duration;

use super::game::{Event, LiveGame, Turn};
use super::guest::Choice;
use super::search::Search;
use super::stopwatch::Speed;
use super::thinking::{Thinker, Thinking};
use super::turn::Attention;
use super::world::{Machine, World};
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::rules::{AnyMove, Side};
use crate::sheet::{Cause, Ending, Figures};

const LONG_THINK: Duration = Duration::from_secs(20);

impl LiveGame {
    /// What the engine of `side` thought of its last move, if it has made that since the game came on the board.
    pub fn figures(&self, side: Side) -> Option<&Figures> {
        self.figures[side.index()].as_ref()
    }

    /// The end of the standard error of the guest that has just forfeited.
    pub fn last_words(&self) -> &[String] {
        &self.last_words
    }

    /// What the engine to move thinks on, or else its opponent. Without one of its own, that is the PC's.
    pub fn processor(&self, machine: Machine) -> Processor {
        let (sheet, mover) = (self.sheet(), self.sheet().position().mover());
        let owner = [mover, mover.other()].into_iter().find(|&side| sheet.seat(side).processor.is_some());
        owner.and_then(|side| sheet.processor_of(side)).unwrap_or(machine.processor)
    }

    /// The game no longer ends with the moves that they speak of.
    pub(super) fn forget_figures(&mut self) {
        self.figures = [None, None];
        self.last_words.clear();
    }

    pub(super) fn set_speed(&mut self, speed: Speed, now: Duration) {
        if core::mem::replace(&mut self.speed, speed) == speed {
            return;
        }
        match &mut self.turn {
            Turn::Engine(Some(thinking)) => thinking.stopwatch.set_speed(speed, now),
            Turn::Forced { at, .. } => *at = None,
            _ => {}
        }
    }

    pub(super) fn start_thinking(&mut self, world: &World) {
        if !matches!(self.turn, Turn::Engine(None)) {
            return;
        }
        let (sheet, machine) = (&self.open.sheet, world.machine);
        let mover = sheet.position().mover();
        let seat = sheet.seat(mover);
        let processor = seat.processor.unwrap_or(machine.processor);
        let thinker = match &seat.spec {
            None => Some(Thinker::Computer(Search::start(sheet, processor, world.outside))),
            Some(spec) => {
                let guest = self.guests[mover.index()].take();
                guest.or_else(|| world.outside.guest(spec, processor)).map(Thinker::Guest)
            }
        };
        self.turn = match thinker {
            Some(thinker) => {
                Turn::Engine(Some(Box::new(Thinking::start(thinker, sheet, machine.now, self.speed))))
            }
            None => Turn::Absent,
        };
    }

    pub(super) fn hear_engine(&mut self, attention: Attention, world: &mut World) {
        let Turn::Engine(Some(thinking)) = &mut self.turn else { return };
        if !thinking.poll(world.machine) || attention != Attention::Ready {
            return;
        }
        let was_long = thinking.elapsed(world.machine) >= LONG_THINK;
        let Turn::Engine(Some(mut thinking)) = core::mem::replace(&mut self.turn, Turn::Paused) else {
            return;
        };
        let Some(choice) = thinking.take_choice() else { return };
        if was_long && self.person_here().is_some() {
            self.events.push(Event::LongThinkEnded);
        }
        let sheet = &mut self.open.sheet;
        let mover = sheet.position().mover();
        if let Some(name) = thinking.name {
            sheet.seats[mover.index()].name = name;
        }
        match thinking.thinker {
            Thinker::Computer(search) => sheet.standing.was_hurried |= search.was_hurried,
            Thinker::Guest(guest) => self.guests[mover.index()] = Some(guest),
        }
        match choice {
            Choice::Move(chosen, figures) => self.play_engines_move(chosen, figures, world),
            Choice::OutOfTime => self.stop(Ending::lost_by(mover, Cause::Time), world),
            Choice::Forfeit(reason, last_words) => {
                sheet.forfeit(mover, &reason);
                self.note_play(Event::Stopped, world);
                self.last_words = last_words;
            }
        }
    }

    fn play_engines_move(&mut self, chosen: AnyMove, figures: Figures, world: &mut World) {
        let mover = self.sheet().position().mover();
        let is_noted = self.person_here().is_none() || self.sheet().seat(mover).is_guest();
        if !self.open.sheet.play_engines_move(chosen, &figures, is_noted) {
            return self.note_play(Event::Changed, world);
        }
        self.figures[mover.index()] = Some(figures);
        self.note_move(chosen, world);
    }
}
