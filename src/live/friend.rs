//! A game with a friend: what the player here tells them, and what is made of their word.
//!
//! Only the side to move ever changes the moves, so two messages that cross cannot part the copies.

use core::time::Duration;

use super::contact::Contact;
use super::game::{Event, LiveGame, Turn, forced_move};
use super::world::World;
use crate::link::{Deed, Request};
use crate::prelude::*;
use crate::rules::{AnyMove, Outcome, Side};
use crate::sheet::{Cause, Ending, Friend, Scoresheet};

/// A friend's word that the game does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul;

impl LiveGame {
    /// What `side` has asked for, and has had no answer to.
    pub fn request_of(&self, side: Side) -> Option<Request> {
        match self.sheet() {
            _ if self.is_over() => None,
            sheet if self.contact.has_declined && sheet.is_friends(side) => None,
            _ if self.contact.take_back == Some(side) => Some(Request::TakeBack),
            sheet => (sheet.draw_offer() == Some(side)).then_some(Request::Draw),
        }
    }

    /// By post there is always a way.
    pub fn can_reach_friend(&self) -> bool {
        self.sheet().friend.is_some_and(|friend| friend.is_by_post || self.contact.is_up)
    }

    /// One thing is asked at a time.
    pub fn may_ask_friend(&self) -> bool {
        let is_waiting = self.sheet().own_side().and_then(|own| self.request_of(own)).is_some();
        self.can_reach_friend() && !self.is_over() && !is_waiting
    }

    /// A consent that the friend has yet to act on must not be replaced by another.
    pub fn may_ask_to_take_back(&self) -> bool {
        let is_settled =
            |friend: Friend| self.request_of(friend.side).is_none() && friend.may_go_back_to.is_none();
        self.may_ask_friend() && self.sheet().is_live() && self.sheet().friend.is_some_and(is_settled)
    }

    /// Takes what is new in the friend's copy. One that is behind a take-back has nothing to give.
    pub(super) fn catch_up(&mut self, theirs: &Scoresheet, world: &mut World) {
        let Ok(new) = self.sheet().caught_up_with(theirs) else { return };
        let has_changed = (new.history(), new.stopped) != (self.sheet().history(), self.sheet().stopped);
        self.open.sheet = new;
        if has_changed {
            self.note_play(Event::Changed, world);
        }
    }

    /// The programs have met, and their copies agree. What was asked before is forgotten.
    pub(super) fn connect(&mut self, world: &mut World) {
        self.contact = Contact { is_up: true, ..Contact::default() };
        self.clocks_wait = false;
        if !self.is_over() {
            self.open.sheet.friend = self.sheet().friend.map(|friend| Friend::new(friend.side, false));
            self.open.sheet.played_at = Some(world.outside.date());
            self.bring_into_play();
            self.keep(world.library);
        }
    }

    pub(super) fn disconnect(&mut self) {
        self.contact = Contact::default();
        self.begin_turn();
    }

    pub(super) fn tell_move(&mut self, played: AnyMove) {
        self.round_clock();
        self.contact.take_back = None;
        let (ply, spent) = (self.sheet().plies() + 1, self.sheet().thinking_time);
        self.tell(Deed::Move { ply, text: played.to_string(), spent });
    }

    /// The player here has resigned, accepted a draw or run out of time.
    pub(super) fn tell_end(&mut self) {
        self.round_clock();
        let sheet = self.sheet();
        if let Some(Ending { cause, .. }) = sheet.stopped {
            self.tell(Deed::End { plies: sheet.plies(), cause, spent: sheet.thinking_time });
        }
    }

    /// Returns whether there is anything to ask for. To offer the draw that the friend has offered is to agree.
    pub(super) fn ask(&mut self, request: Request, friend: Friend, world: &mut World) -> bool {
        let (own, plies) = (friend.side.other(), self.sheet().plies());
        match request {
            Request::Draw if friend.draw_offer == Some(friend.side) => {
                self.agree_to_draw(world);
                return true;
            }
            Request::Draw => self.open.sheet.set_draw_offer(Some(own)),
            Request::TakeBack => {
                let Some(target) = self.last_decision_of(own) else { return false };
                self.contact.take_back = Some(own);
                let is_theirs_to_do = self.sheet().position().mover() == friend.side;
                self.open.sheet.allow_going_back(is_theirs_to_do.then_some(target));
            }
        }
        self.keep(world.library);
        self.tell(Deed::Ask(request, plies));
        true
    }

