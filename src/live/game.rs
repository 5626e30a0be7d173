//! The one owner of the game on the board: how it comes there, what it waits for, and when it is written.

use core::time::Duration;

use super::advice::Advice;
use super::contact::Contact;
use super::guest::Guest;
use super::stopwatch::Speed;
use super::thinking::Thinking;
use super::world::World;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition};
use crate::sheet::{Cause, Claim, Figures, Scoresheet, TERMINATION};
use crate::store::disk::DiskError;
use crate::store::library::{Library, OpenGame};

pub struct LiveGame {
    pub(super) open: OpenGame,
    pub(super) turn: Turn,
    /// Until then a stored game is only looked at.
    pub(super) is_in_play: bool,
    /// Those of a stored game stand still until a move is made.
    pub(super) clocks_wait: bool,
    /// Whether it has changed in a way that can wait until it is left, as its clock does.
    pub(super) is_dirty: bool,
    /// Whether the library has been given it since it came on the board.
    was_kept: bool,
    pub(super) events: Vec<Event>,
    pub(super) speed: Speed,
    /// Black's, then White's, as are the figures. One that is thinking is in the turn instead.
    pub(super) guests: [Option<Box<dyn Guest>>; 2],
    pub(super) figures: [Option<Figures>; 2],
    pub(super) last_words: Vec<String>,
    pub(super) contact: Contact,
}

/// What a game is waiting for.
pub enum Turn {
    Person(Option<DrawOffer>),
    /// It starts to think once the game is on screen.
    Engine(Option<Box<Thinking>>),
    /// The only move plays itself, once there has been time to see that.
    Forced {
        only: AnyMove,
        at: Option<Duration>,
    },
    /// The next move would come by itself, but nobody has asked for the game to go on.
    Paused,
    /// The seat is that of a guest which this host does not run.
    Absent,
    /// The friend's move will come down the line, or by post.
    Friend,
    /// A live game stands still until the two programs meet again.
    Offline,
    Over,
}

/// A draw that the person to move has offered.
pub enum DrawOffer {
    /// The other person has yet to answer.
    Asked,
    Weighed(Advice),
}

/// What has happened, for the screen to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(AnyMove),
    /// The game stands somewhere else than it did, or a clock has run out.
    Changed,
    /// A player has resigned or forfeited, or both have agreed to a draw.
    Stopped,
    LittleTime,
    /// The computer has moved after so long that the player may have looked away.
    LongThinkEnded,
    DrawDeclined,
    /// The friend has said no.
    Declined,
    /// The two players have agreed to take a move back.
    TakenBack,
}

pub fn forced_move(position: AnyPosition) -> Option<AnyMove> {
    match position.owes_action().then(|| position.legal_moves())?[..] {
        [only] => Some(only),
        _ => None,
    }
}

impl LiveGame {
    /// A game that starts here. The library gets it with its first change.
    pub fn start(mut sheet: Scoresheet, world: &mut World) -> LiveGame {
        sheet.played_at = Some(world.outside.date());
        let mut game = LiveGame::open(world.library.add(sheet));
        game.clocks_wait = false;
        game.bring_into_play();
        game
    }

    /// A game that was stored or imported. Opening it changes nothing.
    pub fn open(open: OpenGame) -> LiveGame {
        let mut game = LiveGame {
            open,
            turn: Turn::Over,
            is_in_play: false,
            clocks_wait: true,
            is_dirty: false,
            was_kept: false,
            events: Vec::new(),
            speed: Speed::LIFE,
            guests: [None, None],
            figures: [None, None],
            last_words: Vec::new(),
            contact: Contact::default(),
        };
        game.begin_turn();
        game
    }

