//! A game of which a friend keeps a copy too, and how far that copy is believed.

use core::time::Duration;

use super::{Cause, Ending, Scoresheet};
use crate::prelude::*;
use crate::rules::{AnyMove, Outcome, Side};

/// The person at the other end. Both copies of their game have the same [origin](super::Identity::origin).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Friend {
    pub side: Side,
    /// Whether the moves travel as lines that the players send each other, and not over a live line.
    pub is_by_post: bool,
    /// Who has offered a draw. It stands until the other side moves.
    pub draw_offer: Option<Side>,
    /// The number of plies that the friend has been allowed to go back to.
    pub may_go_back_to: Option<usize>,
    /// By post, the [stage](Scoresheet::stage) of the last line that has gone or come.
    pub posted: Option<u32>,
}

impl Friend {
    pub fn new(side: Side, is_by_post: bool) -> Friend {
        Friend { side, is_by_post, draw_offer: None, may_go_back_to: None, posted: None }
    }

    /// As a save has it.
    pub fn text(self) -> String {
        let way = if self.is_by_post { "post" } else { "live" };
        let offer = self.draw_offer.map_or("-".to_owned(), |side| side.to_string());
        let number =
            if self.is_by_post { self.posted.map(|stage| stage as usize) } else { self.may_go_back_to };
        let number = number.map_or("-".to_owned(), |number| number.to_string());
        format!("{} {way} {offer} {number}", self.side)
    }

    pub fn of_text(text: &str) -> Option<Friend> {
        let [side, way, offer, number] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let friend =
            Friend { draw_offer: Side::named(offer), ..Friend::new(Side::named(side)?, way == "post") };
        let number: Option<usize> = number.parse().ok();
        Some(match friend.is_by_post {
            true => Friend { posted: number.map(|stage| stage as u32), ..friend },
            false => Friend { may_go_back_to: number, ..friend },
        })
    }
}

/// Why a friend's word is not taken. Plies count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It has another start, other rules or other sides.
    Terms,
    /// It has another move at this ply.
    Rewritten(usize),
    /// It makes this ply for the player here.
    WrongSide(usize),
    /// It has a move after the end, or after its time has run out.
    TooLate(usize),
    /// It has an end that only the player here could have chosen.
    FalseEnd,
}

impl Scoresheet {
    /// The side of the player here, in a game with a friend.
    pub fn own_side(&self) -> Option<Side> {
        self.friend.map(|friend| friend.side.other())
    }

    pub fn is_friends(&self, side: Side) -> bool {
        self.friend.is_some_and(|friend| friend.side == side)
    }

    pub fn is_live(&self) -> bool {
        self.friend.is_some_and(|friend| !friend.is_by_post)
    }

    /// Whether the engine has to keep its opinion to itself.
    pub fn bars_help(&self) -> bool {
        self.friend.is_some() && self.result().is_none()
    }

    pub fn draw_offer(&self) -> Option<Side> {
        self.friend?.draw_offer.filter(|_| self.result().is_none())
    }

    /// This game with what is new in `theirs`, a copy as [`Friend::side`] has sent it. An older copy adds nothing.
    pub fn caught_up_with(&self, theirs: &Scoresheet) -> Result<Scoresheet, Mismatch> {
        let (Some(friend), Some(sender)) = (self.friend, theirs.friend) else { return Err(Mismatch::Terms) };
        let terms = |sheet: &Scoresheet| (sheet.history().start(), sheet.terms);
        if terms(self) != terms(theirs)
            || (friend.side, friend.is_by_post) != (sender.side, sender.is_by_post)
        {
            return Err(Mismatch::Terms);
        }
        let pairs = self.history().moves().zip(theirs.history().moves());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        let mut sheet = self.clone();
        if let Some(plies) = friend.may_go_back_to.filter(|&plies| plies <= shared && shared < self.plies()) {
            sheet.go_back_to(plies);
        }
        if shared < sheet.plies().min(theirs.plies()) {
            return Err(Mismatch::Rewritten(shared + 1));
        }
        let nodes = theirs.tree().line_to(theirs.end());
        for (ply, played) in theirs.history().moves().enumerate().skip(sheet.plies()) {
            let spent = theirs.tree().notes(nodes[ply + 1]).spent;
            sheet.take_friends_move(played, spent.unwrap_or_default())?;
        }
        if let Some(ending) = theirs.stopped {
            sheet.take_friends_end(ending, theirs.plies(), theirs.thinking_time)?;
        }
        if theirs.plies() == sheet.plies() && sender.draw_offer == Some(friend.side) && !sheet.is_live() {
            sheet.set_draw_offer(sender.draw_offer);
        }
        if let Some(name) = theirs.seat(friend.side).known_name().filter(|_| theirs.plies() >= sheet.plies())
        {
            sheet.seats[friend.side.index()].name = name.to_owned();
        }
        Ok(sheet)
    }

