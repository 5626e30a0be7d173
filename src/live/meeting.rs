//! Two programs on a live line: how they agree on a game, keep their copies in step, and go on to the next.

use core::time::Duration;

use super::friend::Foul;
use super::game::{LiveGame, Turn};
use super::world::World;
use crate::link::{Connection, Deed, Heard, MAX_HELD, Message, Refusal, Trouble};
use crate::pc::serial::Exchange;
use crate::prelude::*;
use crate::record::line;
use crate::sheet::Scoresheet;

/// A PC of 4 MB has no room for a longer game, and either side may be one.
pub const LIVE_PLIES: usize = 1_000;

/// What the player has to be shown.
pub enum Tidings {
    /// This game is to go on the board.
    Begin(Box<LiveGame>),
    /// The game on the board goes on.
    Resumed,
    Said(String),
    RematchAsked,
    RematchDeclined,
    Lost,
    /// The heartbeat is overdue.
    Faint,
    /// Only the state of the line has changed.
    Other,
}

enum Stage {
    /// The line is down, or has only just come up.
    Apart,
    /// The listener has sent this game, or the caller has yet to answer it.
    Offered(Box<Scoresheet>),
    /// The caller has agreed to this game, as the listener has it.
    Accepted(Box<Scoresheet>),
    Playing,
}

pub struct Meeting {
    connection: Connection,
    stage: Stage,
    /// The game that the listener proposes, until one begins. Without one, it is the game on the board.
    proposal: Option<Scoresheet>,
    /// The name that the caller takes into a game.
    name: String,
    has_begun: bool,
    /// The line's trouble, and whether it was faint, when the player was last told.
    health: (Option<Trouble>, bool),
    has_said_over: bool,
    /// The game that the player here has asked for, with their number for its origin, and the friend's number.
    rematch: (Option<Box<Scoresheet>>, Option<u64>),
}

impl Meeting {
    pub fn new(connection: Connection, proposal: Option<Scoresheet>, name: String) -> Meeting {
        Meeting {
            connection,
            stage: Stage::Apart,
            proposal,
            name,
            has_begun: false,
            health: (None, false),
            has_said_over: false,
            rematch: (None, None),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing)
    }

    /// The game that is being agreed on.
    pub fn terms(&self) -> Option<&Scoresheet> {
        match &self.stage {
            Stage::Offered(sheet) | Stage::Accepted(sheet) => Some(sheet),
            Stage::Apart | Stage::Playing => self.proposal.as_ref(),
        }
    }

    /// Whether the player here has to say yes or no to the terms.
    pub fn awaits_consent(&self) -> bool {
        !self.is_listener() && matches!(self.stage, Stage::Offered(_))
    }

    /// Whether the player here has asked for one, and whether the friend has.
    pub fn wants_rematch(&self) -> [bool; 2] {
        [self.rematch.0.is_some(), self.rematch.1.is_some()]
    }

    pub fn say(&mut self, text: &str, now: Duration) {
        self.connection.send(&Message::Say(text.to_owned()), now);
    }

    pub fn answer_terms(&mut self, agrees: bool, board: &LiveGame, world: &mut World) {
        let Stage::Offered(theirs) = core::mem::replace(&mut self.stage, Stage::Apart) else { return };
        let reply = match agrees {
            true => Message::Accept(line::write_live(&self.own_copy(&theirs, board, world))),
            false => Message::Decline,
        };
        self.connection.send(&reply, world.machine.now);
        if agrees {
            self.stage = Stage::Accepted(theirs);
        }
    }

    /// Asks for this game, or agrees to it. Both programs make it of the last one in the same way.
    pub fn ask_for_rematch(&mut self, sheet: Scoresheet, now: Duration) {
        if self.is_playing() && self.rematch.0.is_none() {
            self.connection.send(&Message::Rematch(sheet.identity.origin.0), now);
            self.rematch.0 = Some(Box::new(sheet));
        }
    }

    pub fn decline_rematch(&mut self, now: Duration) {
        if self.rematch.1.take().is_some() {
            self.connection.send(&Message::NoRematch, now);
        }
    }

