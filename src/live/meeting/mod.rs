//! Two programs on a live line: how they agree on a game, keep their copies in step, and go on to the next.

mod handshake;

use core::time::Duration;

pub use handshake::LIVE_PLIES;

use super::friend::Foul;
use super::game::{LiveGame, Turn};
use super::world::World;
use crate::link::{Connection, Deed, Finish, Heard, Message, Trouble};
use crate::pc::serial::Exchange;
use crate::prelude::*;
use crate::sheet::Scoresheet;

/// What the player has to be shown.
pub enum Tidings {
    /// This game is to go on the board.
    Begin(Box<LiveGame>),
    /// The game on the board goes on.
    Resumed,
    Said(String),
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
    /// The caller has agreed to the listener's game, and has answered with its own copy.
    Accepted {
        theirs: Box<Scoresheet>,
        ours: Box<Scoresheet>,
    },
    Playing,
}

pub struct Meeting {
    connection: Connection,
    stage: Stage,
    /// The game that the listener proposes, until one begins. Without one, it is the game on the board.
    proposal: Option<Scoresheet>,
    has_begun: bool,
    /// The line's trouble, and whether it was faint, when the player was last told.
    health: (Option<Trouble>, bool),
    /// How the friend was last told that the game has ended.
    told_finish: Option<Finish>,
    /// The rematch that the player here has asked for. Its origin is their number, so far.
    rematch: Option<Box<Scoresheet>>,
    /// The friend's number, once they have asked for one.
    friends_rematch: Option<u64>,
}

impl Meeting {
    pub fn new(connection: Connection, proposal: Option<Scoresheet>) -> Meeting {
        Meeting {
            connection,
            stage: Stage::Apart,
            proposal,
            has_begun: false,
            health: (None, false),
            told_finish: None,
            rematch: None,
            friends_rematch: None,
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
            Stage::Offered(sheet) | Stage::Accepted { theirs: sheet, .. } => Some(sheet),
            Stage::Apart | Stage::Playing => self.proposal.as_ref(),
        }
    }

    /// Whether the player here has to say yes or no to the terms.
    pub fn awaits_consent(&self) -> bool {
        !self.is_listener() && matches!(self.stage, Stage::Offered(_))
    }

    /// Whether the player here has asked for one, and whether the friend has.
    pub fn wants_rematch(&self) -> [bool; 2] {
        [self.rematch.is_some(), self.friends_rematch.is_some()]
    }

    pub fn say(&mut self, text: &str, now: Duration) {
        self.connection.send(&Message::Say(text.to_owned()), now);
    }

    /// Asks for this game, or agrees to it. Both programs make it of the last one in the same way.
    pub fn ask_for_rematch(&mut self, sheet: Scoresheet, now: Duration) {
        if self.is_playing() && self.rematch.is_none() {
            self.connection.send(&Message::Rematch(sheet.identity.origin.0), now);
            self.rematch = Some(Box::new(sheet));
        }
    }

    pub fn decline_rematch(&mut self, now: Duration) {
        if self.friends_rematch.take().is_some() {
            self.connection.send(&Message::NoRematch, now);
        }
    }

    /// Sends what the player has done, and acts on what has come. It stops at the first thing to show.
    pub fn serve(&mut self, board: &mut LiveGame, world: &mut World) -> Option<Tidings> {
        let (outside, now) = (world.outside, world.machine.now);
        let exchange = outside.exchange()?;
        loop {
            self.send_deeds(board, now);
            if let Some(number) = self.friends_rematch
                && let Some(mut sheet) = self.rematch.take()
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
                        self.name_held_games(world);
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
        self.beat(board, now)
    }

    /// Keeps up the heartbeat, and says whether the friend's has changed.
    fn beat(&mut self, board: &LiveGame, now: Duration) -> Option<Tidings> {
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
        self.told_finish = None;
        self.rematch = None;
        self.friends_rematch = None;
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
        if let Some(finish) = finish_of(board.sheet()).filter(|&finish| self.told_finish != Some(finish)) {
            self.told_finish = Some(finish);
            self.connection.send(&Message::Over(finish), now);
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
            // Until both have the same end, a dropped line must be able to come back.
            Message::Over(theirs) if Some(theirs) == finish_of(board.sheet()) => {
                self.connection.set_expecting(false, exchange, now);
            }
            Message::Over(_) if board.is_over() => {}
            Message::Rematch(number) if board.is_over() => self.friends_rematch = Some(number),
            Message::NoRematch => return Ok(self.rematch.take().map(|_| Tidings::RematchDeclined)),
            // The answers to a hello that came twice.
            Message::Holds(_) | Message::Offer(_) | Message::Accept(_) => return Ok(None),
            _ => return Err(Foul),
        }
        Ok(Some(Tidings::Other))
    }

    fn begin_rematch(&mut self, sheet: Scoresheet, exchange: &dyn Exchange, world: &mut World) -> Tidings {
        self.told_finish = None;
        self.rematch = None;
        self.friends_rematch = None;
        self.connection.set_expecting(true, exchange, world.machine.now);
        let mut game = Box::new(LiveGame::open(world.library.add_copy(sheet)));
        game.connect(world);
        Tidings::Begin(game)
    }
}

fn finish_of(sheet: &Scoresheet) -> Option<Finish> {
    Some(Finish {
        plies: sheet.plies(),
        outcome: sheet.outcome()?,
        millis: sheet.thinking_time.as_millis() as u64,
    })
}
