//! What the people at the keyboard can do to a game.

use core::time::Duration;

use super::advice::Advice;
use super::edit::Edit;
use super::game::{DrawOffer, Event, LiveGame, Turn, forced_move};
use super::stopwatch::Speed;
use super::world::World;
use crate::link::Request;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Outcome, Side};
use crate::sheet::{Cause, Ending, Friend, harmless};

#[derive(Clone, Debug)]
pub enum Action {
    /// A legal move, by the person whose turn it is.
    Move(AnyMove),
    /// Goes back to a person's last decision, or takes back an end that came off the board. A friend is asked.
    Undo,
    Redo,
    Resign,
    OfferDraw,
    AcceptDraw,
    /// Says yes or no to what the friend has asked.
    Answer(bool),
    /// Says that the game's line has gone to the friend. An ordinary game goes on by post from here.
    Send,
    /// Spares the wait for the computer.
    Hurry,
    /// For a game that no person plays in. It changes no move and no clock.
    SetSpeed(Speed),
    /// Lets a paused game go on.
    GoOn,
    /// Says that the engine's opinion has been shown.
    TakeHelp,
    /// Corrects the name of the person on this side, while the game lasts.
    Rename(Side, String),
    Edit(Edit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is over, or the seat is not that of a person here.
    NotAllowed,
    NothingToUndo,
    NothingToRedo,
}

impl LiveGame {
    /// A refused action changes nothing.
    pub fn act(&mut self, action: Action, world: &mut World) -> Result<(), Refusal> {
        if self.act_by_post(&action, world) {
            return Ok(());
        }
        if let Some(friend) = self.sheet().friend
            && let Some(acted) = self.act_with_friend(&action, friend, world)
        {
            return acted;
        }
        let is_a_persons_turn = self.person_here() == Some(self.sheet().position().mover());
        let (is_watched, may_agree) = (self.person_here().is_none(), self.may_agree_to_a_draw());
        match (action, &mut self.turn) {
            (Action::Undo, _) => return self.undo(world),
            (Action::Edit(edit), _) => self.edit(edit, world),
            (Action::TakeHelp, _) => self.take_help(world),
            (Action::Rename(side, name), _) => return self.rename(side, &name, world),
            (Action::SetSpeed(speed), _) if is_watched => self.set_speed(speed, world.machine.now),
            (_, Turn::Over) => return Err(Refusal::NotAllowed),
            (Action::Move(played), _) if is_a_persons_turn => self.play(played, world),
            (Action::Redo, _) => return self.redo(world),
            (Action::Resign, _) => {
                let loser = self.person_here().ok_or(Refusal::NotAllowed)?;
                self.stop(Ending::lost_by(loser, Cause::Resignation), world);
            }
            (Action::OfferDraw, Turn::Person(_)) if may_agree => self.offer_draw(world),
            (Action::AcceptDraw, Turn::Person(Some(DrawOffer::Asked))) => self.agree_to_draw(world),
            (Action::Hurry, Turn::Engine(Some(thinking))) => thinking.hurry(),
            (Action::GoOn, Turn::Paused) => self.note_play(Event::Changed, world),
            _ => return Err(Refusal::NotAllowed),
        }
        Ok(())
    }

    /// Nothing, for an action that is the same as in any game.
    fn act_with_friend(
        &mut self,
        action: &Action,
        friend: Friend,
        world: &mut World,
    ) -> Option<Result<(), Refusal>> {
        Some(match (action, self.request_of(friend.side)) {
            (Action::Answer(agrees), Some(request)) if self.can_reach_friend() => {
                self.answer(request, *agrees, friend, world);
                Ok(())
            }
            (Action::Undo, _) if self.may_ask_to_take_back() => {
                self.ask(Request::TakeBack, friend, world).then_some(()).ok_or(Refusal::NothingToUndo)
            }
            (Action::OfferDraw, _) if self.may_ask_friend() => {
                self.ask(Request::Draw, friend, world).then_some(()).ok_or(Refusal::NotAllowed)
            }
            (Action::Move(_), _) if self.can_reach_friend() => return None,
            (Action::Edit(_) | Action::TakeHelp, _) if self.is_over() => return None,
            (Action::Resign | Action::GoOn, _) => return None,
            (Action::Rename(side, _), _) if *side != friend.side && friend.is_by_post => return None,
            _ => Err(Refusal::NotAllowed),
        })
    }