    /// Sends what the player has done, and acts on what has come. It stops at the first thing to show.
    pub fn serve(&mut self, board: &mut LiveGame, world: &mut World) -> Option<Tidings> {
        let (outside, now) = (world.outside, world.machine.now);
        let exchange = outside.exchange()?;
        loop {
            self.send_deeds(board, now);
            if let Some(number) = self.rematch.1
                && let Some(mut sheet) = self.rematch.0.take()
            {
                sheet.identity.origin.0 ^= number;
                return Some(self.begin_rematch(*sheet, exchange, world));
            }
            let was_playing = self.is_playing();
            let tidings = match self.connection.poll(exchange, now) {
                Some(Heard::Message(message)) => {
                    self.hear(message, board, exchange, world).unwrap_or_else(|Foul| {
                        self.connection.hang_up(Trouble::Nonsense, now);
                        self.part(board);
                        Some(Tidings::Other)
                    })
                }
                Some(heard) => {
                    self.part(board);
                    if matches!(heard, Heard::Up) && !self.is_listener() {
                        let held =
                            world.library.live_games().take(MAX_HELD).map(|sheet| sheet.identity.origin);
                        self.connection.send(&Message::Holds(held.collect()), now);
                    }
                    Some(Tidings::Other)
                }
                None => break,
            };
            if was_playing && !self.is_playing() {
                return Some(Tidings::Lost);
            }
            if tidings.is_some() {
                return tidings;
            }
        }
        let (plies, spent) = (board.sheet().plies(), board.sheet().thinking_time);
        let has_own_clock =
            self.is_playing() && board.is_clock_running() && matches!(board.turn(), Turn::Person(_));
        self.connection.beat(
            &if has_own_clock { Message::Deed(Deed::Clock { plies, spent }) } else { Message::Ping },
            now,
        );
        let health = (self.connection.trouble(), self.connection.is_faint(now));
        let is_faint = health.1 && self.is_playing();
        let tidings = if is_faint { Tidings::Faint } else { Tidings::Other };
        (core::mem::replace(&mut self.health, health) != health).then_some(tidings)
    }

    /// The game on the board has no line any more.
    pub fn part(&mut self, board: &mut LiveGame) {
        if self.is_playing() {
            board.disconnect();
        }
        self.stage = Stage::Apart;
        self.has_said_over = false;
        self.rematch = (None, None);
    }

    fn is_listener(&self) -> bool {
        self.connection.invitation().is_some()
    }

    fn send_deeds(&mut self, board: &mut LiveGame, now: Duration) {
        let deeds = core::mem::take(&mut board.contact.outbox);
        if !self.is_playing() {
            // The player has resigned while the programs were comparing their copies, which they must do again.
            if !deeds.is_empty() && !matches!(self.stage, Stage::Apart) {
                self.connection.hang_up(Trouble::Nonsense, now);
                self.part(board);
            }
            return;
        }
        for deed in deeds {
            self.connection.send(&Message::Deed(deed), now);
        }
        if board.is_over() && !core::mem::replace(&mut self.has_said_over, true) {
            self.connection.send(&Message::Over, now);
        }
    }

    fn hear(
        &mut self,
        message: Message,
        board: &mut LiveGame,
        exchange: &dyn Exchange,
        world: &mut World,
    ) -> Result<Option<Tidings>, Foul> {
        let now = world.machine.now;
        match message {
            Message::Ping => return Ok(None),
            _ if !self.is_playing() && self.is_listener() => return self.hear_caller(message, board, world),
            _ if !self.is_playing() => return self.hear_listener(message, board, world),
            Message::Deed(deed) => board.hear(deed, world)?,
            Message::Say(text) => return Ok(Some(Tidings::Said(text))),
            // Until both know the result, a dropped line must be able to come back.
            Message::Over if board.is_over() => self.connection.set_expecting(false, exchange, now),
            Message::Rematch(number) if board.is_over() => {
                self.rematch.1 = Some(number);
                return Ok(self.rematch.0.is_none().then_some(Tidings::RematchAsked));
            }
            Message::NoRematch => return Ok(self.rematch.0.take().map(|_| Tidings::RematchDeclined)),
            // The answers to a hello that came twice.
            Message::Holds(_) | Message::Offer(_) | Message::Accept(_) => return Ok(None),
            _ => return Err(Foul),
        }
        Ok(Some(Tidings::Other))
    }