    pub(super) fn answer(&mut self, request: Request, agrees: bool, friend: Friend, world: &mut World) {
        let plies = self.sheet().plies();
        match (request, agrees) {
            (Request::Draw, true) => return self.agree_to_draw(world),
            (Request::Draw, false) => self.open.sheet.set_draw_offer(None),
            (Request::TakeBack, true) if self.sheet().position().mover() != friend.side => {
                return self.take_back_for(friend.side, world);
            }
            (Request::TakeBack, _) => {
                self.contact.take_back = None;
                self.open.sheet.allow_going_back(self.last_decision_of(friend.side).filter(|_| agrees));
            }
        }
        self.keep(world.library);
        self.tell(Deed::Answer(request, plies, agrees));
    }

    /// Acts on what the friend's program has sent.
    pub(super) fn hear(&mut self, deed: Deed, world: &mut World) -> Result<(), Foul> {
        let friend = self.sheet().friend.ok_or(Foul)?;
        let (own, plies) = (friend.side.other(), self.sheet().plies());
        let is_own_move = self.sheet().position().mover() == own;
        match deed {
            Deed::Move { ply, text, spent } => {
                let played = self.sheet().position().parse_move(&text).ok().filter(|_| ply == plies + 1);
                let played = played.ok_or(Foul)?;
                self.open.sheet.take_friends_move(played, spent).or(Err(Foul))?;
                self.contact.take_back = None;
                self.note_move(played, world);
            }
            Deed::End { plies, cause, spent } => {
                let outcome = if cause == Cause::Agreement { Outcome::Draw } else { Outcome::Win(own) };
                self.open.sheet.take_friends_end(Ending { outcome, cause }, plies, spent).or(Err(Foul))?;
                self.note_play(Event::Stopped, world);
            }
            Deed::Back(target) if friend.may_go_back_to == Some(target) => self.go_back(target, world),
            Deed::Back(_) => return Err(Foul),
            // It has crossed a move or an end.
            Deed::Ask(_, at) | Deed::Answer(_, at, _) | Deed::Clock { plies: at, .. }
                if at != plies || self.is_over() => {}
            Deed::Clock { spent, .. } if !is_own_move => self.show_friends_time(spent),
            Deed::Clock { .. } => {}
            Deed::Ask(Request::Draw, _) => {
                self.open.sheet.set_draw_offer(Some(friend.side));
                if friend.draw_offer == Some(own) {
                    self.agree_to_draw(world);
                }
            }
            // Of two requests that have crossed, that of the side to move gives way.
            Deed::Ask(Request::TakeBack, _) if self.contact.take_back == Some(own) && !is_own_move => {}
            Deed::Ask(Request::TakeBack, _) => {
                self.last_decision_of(friend.side).ok_or(Foul)?;
                self.contact.take_back = Some(friend.side);
            }
            Deed::Answer(request, _, agrees) => self.hear_answer(request, agrees, own, world),
        }
        Ok(())
    }

    fn hear_answer(&mut self, request: Request, agrees: bool, own: Side, world: &mut World) {
        match request {
            Request::Draw if !agrees && self.sheet().draw_offer() == Some(own) => {
                self.open.sheet.set_draw_offer(None);
            }
            Request::TakeBack if self.contact.take_back == Some(own) && !agrees => {
                self.contact.take_back = None;
                self.open.sheet.allow_going_back(None);
            }
            Request::TakeBack
                if self.contact.take_back == Some(own)
                    && matches!(self.turn, Turn::Person(_) | Turn::Forced { .. }) =>
            {
                return self.take_back_for(own, world);
            }
            _ => return,
        }
        self.is_dirty = true;
        self.events.push(Event::Declined);
    }

    /// Only the friend's own program says that their time has run out.
    pub(super) fn show_friends_time(&mut self, spent: Duration) {
        let time = self.sheet().time_for_turn().unwrap_or_default();
        self.open.sheet.thinking_time = spent.min(time.saturating_sub(Duration::from_millis(1)));
    }

    /// How many plies the game had when `side` last chose a move.
    fn last_decision_of(&self, side: Side) -> Option<usize> {
        let mut earlier = self.sheet().history().positions().take(self.sheet().plies());
        earlier.rposition(|position| position.mover() == side && forced_move(position).is_none())
    }

    fn take_back_for(&mut self, side: Side, world: &mut World) {
        if let Some(target) = self.last_decision_of(side) {
            self.go_back(target, world);
            self.tell(Deed::Back(target));
        }
    }

    fn go_back(&mut self, plies: usize, world: &mut World) {
        self.contact.take_back = None;
        self.open.sheet.go_back_to(plies);
        self.note_play(Event::Changed, world);
        self.events.push(Event::TakenBack);
    }

    /// The line carries milliseconds, and both copies must hold the same.
    fn round_clock(&mut self) {
        if self.sheet().is_live() {
            self.open.sheet.thinking_time =
                Duration::from_millis(self.sheet().thinking_time.as_millis() as u64);
        }
    }

    fn tell(&mut self, deed: Deed) {
        if self.sheet().is_live() {
            self.contact.outbox.push(deed);
        }
    }
}