    /// Plays a legal move that the friend has taken `spent` over. It may have crossed an end that was chosen
    /// here, which then follows it.
    pub fn take_friends_move(&mut self, played: AnyMove, spent: Duration) -> Result<(), Mismatch> {
        let (mover, ply) = (self.position().mover(), self.plies() + 1);
        if !self.is_friends(mover) {
            return Err(Mismatch::WrongSide(ply));
        }
        let has_time = self.time_for_turn().is_none_or(|time| spent < time);
        if !has_time || self.ending().is_some() && !self.was_stopped_here() {
            return Err(Mismatch::TooLate(ply));
        }
        let stopped = self.stopped;
        self.thinking_time = spent;
        self.play(played);
        self.stopped = stopped.filter(|_| self.ending().is_none());
        Ok(())
    }

    /// Takes an end that the friend has chosen after `plies`, when the mover's clock had run for `spent`. Of two
    /// ends that have crossed, both copies keep the same.
    pub fn take_friends_end(
        &mut self,
        ending: Ending,
        plies: usize,
        spent: Duration,
    ) -> Result<(), Mismatch> {
        let Some(friend) = self.friend else { return Err(Mismatch::Terms) };
        let is_same_ply = plies == self.plies();
        let is_theirs_to_choose = match (ending.cause, ending.outcome) {
            (Cause::Agreement, Outcome::Draw) => friend.draw_offer == Some(friend.side.other()),
            (Cause::Resignation, Outcome::Win(winner)) => winner != friend.side,
            (Cause::Time, Outcome::Win(winner)) => {
                winner != friend.side && self.terms.has_clocks() && self.position().mover() == friend.side
            }
            _ => false,
        };
        let is_known = self.stopped == Some(ending);
        if !is_known && !is_theirs_to_choose {
            return Err(Mismatch::FalseEnd);
        }
        let rank = |ending: Ending| {
            (ending.cause == Cause::Agreement, ending.cause == Cause::Time, ending.outcome.index())
        };
        let prevails = match self.stopped {
            Some(ours) => self.was_stopped_here() && rank(ending) > rank(ours),
            None => self.ending().is_none(),
        };
        let spent = if is_same_ply { spent } else { Duration::ZERO };
        if prevails || is_known {
            let longest = if is_known { spent.max(self.thinking_time) } else { spent };
            self.thinking_time = longest.min(self.time_for_turn().unwrap_or_default());
            self.stopped = Some(ending);
        }
        Ok(())
    }

    /// Takes moves back by consent. An end that has crossed that still holds.
    pub fn go_back_to(&mut self, plies: usize) {
        let stopped = self.stopped;
        while self.plies() > plies {
            self.undo();
        }
        self.stopped = stopped;
        self.allow_going_back(None);
    }

    pub fn set_draw_offer(&mut self, offer: Option<Side>) {
        self.friend = self.friend.map(|friend| Friend { draw_offer: offer, ..friend });
    }

    pub fn allow_going_back(&mut self, plies: Option<usize>) {
        self.friend = self.friend.map(|friend| Friend { may_go_back_to: plies, ..friend });
    }

    /// A move declines the other side's offer of a draw, and ends a consent to go back.
    pub(super) fn let_offers_lapse(&mut self) {
        if self.draw_offer() == Some(self.position().mover().other()) {
            self.set_draw_offer(None);
        }
        self.allow_going_back(None);
    }

    /// Whether the player here has resigned, run out of time, or accepted a draw.
    fn was_stopped_here(&self) -> bool {
        self.stopped.zip(self.friend).is_some_and(|(ending, friend)| match ending.outcome {
            Outcome::Win(winner) => winner == friend.side,
            Outcome::Draw => friend.draw_offer == Some(friend.side),
        })
    }
}