    fn hear_caller(
        &mut self,
        message: Message,
        board: &mut LiveGame,
        world: &mut World,
    ) -> Result<Option<Tidings>, Foul> {
        let now = world.machine.now;
        match (message, core::mem::replace(&mut self.stage, Stage::Apart)) {
            (Message::Holds(origins), _) => {
                let Some(proposal) = &self.proposal else {
                    return Ok(self.offer(board.sheet().clone(), now));
                };
                let held = (!origins.is_empty()).then(|| world.library.live_games()).into_iter().flatten();
                let shared = held.filter(|sheet| {
                    origins.contains(&sheet.identity.origin) && sheet.game() == proposal.game()
                });
                // Two windows may share a library, which then has the copies of both sides.
                let unfinished = shared.min_by_key(|sheet| sheet.own_side() != proposal.own_side());
                Ok(self.offer(unfinished.unwrap_or_else(|| proposal.clone()), now))
            }
            (Message::Decline, Stage::Offered(offered)) => {
                match self.proposal.clone().filter(|new| new.identity.origin != offered.identity.origin) {
                    Some(new) => return Ok(self.offer(new, now)),
                    None => self.connection.send(&Message::Bye, now),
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

    fn hear_listener(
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
                    self.answer_terms(true, board, world);
                }
                Ok(Some(Tidings::Other))
            }
            (Message::Start, Stage::Accepted(theirs)) => {
                let ours = self.own_copy(&theirs, board, world);
                Ok(Some(self.begin(ours, &theirs, board, world)))
            }
            _ => Err(Foul),
        }
    }

    fn offer(&mut self, sheet: Scoresheet, now: Duration) -> Option<Tidings> {
        self.connection.send(&Message::Offer(line::write_live(&sheet)), now);
        self.stage = Stage::Offered(Box::new(sheet));
        Some(Tidings::Other)
    }

    /// What the caller has of the game that is offered, with what it can believe of the offer.
    fn own_copy(&self, theirs: &Scoresheet, board: &LiveGame, world: &mut World) -> Scoresheet {
        let held = match is_copy_of(board.sheet(), theirs) {
            true => Some(board.sheet().clone()),
            false => world.library.copy_of(theirs).map(|game| game.sheet),
        };
        if let Some(held) = held {
            return held.caught_up_with(theirs).unwrap_or(held);
        }
        let mut sheet = theirs.clone();
        if let Some(own) = sheet.own_side().filter(|_| !self.name.is_empty()) {
            sheet.seats[own.index()].name = self.name.clone();
        }
        sheet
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
        // A caller whose copy is ahead has nothing to take, and the listener has taken that copy.
        let _ = game.catch_up(theirs, world);
        game.connect(world);
        arrival.map_or(Tidings::Resumed, Tidings::Begin)
    }

    fn begin_rematch(&mut self, sheet: Scoresheet, exchange: &dyn Exchange, world: &mut World) -> Tidings {
        self.has_said_over = false;
        self.rematch = (None, None);
        self.connection.set_expecting(true, exchange, world.machine.now);
        let mut game = Box::new(LiveGame::open(world.library.add_copy(sheet)));
        game.connect(world);
        Tidings::Begin(game)
    }
}

fn is_copy_of(ours: &Scoresheet, other: &Scoresheet) -> bool {
    ours.is_live() && (ours.identity.origin, ours.own_side()) == (other.identity.origin, other.own_side())
}

fn live_game_in(text: &str) -> Option<Scoresheet> {
    let [Ok(sheet)] = <[_; 1]>::try_from(line::read_all(text)).ok()? else { return None };
    let is_within_limits = sheet.ply_limit() <= LIVE_PLIES && sheet.plies() <= sheet.ply_limit();
    (sheet.is_live() && is_within_limits).then_some(sheet)
}