    pub fn sheet(&self) -> &Scoresheet {
        &self.open.sheet
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// On the board or off it: a result that a record declares ends its game too.
    pub fn is_over(&self) -> bool {
        matches!(self.turn, Turn::Over)
    }

    pub fn is_in_play(&self) -> bool {
        self.is_in_play
    }

    pub fn was_kept(&self) -> bool {
        self.was_kept
    }

    pub fn is_unsaved(&self, library: &Library) -> bool {
        library.is_unsaved(&self.open)
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        core::mem::take(&mut self.events)
    }

    /// Keeps a game that no file holds, as one that is pasted, composed or continued by post, even if nothing is played in it.
    pub fn keep_unless_known(&mut self, library: &mut Library) {
        if self.is_dirty || !library.knows(&self.open) {
            self.keep(library);
        }
    }

    /// Writes a copy for the player, and returns its name.
    pub fn write_copy(&mut self, library: &mut Library) -> Result<String, DiskError> {
        self.flush(library);
        // The copy may be sent in place of the game.
        self.contact.before_turn = None;
        library.write_copy(&mut self.open)
    }

    /// Writes what the disk lacks of this game, before it leaves the board.
    pub fn save(&mut self, library: &mut Library) {
        self.is_dirty |= self.is_unsaved(library);
        self.flush(library);
    }

    /// Writes what the disk lacks of any game. The program may end, or go on.
    pub fn save_all(&mut self, library: &mut Library) {
        self.save(library);
        library.write_backlog(&self.open);
    }

    /// A new game in which only the clock has run is not worth a file.
    pub(super) fn flush(&mut self, library: &mut Library) {
        if self.is_dirty && (self.was_kept || !self.open.is_new()) {
            self.keep(library);
        }
    }

    pub(super) fn keep(&mut self, library: &mut Library) {
        library.keep(&mut self.open);
        self.is_dirty = false;
        self.was_kept = true;
    }

    /// What follows every change that is made by playing: a move, an undo, an end.
    pub(super) fn note_play(&mut self, event: Event, world: &mut World) {
        let was_over = self.is_over();
        self.bring_into_play();
        let is_over = self.is_over();
        let sheet = &mut self.open.sheet;
        sheet.played_at = Some(world.outside.date());
        if sheet.stopped.is_none_or(|ending| ending.cause != Cause::Forfeit) {
            sheet.tags.remove(TERMINATION);
        }
        if is_over {
            self.guests = [None, None];
            sheet.standing.claim = Claim::Ended;
        } else if was_over {
            sheet.standing.claim = Claim::TakenBack;
        }
        // Whoever shows the game as it now stands must not play the move on top of that.
        let is_shown_anew = matches!(event, Event::Moved(_)) && self.events.contains(&Event::Changed);
        self.events.push(if is_shown_anew { Event::Changed } else { event });
        self.keep(world.library);
    }

    /// From here the record says who plays: the computer goes by no other name than its own.
    pub(super) fn bring_into_play(&mut self) {
        self.is_in_play = true;
        for seat in self.open.sheet.seats.iter_mut().filter(|seat| seat.is_computer()) {
            seat.name.clear();
        }
        self.begin_turn();
    }

    pub(super) fn begin_turn(&mut self) {
        let sheet = self.sheet();
        let seat = sheet.seat(sheet.position().mover());
        // The computer goes on by itself only in a game that it was playing. In a record its seat has a name.
        let is_its_game =
            self.is_in_play || if seat.is_guest() { sheet.standing.is_own() } else { seat.name.is_empty() };
        // A match asks its engines for every move, and charges their clocks for it.
        self.turn = match forced_move(sheet.position()).filter(|_| !sheet.is_engine_match()) {
            _ if sheet.result().is_some() => Turn::Over,
            _ if sheet.is_live() && !self.contact.is_up => Turn::Offline,
            _ if sheet.is_friends(sheet.position().mover()) => Turn::Friend,
            Some(_) if !self.is_in_play && (seat.is_human() || !is_its_game) => Turn::Paused,
            Some(only) => Turn::Forced { only, at: None },
            None if seat.is_human() => Turn::Person(None),
            None if is_its_game => Turn::Engine(None),
            None => Turn::Paused,
        };
    }
}
