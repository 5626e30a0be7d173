//! How two programs that have just met come to have the same game.

use core::time::Duration;

use super::{Meeting, Stage, Tidings};
use crate::link::{Held, MAX_HELD, Message, Refusal, Trouble};
use crate::live::friend::Foul;
use crate::live::{LiveGame, World};
use crate::prelude::*;
use crate::record::line;
use crate::sheet::Scoresheet;

/// A PC of 4 MB has no room for a longer game, and either side may be one.
pub const LIVE_PLIES: usize = 1_000;

impl Meeting {
    /// The player takes `name` into a game that is new here.
    pub fn accept_terms(&mut self, name: &str, board: &LiveGame, world: &mut World) {
        let Stage::Offered(theirs) = core::mem::replace(&mut self.stage, Stage::Apart) else { return };
        let ours = Box::new(own_copy(&theirs, name, board, world));
        self.connection.send(&Message::Accept(line::write_live(&ours)), world.machine.now);
        self.stage = Stage::Accepted { theirs, ours };
    }

    pub fn decline_terms(&mut self, now: Duration) {
        if let Stage::Offered(_) = core::mem::replace(&mut self.stage, Stage::Apart) {
            self.connection.send(&Message::Decline, now);
        }
    }

    pub(super) fn name_held_games(&mut self, world: &World) {
        let games = world.library.live_games().take(MAX_HELD);
        let held =
            games.map(|sheet| Held { origin: sheet.identity.origin, is_over: sheet.result().is_some() });
        self.connection.send(&Message::Holds(held.collect()), world.machine.now);
    }

    pub(super) fn hear_caller(
        &mut self,
        message: Message,
        board: &mut LiveGame,
        world: &mut World,
    ) -> Result<Option<Tidings>, Foul> {
        let now = world.machine.now;
        match (message, core::mem::replace(&mut self.stage, Stage::Apart)) {
            (Message::Holds(held), _) => {
                let game = match &self.proposal {
                    Some(new) => unsettled(&held, new, world).unwrap_or_else(|| new.clone()),
                    None => board.sheet().clone(),
                };
                Ok(self.offer(game, now))
            }
            (Message::Decline, Stage::Offered(offered)) => {
                match self.proposal.clone().filter(|new| new.identity.origin != offered.identity.origin) {
                    Some(new) => return Ok(self.offer(new, now)),
                    None => self.connection.send(&Message::Decline, now),
                }
                self.connection.hang_up(Trouble::Declined, now);
                Ok(Some(Tidings::Other))
            }
            (Message::Accept(text), Stage::Offered(offered)) => {
                let theirs =
                    live_game_in(&text).filter(|theirs| theirs.identity.origin == offered.identity.origin);
                let theirs = theirs.ok_or(Foul)?;
                let state = |sheet: &Scoresheet| (sheet.history().clone(), sheet.ending());
                if offered.caught_up_with(&theirs).ok().is_none_or(|ours| state(&ours) != state(&theirs)) {
                    self.connection.send(&Message::Refused(Refusal::Game), now);
                    self.connection.hang_up(Trouble::Refused(Refusal::Game), now);
                    return Ok(Some(Tidings::Other));
                }
                self.connection.send(&Message::Start, now);
                Ok(Some(self.begin(*offered, &theirs, board, world)))
            }
            (Message::Accept(_), _) => Ok(None),
            _ => Err(Foul),
        }
    }

    pub(super) fn hear_listener(
        &mut self,
        message: Message,
        board: &mut LiveGame,
        world: &mut World,
    ) -> Result<Option<Tidings>, Foul> {
        match (message, core::mem::replace(&mut self.stage, Stage::Apart)) {
            (Message::Offer(text), _) => {
                let theirs = live_game_in(&text).ok_or(Foul)?;
                let is_agreed = is_copy_of(board.sheet(), &theirs);
                // In mid-game nothing else is asked of the player.
                if self.has_begun && !is_agreed {
                    self.connection.send(&Message::Decline, world.machine.now);
                    return Ok(None);
                }
                self.stage = Stage::Offered(Box::new(theirs));
                if is_agreed {
                    self.accept_terms("", board, world);
                }
                Ok(Some(Tidings::Other))
            }
            (Message::Decline, _) => {
                self.connection.hang_up(Trouble::Declined, world.machine.now);
                Ok(Some(Tidings::Other))
            }
            (Message::Start, Stage::Accepted { theirs, ours }) => {
                Ok(Some(self.begin(*ours, &theirs, board, world)))
            }
            _ => Err(Foul),
        }
    }

    fn offer(&mut self, sheet: Scoresheet, now: Duration) -> Option<Tidings> {
        self.connection.send(&Message::Offer(line::write_live(&sheet)), now);
        self.stage = Stage::Offered(Box::new(sheet));
        Some(Tidings::Other)
    }

    /// `ours` is the game here if the library lacks it.
    fn begin(
        &mut self,
        ours: Scoresheet,
        theirs: &Scoresheet,
        board: &mut LiveGame,
        world: &mut World,
    ) -> Tidings {
        self.stage = Stage::Playing;
        self.proposal = None;
        self.has_begun = true;
        let mut arrival = (!is_copy_of(board.sheet(), &ours)).then(|| {
            let held = world.library.copy_of(&ours);
            Box::new(LiveGame::open(held.unwrap_or_else(|| world.library.add_copy(ours))))
        });
        let game = arrival.as_deref_mut().unwrap_or(board);
        game.catch_up(theirs, world);
        game.connect(world);
        arrival.map_or(Tidings::Resumed, Tidings::Begin)
    }
}

/// What the caller has of the game that is offered, with what it can believe of the offer.
fn own_copy(theirs: &Scoresheet, name: &str, board: &LiveGame, world: &mut World) -> Scoresheet {
    let held = match is_copy_of(board.sheet(), theirs) {
        true => Some(board.sheet().clone()),
        false => world.library.copy_of(theirs).map(|game| game.sheet),
    };
    if let Some(held) = held {
        return held.caught_up_with(theirs).unwrap_or(held);
    }
    let mut sheet = theirs.clone();
    if let Some(own) = sheet.own_side().filter(|&own| sheet.seat(own).known_name().is_none()) {
        sheet.seats[own.index()].name = name.to_owned();
    }
    sheet
}

/// A game of the same kind as `new` that both hold, and that one of them has as unfinished.
fn unsettled(held: &[Held], new: &Scoresheet, world: &World) -> Option<Scoresheet> {
    let is_unsettled = |sheet: &Scoresheet| {
        held.iter().any(|theirs| {
            theirs.origin == sheet.identity.origin && !(theirs.is_over && sheet.result().is_some())
        })
    };
    let games = world.library.live_games().filter(|sheet| sheet.game() == new.game() && is_unsettled(sheet));
    // Two windows may share a library, which then has the copies of both sides.
    games.min_by_key(|sheet| sheet.own_side() != new.own_side())
}

fn is_copy_of(ours: &Scoresheet, other: &Scoresheet) -> bool {
    ours.is_live() && (ours.identity.origin, ours.own_side()) == (other.identity.origin, other.own_side())
}

fn live_game_in(text: &str) -> Option<Scoresheet> {
    let [Ok(sheet)] = <[_; 1]>::try_from(line::read_all(text)).ok()? else { return None };
    let is_within_limits = sheet.ply_limit() <= LIVE_PLIES && sheet.plies() <= sheet.ply_limit();
    (sheet.is_live() && is_within_limits).then_some(sheet)
}