    /// The side whose person is asked to accept a draw.
    pub fn asked_for_a_draw(&self) -> Option<Side> {
        matches!(self.turn, Turn::Person(Some(DrawOffer::Asked)))
            .then(|| self.sheet().position().mover().other())
    }

    pub fn weighs_a_draw(&self) -> bool {
        matches!(self.turn, Turn::Person(Some(DrawOffer::Weighed(_))))
    }

    pub(super) fn play(&mut self, played: AnyMove, world: &mut World) {
        self.tell_move(played);
        self.open.sheet.play(played);
        self.note_move(played, world);
    }

    pub(super) fn note_move(&mut self, played: AnyMove, world: &mut World) {
        self.clocks_wait = false;
        self.note_play(Event::Moved(played), world);
    }

    pub(super) fn agree_to_draw(&mut self, world: &mut World) {
        self.stop(Ending { outcome: Outcome::Draw, cause: Cause::Agreement }, world);
    }

    /// A game that is over has been played, whatever help is asked afterwards.
    pub(super) fn take_help(&mut self, world: &mut World) {
        if self.is_over() || self.sheet().standing.is_assisted {
            return;
        }
        let is_noted = world.library.note_help(&self.open);
        self.open.sheet.standing.is_assisted = true;
        self.is_dirty |= self.is_in_play || !is_noted;
    }

    pub(super) fn stop(&mut self, ending: Ending, world: &mut World) {
        self.open.sheet.stopped = Some(ending);
        self.tell_end();
        self.note_play(Event::Stopped, world);
    }

    fn offer_draw(&mut self, world: &World) {
        let other = self.sheet().position().mover().other();
        self.turn = Turn::Person(Some(match self.sheet().seat(other).is_human() {
            true => DrawOffer::Asked,
            false => DrawOffer::Weighed(Advice::start(self.sheet(), world.outside)),
        }));
    }

    /// Undo and redo stop where a person has something to decide.
    fn is_decision(&self, position: AnyPosition) -> bool {
        self.sheet().seat(position.mover()).is_human() && forced_move(position).is_none()
    }

    fn undo(&mut self, world: &mut World) -> Result<(), Refusal> {
        if self.is_over() && !self.may_take_end_back() {
            return Err(Refusal::NotAllowed);
        }
        world.library.identify_result(&self.open);
        let mut earlier = self.sheet().history().positions().take(self.sheet().plies());
        let last_decision = earlier.rposition(|position| self.is_decision(position));
        drop(earlier);
        let is_a_guests_turn = self.sheet().seat(self.sheet().position().mover()).is_guest();
        let plies = match self.open.sheet.stopped.take().map(|ending| ending.cause) {
            None => Some(last_decision.ok_or(Refusal::NothingToUndo)?),
            // It would only fail again in the same position.
            Some(Cause::Forfeit | Cause::Time) if is_a_guests_turn => last_decision,
            Some(_) => None,
        };
        while plies.is_some_and(|plies| self.sheet().plies() > plies) {
            self.open.sheet.undo();
        }
        self.open.sheet.thinking_time = Duration::ZERO;
        self.forget_figures();
        self.open.sheet.standing.is_assisted = true;
        self.note_play(Event::Changed, world);
        Ok(())
    }

    fn redo(&mut self, world: &mut World) -> Result<(), Refusal> {
        self.open.sheet.redo().ok_or(Refusal::NothingToRedo)?;
        while !self.is_decision(self.sheet().position()) && self.open.sheet.redo().is_some() {}
        self.note_play(Event::Changed, world);
        Ok(())
    }

    fn rename(&mut self, side: Side, name: &str, world: &mut World) -> Result<(), Refusal> {
        if !self.is_own_and_unfinished() || !self.sheet().seat(side).is_human() {
            return Err(Refusal::NotAllowed);
        }
        self.open.sheet.seats[side.index()].name = harmless(name);
        self.is_dirty = true;
        self.flush(world.library);
        Ok(())
    }
}
